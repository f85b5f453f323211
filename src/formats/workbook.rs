//! Tables as the sheets of an Excel workbook, in which text is never a formula or a number.

use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};

use crate::external::table::{Cell, Table, Tone};

/// The number format that keeps a cell as text even when someone edits it.
const AS_TEXT: &str = "@";
/// The widest that a column is made, in pixels.
const WIDEST_COLUMN: u32 = 400;

/// The bytes of an `.xlsx` file with these named sheets, or the library's words for what is wrong.
pub fn write(sheets: &[(String, Table)]) -> Result<Vec<u8>, String> {
    let mut workbook = Workbook::new();
    let written = sheets
        .iter()
        .try_for_each(|(name, table)| fill(workbook.add_worksheet().set_name(name)?, table));
    written
        .and_then(|()| workbook.save_to_buffer())
        .map_err(|error| error.to_string())
}

/// Writes a table whose headings and first column stay in view.
fn fill(sheet: &mut Worksheet, table: &Table) -> Result<(), XlsxError> {
    let plain = Format::new().set_num_format(AS_TEXT);
    let bold = plain.clone().set_bold();
    let [good, fair, bad] =
        [0xD9EFDF, 0xFCEBC0, 0xF8D9D4].map(|ground| plain.clone().set_background_color(ground));
    for (column, heading) in (0..).zip(&table.headings) {
        sheet.write_string_with_format(0, column, heading, &bold)?;
    }
    for (row, cells) in (1..).zip(&table.rows) {
        for (column, cell) in (0..).zip(cells) {
            let (text, format) = match cell {
                Cell::Whole(number) => {
                    sheet.write_number(row, column, *number as f64)?;
                    continue;
                }
                Cell::Text(text) | Cell::Figure(text) => (text, &plain),
                Cell::Toned(text, Tone::Good) => (text, &good),
                Cell::Toned(text, Tone::Fair) => (text, &fair),
                Cell::Toned(text, Tone::Bad) => (text, &bad),
            };
            sheet.write_string_with_format(row, column, text, format)?;
        }
    }
    sheet
        .set_freeze_panes(1, 1)?
        .set_autofit_max_width(WIDEST_COLUMN)
        .autofit();
    Ok(())
}
