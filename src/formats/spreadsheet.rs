//! Rows for a spreadsheet, in which a name is never taken for a formula.

/// The characters with which a spreadsheet may take a cell to start a formula.
const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

/// Writes rows separated by semicolons, as the C version's rankings are.
pub fn write(rows: &[Vec<String>]) -> String {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(b';')
        .flexible(true)
        .from_writer(Vec::new());
    for row in rows {
        // Writing to memory cannot fail.
        let _ = writer.write_record(row.iter().map(|cell| escape_formulas(cell)));
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// Marks as text whatever could start a formula, also for a reader that splits at commas.
fn escape_formulas(cell: &str) -> String {
    let escape = |part: &str| {
        let start = part.trim_start_matches([' ', '"']);
        if start.starts_with(FORMULA_STARTS) {
            format!("'{part}")
        } else {
            part.to_owned()
        }
    };
    cell.split(',').map(escape).collect::<Vec<_>>().join(",")
}
