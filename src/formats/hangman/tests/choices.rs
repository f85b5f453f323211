//! Whatever the player settles is obeyed, and is no longer a doubt.

use super::{preview, read_with, words};
use crate::external::hangman::ColumnRole::{Category, Clue, Ignored, Word};
use crate::external::hangman::{Choices, Cut, Layout, RowRole, Separator};

/// The words that a text gives with one thing settled, which must leave no doubt.
fn settled(text: &str, settle: impl FnOnce(&mut Choices)) -> String {
    let mut choices = Choices::default();
    settle(&mut choices);
    let read = read_with(text, &choices);
    assert_eq!(read.doubts, [], "{text:?}");
    words(&read).join("/")
}

#[test]
fn an_ambiguous_text_can_be_read_in_each_layout() {
    let text = "hola, amigo\nbuenos días\nadiós\n";
    assert_eq!(words(&preview(text))[0], "hola, amigo");
    let read = |layout| {
        let choices = Choices {
            layout: Some(layout),
            ..Choices::default()
        };
        words(&read_with(text, &choices)).join("/")
    };
    assert_eq!(read(Layout::Lines), "hola, amigo/buenos días/adiós");
    assert_eq!(read(Layout::Columns), "hola/buenos días/adiós");
    assert_eq!(read(Layout::Swapped), "amigo");
    assert_eq!(read(Layout::Cells), "hola/amigo/buenos días/adiós");
}

#[test]
fn every_part_of_a_line_is_a_word_in_the_layout_of_cells() {
    for between in [";", ",", "\t", "|", ": ", " - ", " = ", " → "] {
        let text = format!("sol{between}astro\nmar{between}agua\n");
        let read = settled(&text, |choices| choices.layout = Some(Layout::Cells));
        assert_eq!(read, "sol/astro/mar/agua", "{text:?}");
    }
}

#[test]
fn columns_can_be_given_their_roles() {
    let grid = "otter\tbadger\tfox\nweasel\tshrew\tmole\n";
    let with = |roles: &[_]| settled(grid, |choices| choices.columns = Some(roles.to_vec()));
    assert_eq!(
        with(&[Word, Word, Word]),
        "otter/badger/fox/weasel/shrew/mole"
    );
    assert_eq!(with(&[Ignored, Word]), "badger/shrew");

    let choices = Choices {
        columns: Some(vec![Category, Clue, Word]),
        ..Choices::default()
    };
    let entry = read_with(grid, &choices).list.entries.remove(0);
    let notes = (entry.clue.as_deref(), entry.category.as_deref());
    assert_eq!(
        (entry.word.as_str(), notes),
        ("fox", (Some("badger"), Some("otter")))
    );
}

#[test]
fn rows_can_be_ticked_and_unticked() {
    let with = |text, role| settled(text, |choices| choices.rows = [(0, role)].into());
    assert_eq!(
        with("Bosque\nlince\ntejón\nnutria\n", RowRole::LeftOut),
        "lince/tejón/nutria"
    );
    assert_eq!(
        with("Bosque\nlince\ntejón\nnutria\n", RowRole::Words),
        "Bosque/lince/tejón/nutria"
    );
    assert_eq!(
        with("Bicho;Rasgo\nlince;caza\ntejón;cava\n", RowRole::Words),
        "Bicho/lince/tejón"
    );
    assert_eq!(
        with("word;palabra\nhouse;casa\n", RowRole::Words),
        "word/house"
    );
}

#[test]
fn lines_can_be_cut_another_way() {
    let with = |text, cut| settled(text, |choices| choices.cut = Some(cut));
    assert_eq!(
        with("sol mar\nluna río\n", Cut::Words(Separator::Space)),
        "sol/mar/luna/río"
    );
    assert_eq!(
        with("sol sun\nluna moon\n", Cut::Columns(Separator::Space)),
        "sol/luna"
    );
    assert_eq!(with("sol\nsun\nluna\nmoon\n", Cut::Stacked(2)), "sol/luna");
    assert_eq!(
        with("Sí, señor\nNo, señora\n", Cut::Whole),
        "Sí, señor/No, señora"
    );
}
