//! Lists as people type and paste them, which all read right and raise no doubt.

use super::{preview, words};

/// Checks that each text gives these words, in any letter case, with no doubt and nothing skipped.
fn assert_all_give(texts: &[&str], wanted: &str) {
    let mut faults = Vec::new();
    for text in texts {
        let read = preview(text);
        let found = words(&read).join("/").to_lowercase();
        if found != wanted.to_lowercase() || !read.doubts.is_empty() || read.skipped.count > 0 {
            faults.push(format!("{text:?}\n{found} {:?}", read.doubts));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

const SIX: [&str; 6] = [
    "nutria",
    "tejón",
    "oso pardo",
    "lince",
    "ardilla",
    "garduña",
];
const CLUES: [&str; 6] = [
    "Nada en el río",
    "Cava galerías, de noche",
    "Duerme todo el invierno",
    "Gato con pinceles en las orejas",
    "Guarda nueces",
    "Ronda los gallineros",
];
const ENGLISH: [&str; 6] = [
    "otter",
    "badger",
    "brown bear",
    "lynx",
    "squirrel",
    "stone marten",
];

/// A line for each of the six words, with its number, letter, clue and translation filled in.
fn lines(pattern: &str) -> String {
    let line = |index: usize| {
        let (initial, rest) = SIX[index].split_at(1);
        let line = pattern
            .replace("{n}", &(index + 1).to_string())
            .replace("{a}", &"abcdef"[index..=index])
            .replace("{i}", ["I", "II", "III", "IV", "V", "VI"][index])
            .replace("{word}", SIX[index])
            .replace("{Word}", &(initial.to_uppercase() + rest))
            .replace("{WORD}", &SIX[index].to_uppercase())
            .replace("{clue}", CLUES[index])
            .replace("{english}", ENGLISH[index]);
        line + "\n"
    };
    (0..SIX.len()).map(line).collect()
}

fn assert_all_give_six(texts: impl IntoIterator<Item = String>) {
    let texts: Vec<_> = texts.into_iter().collect();
    let texts: Vec<_> = texts.iter().map(String::as_str).collect();
    assert_all_give(&texts, &SIX.join("/"));
}

/// The patterns of a line that has a word and nothing else.
const MARKED: [&str; 26] = [
    "{word}",
    "{Word}",
    "{WORD}",
    "{n}. {word}",
    "{n}) {Word}",
    "{n}.- {word}",
    "{n}.{word}",
    "({n}) {word}",
    "{n} {word}",
    "{n}º {word}",
    "{n}.\t{word}",
    "{a}) {word}",
    "{a}.\t{Word}",
    "{i}. {word}",
    "- {word}",
    "•\t{word}",
    "* {word}",
    "\u{f0b7}\t{word}",
    "- [ ] {word}",
    "✅ {word}",
    "{Word}.",
    "{word};",
    "**{word}**",
    "{n}. *{word}*",
    "<li>{word}</li>",
    "“{word}”,",
];

#[test]
fn list_marks_emphasis_and_closing_punctuation_are_cleaned_off() {
    assert_all_give_six(MARKED.map(lines));
}

#[test]
fn titles_and_remarks_are_no_words() {
    let frames = [
        ("Palabras de la semana 7\n\n", ""),
        ("Spelling list 4\n", ""),
        ("Spelling, week 9\n\n", ""),
        ("Unit 2: Vocabulary\n", "¡Mil gracias! 🙌\n"),
        ("Tema: Palabras\n\n", ""),
        ("GLOSARIO\n1.º de Secundaria\n\n", ""),
        ("Ortografía - Semana 3\n", ""),
        ("Vocabulario (tema 4)\n", ""),
        ("Semana 12; 3.º B\n\n", ""),
        ("ANIMALES DEL BOSQUE\n\n", ""),
        ("# El bosque\n\n", ""),
        ("El bosque\n=========\n", ""),
        ("Para el dictado:\n", "-----\n"),
        ("Vocabulario\n\n---\n\n", "\n---\n"),
        (
            "Colegio Las Encinas\nNombre: ________  Fecha: ______\n\nVocabulario 4.º A\n\n",
            "",
        ),
        (
            "Hola, familias:\n\nEstas son las palabras del viernes.\n\n",
            "\nUn saludo,\nMarta\n",
        ),
    ];
    let frame = |pattern| frames.map(|(above, below)| format!("{above}{}{below}", lines(pattern)));
    assert_all_give_six(
        [
            "{word}",
            "{n}. {word}",
            "- {Word}",
            "{word} - {english}",
            "{word}: {clue}",
            "{word};{clue}",
            "{a})\t{word} ({english})",
        ]
        .into_iter()
        .flat_map(frame),
    );
}

#[test]
fn a_word_and_its_clue_may_share_a_line_or_a_row() {
    let clued = [
        "{word}: {clue}",
        "{n}. **{Word}**: {clue}",
        "- *{word}* — {clue}",
        "{word} ({clue})",
        "{word} (s. m.) {clue}",
        "{word} (s.)\n{clue}\n",
        "{word} = {clue}",
        "{word};{clue}",
        "{word}\t{clue}",
        "{n}\t{word}\t{clue}",
        "{n}. {word}\n   {clue}\n",
        "{word}......{clue}",
        "{word}     {clue}",
        "Palabra: {word}\nPista: {clue}\n",
        "{word} - {clue}\n  Ejemplo: Ayer vi uno.",
    ];
    let translated = [
        "{word} ({english})",
        "{word} / {english}",
        "{word}/{english}",
        "{word}={english}",
        "{word} -> {english}",
        "{word} → {english}",
        "{word} => {english}",
        "{word},{english}",
        "{word}, {english}",
        "{n}) {word} [{english}]",
        "{n};{word};{english}",
    ];
    assert_all_give_six(clued.into_iter().chain(translated).map(lines));
    for (patterns, clues) in [(&clued[..], CLUES), (&translated, ENGLISH)] {
        for pattern in patterns {
            let entries = preview(&lines(pattern)).list.entries;
            let found: Vec<_> = entries.iter().map(|entry| entry.clue.as_deref()).collect();
            assert_eq!(found, clues.map(Some), "{pattern}");
        }
    }
}

#[test]
fn a_title_that_is_cut_in_two_takes_no_column() {
    for title in [
        "El bosque de aquí: Vocabulario",
        "TEMA 2 - EL BOSQUE",
        "Tema: Los bichos",
    ] {
        for pattern in ["{word} - {clue}", "•\t{word} - {clue}"] {
            let text = format!("{title}\n\n{}", lines(pattern));
            let read = preview(&text);
            assert_eq!(words(&read), SIX, "{text}");
            assert_eq!(
                read.list.entries[0].clue.as_deref(),
                Some(CLUES[0]),
                "{text}"
            );
        }
    }
}

#[test]
fn headers_are_known_by_their_names_or_by_what_is_under_them() {
    let tables = [
        ("Nº;Español;Inglés\n", "{n};{word};{english}"),
        ("#,Spanish,English\n", "{n},{word},{english}"),
        ("Castellano\tEnglish\n", "{word}\t{english}"),
        (
            "Datos;Lenguas;\nNº;Español;Inglés\n",
            "{n};{word};{english}",
        ),
        ("Voz;Significado\n", "{word};{clue}"),
        ("Bicho;Descripción\n", "{word};{clue}"),
        ("Rasgo (pista);Bicho\n", "{clue};{word}"),
        ("Orden;Definición;Solución\n", "{a};{clue};{word}"),
        ("Pista;Respuesta\n", "{clue};{word}"),
        ("Fecha;Palabra;Nota\n", "{n}/03/2026;{word};{n}"),
        (
            "Lengua 4.º;;\nTema 2;Del 2 al 6 de marzo;\n;;\nN.º;Término;Pista\n",
            "{n};{word};{clue}",
        ),
        (
            "| Spanish | English |\n|:--|--:|\n",
            "| **{word}** | {english} |",
        ),
        ("Animal | Rasgo\n--- | ---\n", "{word} | {clue}"),
        (
            "#separator:Semicolon\n#columns:Notes;Front;Back\n",
            "x{n};{word};{english}",
        ),
    ];
    assert_all_give_six(tables.map(|(header, row)| format!("{header}{}", lines(row))));
}

#[test]
fn many_words_may_share_a_line() {
    assert_all_give_six(
        [
            "nutria, tejón, oso pardo, lince, ardilla, garduña.",
            "nutria, tejón, oso pardo,\nlince, ardilla y garduña",
            "nutria,tejón,oso pardo,lince,ardilla,garduña",
            "nutria; tejón; oso pardo; lince; ardilla; garduña",
            "nutria / tejón / oso pardo / lince / ardilla / garduña",
            "nutria • tejón • oso pardo • lince • ardilla • garduña",
            "1. nutria 2. tejón 3. oso pardo\n4. lince 5. ardilla 6. garduña",
            "nutria - otter; tejón - badger; oso pardo - bear; lince - lynx; ardilla - squirrel; garduña - marten",
            "<ul><li>nutria</li><li>tejón</li><li>oso pardo</li><li>lince</li><li>ardilla</li><li>garduña</li></ul>",
            "Lunes: nutria, tejón\nMartes: oso pardo, lince\nJueves: ardilla, garduña",
            "Para el jueves: nutria, tejón, oso pardo, lince, ardilla, garduña",
            "¡Hola! Os paso las de hoy: nutria, tejón, oso pardo, lince, ardilla y garduña. Gracias.",
            "[3/2/26, 9:15:02] Marta: nutria, tejón, oso pardo\n3/2/26, 9:16 - Marta: lince, ardilla, garduña",
            "Lunes: nutria, tejón, oso pardo\nMartes: lince, ardilla, garduña",
        ]
        .map(String::from),
    );
}

#[test]
fn a_long_line_loses_none_of_its_sentences() {
    let group = |letter: char| format!("Grupo: {letter}aa, {letter}bb, {letter}cc, {letter}dd. ");
    let letters = ('a'..='z').chain('α'..='ρ').chain('а'..='я');
    let text: String = letters.clone().map(group).collect();
    assert_eq!(preview(&text).list.entries.len(), letters.count() * 4);
}

#[test]
fn subheadings_are_categories() {
    for (first, second) in [
        ("Río:\n", "\nMonte:\n"),
        ("Río:\n", "Monte:\n"),
        ("## Río\n", "## Monte\n"),
        ("**Río**\n", "\n**Monte**\n"),
        ("RÍO\n", "\nMONTE\n"),
        ("Río\n", "\nMonte\n"),
        ("Lista 3\n\nRío\n", "\nMonte\n"),
    ] {
        let text = format!("{first}nutria\ncastor\ntrucha\n{second}lince\ntejón\nardilla\n");
        assert_all_give(&[&text], "nutria/castor/trucha/lince/tejón/ardilla");
        let list = preview(&text).list;
        let names = list
            .categories()
            .into_iter()
            .map(|(name, _)| name.to_lowercase());
        assert_eq!(Vec::from_iter(names), ["río", "monte"], "{text:?}");
    }
    let outline = "- Río\n  - nutria\n  - castor\n- Monte\n  - lince\n  - tejón\n";
    let slide = "Lista 3\nRío\n\tNutria\n\tCastor\nMonte\n\tLince\n\tTejón\n";
    assert_all_give(&[outline, slide], "nutria/castor/lince/tejón");
}

#[test]
fn what_only_looks_like_a_mark_or_a_title_stays() {
    for wanted in [
        "3D printer/a lot/robot/laser",
        "a lot/3D printer/E. coli/T-shirt/X-ray/mother-in-law",
        "front/back/left/right",
        "cat/week/list/term/school",
        "lunes/martes/miércoles/jueves/viernes",
        "Monday/Tuesday/Wednesday/Thursday",
        "Spain/Costa Rica/Peru/United States of America/Chile",
        "because/friend/February/Mr Smith/island",
        "don't/o'clock/it's/they're",
        "¿cuándo?/¿dónde?/¡hola!/adiós",
        "sır/sir/kır/kir",
    ] {
        assert_all_give(&[&wanted.replace('/', "\n")], wanted);
    }
}

#[test]
fn a_word_with_no_clue_is_no_heading() {
    assert_all_give(
        &[
            "Snacks\n\nApple;Red or green\nIce cream\nBread;From the oven\nHot dog\nSoup;In a bowl\nRice;In grains\n",
            "Word,Clue\napple,Red or green\nIce cream,\nbread,From the oven\nhot dog,\nsoup,In a bowl\nrice,In grains\n",
        ],
        "apple/ice cream/bread/hot dog/soup/rice",
    );
    assert_all_give(
        &["Word;Clue\nNew York;A city\nriver;It flows\nhill;It rises\nlake;It is still\n"],
        "New York/river/hill/lake",
    );
    assert_all_give(&["Word;Clue\n"], "");
}

#[test]
fn short_clues_and_categories_are_no_grid_of_words() {
    assert_all_give(
        &[
            "perro;dog;Animales\npera;pear;Frutas\ngato;cat;Casa\n",
            "perro,ladra,casa\npera,madura,huerto\ngato,maúlla,casa\n",
        ],
        "perro/pera/gato",
    );
}

#[test]
fn a_riddle_has_its_answer_in_brackets() {
    let riddles = "Nado en el río, y no soy pez. (nutria)\nDe noche cavo, de día duermo. (tejón)\n";
    assert_all_give(&[riddles], "nutria/tejón");
}

#[test]
fn a_clue_never_shows_its_word() {
    for (back, clue) in [
        ("whisk<hr id=answer>It beats eggs", "It beats eggs"),
        ("Whisk: it beats eggs", "it beats eggs"),
        ("Use a <b>whisk</b> on eggs", "Use a ___ on eggs"),
        ("Whi\u{301}sk: it beats eggs", "it beats eggs"),
        ("Not whiskers", "Not whiskers"),
    ] {
        let read = preview(&format!(
            "#separator:tab\n#html:true\nwhisk\t{back}\npan\tIt fries\n"
        ));
        assert_eq!(read.list.entries[0].clue.as_deref(), Some(clue));
    }
    let gap =
        preview("#separator:tab\nBeat it with a {{c1::whisk}}.\t\nFry it in a {{c1::pan}}.\t\n");
    assert_eq!(words(&gap), ["whisk", "pan"]);
    assert_eq!(
        gap.list.entries[1].clue.as_deref(),
        Some("Fry it in a ___.")
    );
}

#[test]
fn anki_may_part_its_fields_with_spaces() {
    let read = preview("#separator:Space\nwhisk \"It beats eggs\"\n\"frying pan\" Hot\n");
    assert_eq!(words(&read), ["whisk", "frying pan"]);
    assert_eq!(read.list.entries[0].clue.as_deref(), Some("It beats eggs"));
    assert_eq!(read.doubts, []);
}

#[test]
fn a_clue_gets_back_the_line_that_it_was_wrapped_onto() {
    let read = preview(
        "Delta: Land that a river builds where it\nmeets the sea.\nFord: A shallow crossing.\nWeir: A low dam.\n",
    );
    assert_eq!(words(&read), ["Delta", "Ford", "Weir"]);
    let clue = read.list.entries[0].clue.as_deref();
    assert_eq!(
        clue,
        Some("Land that a river builds where it meets the sea.")
    );
}
