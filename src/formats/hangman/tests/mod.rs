//! One list, saved in every ordinary way.

mod choices;
mod doubts;
mod limits;
mod typed;

use super::*;
use crate::external::hangman::Skip;
use crate::model::hangman::WordError;

const WORDS: [&str; 3] = ["árbol", "niña", "estrella de mar"];

fn preview(text: &str) -> Preview {
    read_with(text, &Choices::default())
}

fn read_with(text: &str, choices: &Choices) -> Preview {
    parse(text, Path::new("semana.txt"), choices).unwrap()
}

fn read_bytes(bytes: Vec<u8>) -> Result<Preview, FileError> {
    let choices = Choices::default();
    super::preview(
        source::from_bytes(bytes, &choices),
        Path::new("a"),
        &choices,
    )
}

fn words(preview: &Preview) -> Vec<&str> {
    preview
        .list
        .entries
        .iter()
        .map(|entry| entry.word.as_str())
        .collect()
}

#[test]
fn words_alone_read_alike() {
    for text in [
        "árbol\nniña\nestrella de mar\n",
        "  árbol \r\n\r\nniña\r\nestrella   de mar",
        "a\u{301}rbol\rnin\u{303}a\restrella de mar",
        "Palabra\n\"árbol\"\n\"niña\"\n\"estrella de mar\"\n",
        "Lista de mayo\nWORDS\nárbol\nniña\nestrella de mar\n",
        "# una nota\nárbol;;\nniña;;\n;;\nestrella de mar;;\n",
        "árbol,\nniña,\nestrella de mar,\n",
        "árbol, niña, estrella de mar",
        "árbol\t\nniña\t\nestrella de mar\t\n",
    ] {
        let preview = preview(text);
        assert_eq!(
            (words(&preview), &preview.skipped.listed[..]),
            (WORDS.to_vec(), &[][..]),
            "{text:?}"
        );
        assert!(
            preview
                .list
                .entries
                .iter()
                .all(|entry| entry.clue.is_none()),
            "{text:?}"
        );
    }
}

#[test]
fn words_with_clues_read_alike() {
    for text in [
        "árbol;Alto, verde\nniña\nestrella de mar;Cinco brazos",
        "árbol,\"Alto, verde\"\nniña,Juega; ríe\nestrella de mar,Cinco brazos\n",
        "Mayo;\n;\nPALABRA;Definición\nárbol;\"Alto,\nverde\"\nniña;\nestrella de mar;x\n",
        "Mayo, semana 2\n\nWord\tClue\nárbol\tAlto, verde\nniña\t\nestrella de mar\tx\n",
        "Pista,Nº,Palabra\n\"Alto, verde\",1,árbol\n,2,niña\n,3,estrella de mar\n",
        "sep=;\n;1;árbol;Alto, verde\n;2;niña;x\n;3;estrella de mar;y\n",
        "árbol - Alto, verde\nniña – Juega, ríe\nestrella de mar - Cinco brazos\n",
        "```csv\n#separator:tab\nLista de mayo\n\nárbol;Alto, verde\nniña;x\nestrella de mar;y\n```\n",
        "árbol: Alto, verde\nniña: Juega\nestrella de mar: Cinco brazos\n",
        "árbol\tAlto, verde\nniña\t\"Juega\nestrella de mar\t\"Cinco\" brazos\n",
        "árbol,Alto, verde;niña,Juega;estrella de mar,Cinco brazos;",
        "#separator:tab\n#html:true\n#deck column:1\n#tags column:4\nMazo\t<b>árbol</b>[sound:a.mp3]\tAlto,<br>verde\tt\n\
         Mazo\tni&ntilde;a\t\t\nMazo\testrella&nbsp;de mar\t<img src=x>\t\n",
        "<?xml version=\"1.0\"?>\n<!DOCTYPE kvtml PUBLIC \"kvtml2.dtd\" \"kvtml2.dtd\">\n<kvtml version=\"2.0\"><entries>\
         <entry><translation><text>árbol</text><comment>Alto, verde</comment></translation></entry>\
         <entry><translation><text>niña</text><comment/></translation></entry>\
         <entry><translation><text>estrella de mar</text></translation></entry></entries>\
         <lessons><container><entry id=\"0\"/></container></lessons></kvtml>",
    ] {
        let preview = preview(text);
        assert_eq!(
            (words(&preview), &preview.skipped.listed[..]),
            (WORDS.to_vec(), &[][..]),
            "{text:?}"
        );
        assert_eq!(
            preview.list.entries[0].clue.as_deref(),
            Some("Alto, verde"),
            "{text:?}"
        );
        assert_eq!(preview.list.entries[0].category, None, "{text:?}");
    }
}

#[test]
fn the_category_is_the_rows_then_the_title_then_the_file() {
    let names = |text| {
        preview(text)
            .list
            .categories()
            .iter()
            .map(|c| c.0.to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        names("Mayo\nword,clue,category\nsol,,Cielo\nmar,,\n"),
        ["Cielo", "Mayo"]
    );
    assert_eq!(names("sol;;Cielo\nmar;;\n"), ["Cielo", "semana"]);
}

#[test]
fn skipped_lines_are_numbered_as_an_editor_shows_them() {
    let preview = preview(&format!(
        "sol;\"a\nb\"\n\n\n123;x\nSOL;y\n{};z\n",
        "a".repeat(61)
    ));
    let unplayable = Skip::Unplayable;
    assert_eq!(
        preview.skipped.listed,
        [
            (5, unplayable(WordError::NoLetter)),
            (6, Skip::Repeated(1)),
            (7, unplayable(WordError::TooLong))
        ]
    );
}
