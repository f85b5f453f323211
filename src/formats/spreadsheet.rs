//! Rows for a spreadsheet, in which a name is never taken for a formula.

/// Writes rows separated by semicolons, as the C version's rankings are.
pub fn write(rows: &[Vec<String>]) -> String {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(b';')
        .flexible(true)
        .from_writer(Vec::new());
    for row in rows {
        // Writing to memory cannot fail.
        let _ = writer.write_record(row.iter().map(|cell| defused(cell)));
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// Marks as text whatever could start a formula, also for a reader that splits at commas.
fn defused(cell: &str) -> String {
    let part = |part: &str| {
        let start = part.trim_start_matches([' ', '"']);
        if start.starts_with(['=', '+', '-', '@', '\t', '\r']) {
            format!("'{part}")
        } else {
            part.to_owned()
        }
    };
    cell.split(',').map(part).collect::<Vec<_>>().join(",")
}
