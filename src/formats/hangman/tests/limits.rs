//! Files that are damaged, random or made to swell.

use std::io::{Cursor, Read, Write};
use std::path::Path;

use proptest::prelude::*;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{parse, preview, read_bytes};
use crate::external::FileErrorKind;
use crate::external::hangman::{Choices, ColumnRole, ListError, Preview, RowRole};
use crate::model::samples::seeded;

const XLSX: &[u8] = include_bytes!("../../../../tests/fixtures/lists/forest.xlsx");
const ODS: &[u8] = include_bytes!("../../../../tests/fixtures/lists/forest.ods");
const XLSX_SHEET: &str = "xl/worksheets/sheet1.xml";
const ODS_SHEETS: &str = "content.xml";

fn refusal(bytes: impl Into<Vec<u8>>) -> FileErrorKind {
    read_bytes(bytes.into()).unwrap_err().kind
}

/// A workbook with one of its parts changed.
fn edited(book: &[u8], part: &str, edit: impl Fn(String) -> String) -> Vec<u8> {
    let mut archive = ZipArchive::new(Cursor::new(book)).unwrap();
    let mut text = String::new();
    archive
        .by_name(part)
        .unwrap()
        .read_to_string(&mut text)
        .unwrap();
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..archive.len() {
        if archive.index_for_name(part) != Some(index) {
            writer
                .raw_copy_file(archive.by_index_raw(index).unwrap())
                .unwrap();
        }
    }
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    writer.start_file(part, stored).unwrap();
    writer.write_all(edit(text).as_bytes()).unwrap();
    writer.finish().unwrap().into_inner()
}

#[test]
fn hostile_xml_is_refused() {
    let nested = format!("<kvtml>{}", "<a b='/>'><!--</a>-->".repeat(50_000));
    for text in [
        &nested,
        "<!DOCTYPE a [<!ENTITY a \"aa\">]><kvtml><entries/></kvtml>",
        "<?xml version=\"1.0\"?><html/>",
    ] {
        assert_eq!(refusal(text), ListError::NotKvtml.into());
    }
}

#[test]
fn a_repeated_line_is_counted_and_not_kept() {
    let read = preview(&"sol\n".repeat(150_000));
    assert_eq!(read.list.entries.len(), 1);
    assert_eq!(
        (read.skipped.count, read.skipped.listed.len()),
        (149_999, 100_000)
    );
    assert_eq!(read.reading.rows.len(), 2);
}

#[test]
fn workbooks_that_swell_are_refused() {
    let with_row = |row: &str| {
        let first = "<table:table-row";
        edited(ODS, ODS_SHEETS, |text| {
            text.replacen(first, &format!("{row}{first}"), 1)
        })
    };
    let cell = |times: usize| {
        format!(
            "<table:table-cell table:number-columns-repeated='{times}'><text:p>x</text:p></table:table-cell>"
        )
    };
    let wide = format!("<table:table-row>{}</table:table-row>", cell(99_999_999));
    let tall = format!(
        "<table:table-row table:number-rows-repeated='99999999'>{}</table:table-row>",
        cell(1)
    );
    for row in [wide, tall] {
        assert_eq!(refusal(with_row(&row)), ListError::TooMuch.into());
    }

    let far_row = |line| format!("<row r='{line}'><c r='XFD{line}'><v>{line}</v></c></row>");
    let far_rows: String = (1..200).map(far_row).collect();
    let sparse = edited(XLSX, XLSX_SHEET, |_| {
        format!("<worksheet>{far_rows}</worksheet>")
    });
    assert_eq!(refusal(sparse), ListError::TooMuch.into());

    let long_text = format!("<sst><si><t>{}</t></si></sst>", "a".repeat(1 << 20));
    let rows = "<row><c t='s'><v>0</v></c></row>".repeat(100);
    let shared = edited(XLSX, "xl/sharedStrings.xml", |_| long_text.clone());
    let repeated = edited(&shared, XLSX_SHEET, |_| {
        format!("<worksheet>{rows}</worksheet>")
    });
    assert_eq!(refusal(repeated), ListError::TooMuch.into());

    let swelling = include_bytes!("../../../../tests/fixtures/lists/swelling.xlsx");
    assert_eq!(refusal(*swelling), ListError::Swells(100).into());
}

/// Checks what holds of any reading.
fn assert_is_sound(read: &Preview) {
    let width = read.reading.columns.len();
    assert!(
        read.list
            .entries
            .iter()
            .all(|entry| entry.word.letters().next().is_some())
    );
    assert!(read.reading.rows.iter().all(|row| row.cells.len() <= width));
    assert!(read.reading.cuts.contains(&read.reading.cut));
}

/// Pieces of all that the readers look for.
const PIECES: &str = "(<kvtml>|<entries>|<entry>|</|<b>|#html:true|#a column:1|#columns:|\
    #separator:Space|sep=|word|clue|Pista: |Week| y | - |\\*\\*|---|___|1\\. |2\\) |\\{\\{c1::|\\}\\}|\
    \n|\n|sol|[añÑ1ºı•→ ,;:.=/()|\t\"<>&\\[\\]{-]){0,40}";

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_gives_only_playable_words_however_it_is_read(text in PIECES) {
        let read = |choices: &Choices| parse(&text, Path::new("a"), choices);
        let Ok(first) = read(&Choices::default()) else {
            return Ok(());
        };
        let plain = Choices::default;
        let mut ways = vec![
            plain(),
            Choices { columns: Some(vec![ColumnRole::Clue, ColumnRole::Word]), ..plain() },
            Choices { rows: [(0, RowRole::Heading), (9, RowRole::Words)].into(), ..plain() },
        ];
        ways.extend(first.reading.layouts.iter().map(|way| Choices { layout: Some(*way), ..plain() }));
        ways.extend(first.reading.cuts.iter().map(|cut| Choices { cut: Some(*cut), ..plain() }));
        for choices in ways {
            let read = read(&choices).unwrap();
            assert_is_sound(&read);
            let skipped = read.skipped.listed.iter().map(|(line, _)| *line);
            let mut lines = skipped.chain(read.doubts.iter().filter_map(|doubt| doubt.line));
            prop_assert!(lines.all(|line| (1..=text.lines().count()).contains(&line)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_workbook_with_a_damaged_archive_is_read_or_refused(
        book in prop::sample::select(vec![XLSX, ODS]),
        changes in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..6),
    ) {
        let mut bytes = book.to_vec();
        for (place, byte) in changes {
            *place.get_mut(&mut bytes) = byte;
        }
        if let Ok(read) = read_bytes(bytes) {
            assert_is_sound(&read);
        }
    }

    #[test]
    fn a_workbook_with_a_damaged_sheet_is_read_or_refused(
        (book, part) in prop::sample::select(vec![(XLSX, XLSX_SHEET), (ODS, ODS_SHEETS)]),
        place: prop::sample::Index,
        value in "(0|-1|s|b|A0|ZZZ9|4294967296|18446744073709551615|<|&x;)?",
    ) {
        let bytes = edited(book, part, |text| {
            // Every other piece is an attribute's value, and the sheet's own come last.
            let mut pieces: Vec<_> = text.split('"').collect();
            let last_values = Vec::from_iter((1..pieces.len()).step_by(2).rev().take(100));
            pieces[*place.get(&last_values)] = &value;
            pieces.join("\"")
        });
        if let Ok(read) = read_bytes(bytes) {
            assert_is_sound(&read);
        }
    }
}
