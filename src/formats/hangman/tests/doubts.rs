//! What a file does not settle is asked about, by its line.

use super::preview;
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
