//! What a file does not settle is asked about, by its line.

use super::{preview, read_bytes};
use crate::external::hangman::{Doubt, DoubtKind::*};

#[test]
fn each_uncertainty_is_a_doubt() {
    let at = Doubt::at;
    for (text, doubt) in [
        ("Cuerda;Tipo\narpa;pulsada\nviola;frotada\n", None),
        (
            "Bicho;Rasgo\nlince;caza\ntejón;cava\nnutria;nada\n",
            Some(at(1, DroppedRow("Bicho".into()))),
        ),
        (
            "Bosque\nlince\ntejón\nnutria\n",
            Some(at(1, KeptRow("Bosque".into()))),
        ),
        (
            "el lince\nla nutria\nel tejón\n",
            Some(at(1, ShortWord("el".into()))),
        ),
        (
            "el;lince;lynx\nla;nutria;otter\nel;tejón;badger\nla;ardilla;squirrel\n",
            Some(at(1, ShortWord("el".into()))),
        ),
        (
            "lince\nnut@ria\ntejón\n",
            Some(at(2, StraySymbol("nut@ria".into(), '@'))),
        ),
        (
            "lince\nnutria 12\ntejón\n",
            Some(at(2, StraySymbol("nutria 12".into(), '1'))),
        ),
        (
            "lince\ntejÃ³n\nnutria\n",
            Some(at(2, Garbled("tejÃ³n".into()))),
        ),
        (
            "Chile, Peru, Cuba, Trinidad and Tobago",
            Some(at(1, Parted("Trinidad and Tobago".into()))),
        ),
        (
            "otter badger mole\nshrew rabbit fox\n",
            Some(at(1, MayBeRuns)),
        ),
        (
            "caballo horse\noveja sheep\nardilla squirrel\nballena whale\n",
            Some(at(1, MayBePhrases)),
        ),
        ("lince\n\n  tejón \noso pardo\nnutria\nTEJÓN\n", None),
        (
            "bosque\n\nlince\ntejón\nnutria\nardilla\ncastor\n",
            Some(at(1, KeptRow("bosque".into()))),
        ),
        (
            "lince, tejón, nutria, castor\ngracias\n",
            Some(at(2, KeptRow("gracias".into()))),
        ),
        (
            "Lunes: nutria\nMartes: tejón\nJueves: ardilla\nViernes: garduña\nMiércoles: lince\n",
            Some(at(1, MayBeSwapped)),
        ),
        (
            "Country\nBrazil\nEgypt\nKenya\n",
            Some(at(1, DroppedRow("Country".into()))),
        ),
        (
            "1. boat\n2. coat\n3. road\n4. soap\n\nBonus: tomorrow\n",
            Some(at(6, DroppedRow("Bonus".into()))),
        ),
        (
            "lince\ntejón\nnutria\ngracias!!\n",
            Some(at(4, KeptRow("gracias!!".into()))),
        ),
        (
            "sol;astro;cielo\nmar;agua;tierra\n",
            Some(at(1, MayBeAllWords)),
        ),
        ("lince\n12\n13\n???\n", Some(Doubt::of_file(MostSkipped))),
        (
            "otter\tbadger\nweasel\tshrew\nrabbit\tsquirrel\nhedgehog\twhale\n",
            Some(at(1, MayBeAllWords)),
        ),
        (
            "otter\tbadger\tfox\nweasel\tshrew\tmole\n",
            Some(at(1, MayBeColumns)),
        ),
        (
            "to look forward to;esperar\nto put up with;aguantar\n",
            Some(at(1, MayBeSwapped)),
        ),
        ("otter 310\nbadger 42\nfox 9\n", Some(at(1, MayBePhrases))),
        (
            "Good morning, children\nNo pain, no gain\nThank you, sir\n",
            Some(at(1, MayHaveClues)),
        ),
        (
            "Word\nClue\notter\nIt swims\nmole\nIt digs\n",
            Some(at(1, Stacked)),
        ),
        (
            "perro\ndog\ncaballo\nhorse\noveja\nsheep\nardilla\nsquirrel\nballena\nwhale\n",
            Some(at(1, MayBeStacked)),
        ),
        (
            r#"{"words": ["otter", "mole"]}"#,
            Some(Doubt::of_file(Json)),
        ),
    ] {
        assert_eq!(preview(text).doubts, Vec::from_iter(doubt), "{text:?}");
    }
}

#[test]
fn a_wrong_encoding_is_asked_about_even_where_cleaning_would_hide_it() {
    let is_garbled = |bytes: &[u8]| {
        let doubts = read_bytes(bytes.to_vec()).unwrap().doubts;
        doubts.iter().any(|doubt| matches!(doubt.kind, Garbled(_)))
    };
    // "árbol", "sofá" and "habló", as a Mac and as DOS save them.
    for word in [
        &b"\x87rbol"[..],
        b"sof\x87",
        b"habl\x97",
        b"\xa0rbol",
        b"sof\xa0",
        b"habl\xa2",
    ] {
        assert!(
            is_garbled(&[b"perro\n", word, b"\ngato\n"].concat()),
            "{word:?}"
        );
    }
    assert!(!is_garbled(
        b"\xe1rbol \x96 \xbfD\xf3nde?\ndon\x92t \x96 \x93no\x94\n"
    ));
}

#[test]
fn a_grid_among_many_remarks_and_a_footer_are_asked_about() {
    let sheet = "Name: ______\n\nTask: read the words in the box.\n\nWORD BANK\notter\tfox\tmole\nshrew\tbat\thare\n\nScore: ____\n";
    assert_eq!(preview(sheet).list.entries.len(), 6);
    assert!(preview(sheet).doubts.contains(&Doubt::at(6, MayBeColumns)));
    let weeks = preview("Week 1;otter;fox;mole\nWeek 2;shrew;bat;hare\n").list;
    let groups = weeks
        .categories()
        .into_iter()
        .map(|(name, words)| (name, words.len()));
    assert_eq!(Vec::from_iter(groups), [("Week 1", 3), ("Week 2", 3)]);
    let page = "otter - it swims\nmole - it digs\nbat - it flies\nhare - it runs\nBack to top\n";
    assert_eq!(
        preview(page).doubts,
        [Doubt::at(5, KeptRow("Back to top".into()))]
    );
}

#[test]
fn a_label_that_recurs_is_asked_about() {
    let doubts = preview(
        "otter - swims\nSee - page two\nmole - digs\nSee - page six\nbat - flies\nSee - the end\n",
    )
    .doubts;
    assert!(
        doubts.contains(&Doubt::at(2, KeptRow("See".into()))),
        "{doubts:?}"
    );
}
