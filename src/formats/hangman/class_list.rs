//! The names of a class, as teachers have them: typed, pasted, or in a register's columns.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::grid::{HALF, Row, share};
use super::source::{self, SourceError};
use super::vocabulary::{self, has_digit, has_letter, plain, tokens, word_count};
use crate::external::FileError;
use crate::external::hangman::{Choices, ClassList, Cut, ListError, RowReading, Separator};
use crate::formats::file::{self, Container};
use crate::model::hangman::assignment::MOST_PUPILS;
use crate::model::hangman::builtin::{self, ClassWords};
use crate::model::input::tidy;
use crate::model::language::Language;
use crate::model::players::{Name, NameError};

/// The largest file, in megabytes.
const LIMIT: u64 = 5;
/// How many rows at the top may be the header.
const HEADER_ROWS: usize = 10;
/// The most cells that one name takes: a given name and two surnames.
const MOST_PARTS: usize = 3;
/// What parts cells if half the lines have it, the surest first.
const SEPARATORS: [(char, Separator); 3] = [
    ('\t', Separator::Tab),
    (';', Separator::Semicolon),
    (',', Separator::Comma),
];

/// Reads a text file or a workbook.
pub fn read(path: &Path) -> Result<ClassList, FileError> {
    let bytes = file::bytes(path, LIMIT)?;
    let in_file = |error: SourceError| FileError::new(path, error.kind);
    source::refuse_document(&bytes).map_err(|error| FileError::new(path, error))?;
    if Container::of(&bytes).is_none() {
        return parse(
            &file::decode(&bytes).map_err(|kind| FileError::new(path, kind))?,
            path,
        );
    }
    let (grid, _) = source::from_bytes(bytes, &Choices::default()).map_err(in_file)?;
    find_names(grid.rows(), " ").map_err(|error| FileError::new(path, error))
}

/// Reads a text, which errors say is from `origin`.
pub fn parse(text: &str, origin: &Path) -> Result<ClassList, FileError> {
    let text = file::tidy_lines(text);
    let lines = || text.lines().filter(|line| has_letter(line));
    let is_usual = |sign: char| share(lines(), |line| line.contains(sign)) >= HALF;
    let separator = SEPARATORS.into_iter().find(|(sign, _)| is_usual(*sign));
    let cut = separator.map_or(Cut::Whole, |(_, separator)| Cut::Columns(separator));
    let choices = Choices {
        cut: Some(cut),
        ..Choices::default()
    };
    let (grid, _) = source::from_text(&text, None, &choices)
        .map_err(|error| FileError::new(origin, error.kind))?;
    // A person who types "García, Ana" means the comma. A program puts no space after its own.
    let is_typed = cut == Cut::Columns(Separator::Comma) && text.contains(", ");
    find_names(grid.rows(), if is_typed { ", " } else { " " })
        .map_err(|error| FileError::new(origin, error))
}

/// Finds the names in some rows. The cells of one name are joined by `between`.
fn find_names(rows: &[Row], between: &str) -> Result<ClassList, ListError> {
    if rows.len() > MOST_PUPILS + HEADER_ROWS {
        return Err(ListError::TooManyNames);
    }
    let headers = Headers::new();
    let mut tops = rows.iter().take(HEADER_ROWS).enumerate();
    let header = tops.find_map(|(place, row)| Some((place, headers.name_columns(row)?)));
    let parts: Vec<Vec<&str>> = match &header {
        Some((place, columns)) => rows[place + 1..]
            .iter()
            .map(|row| named_cells(row, columns))
            .collect(),
        None => rows.iter().map(likely_cells).collect(),
    };
    let between = if header
        .as_ref()
        .is_some_and(|(_, columns)| columns.len() > 1)
    {
        " "
    } else {
        between
    };
    let ways = if header.is_some() {
        vec![RowReading::Whole]
    } else {
        likeliest_first(&parts)
    };
    let texts = |way| -> Vec<String> {
        match way {
            RowReading::Whole => parts.iter().map(|cells| cells.join(between)).collect(),
            RowReading::FirstCell => parts
                .iter()
                .filter_map(|cells| cells.first())
                .map(ToString::to_string)
                .collect(),
            RowReading::EachCell => parts.iter().flatten().map(ToString::to_string).collect(),
        }
    };
    let likeliest = texts(ways[0]);
    if likeliest.len() > MOST_PUPILS {
        return Err(ListError::TooManyNames);
    }
    let others = ways
        .into_iter()
        .map(|way| (way, texts(way)))
        .filter(|(_, texts)| texts.len() <= MOST_PUPILS);
    let readings: Vec<_> = others.map(|(way, texts)| (way, to_names(&texts))).collect();
    if readings.iter().all(|(_, names)| names.is_empty()) {
        return Err(ListError::NoNames);
    }
    let is_title = |first: &String| header.is_none() && vocabulary::title_weight(first) > 0;
    Ok(ClassList {
        readings,
        has_title: likeliest.first().is_some_and(is_title),
        is_shortened: likeliest
            .iter()
            .any(|text| Name::new(text) == Err(NameError::TooLong)),
    })
}

/// The ways to read rows that have no header.
fn likeliest_first(rows: &[Vec<&str>]) -> Vec<RowReading> {
    use RowReading::{EachCell, FirstCell, Whole};

    let widest = rows.iter().map(Vec::len).max().unwrap_or(0);
    // "Gil, Ana" and "Ana Gil Paz" are whole, where "Gil Paz" may be waiting for its "Ana".
    let is_whole = |cell: &&str| cell.contains(',') || word_count(cell) >= MOST_PARTS;
    let starts_whole = share(rows, |cells| cells.first().is_some_and(is_whole)) > HALF;
    match widest {
        ..=1 => vec![Whole],
        _ if rows.len() == 1 => vec![EachCell, Whole],
        _ if starts_whole => vec![FirstCell, Whole, EachCell],
        2..=MOST_PARTS => vec![Whole, FirstCell, EachCell],
        _ => vec![EachCell, Whole, FirstCell],
    }
}

/// The words that headers are made of, in any of our languages.
struct Headers {
    names: HashSet<String>,
    surnames: HashSet<String>,
    fillers: HashSet<String>,
}

impl Headers {
    fn new() -> Self {
        let conventions: Vec<_> = Language::all()
            .iter()
            .map(|language| builtin::conventions(*language).class)
            .collect();
        let gather = |field: fn(&ClassWords) -> &String| {
            conventions
                .iter()
                .flat_map(|class| field(class).split_whitespace())
                .map(plain)
                .collect()
        };
        Self {
            names: gather(|class| &class.name_headers),
            surnames: gather(|class| &class.surname_headers),
            fillers: gather(|class| &class.header_fillers),
        }
    }

    /// If a row is a header, the columns that make up a name: the given name first.
    fn name_columns(&self, row: &Row) -> Option<Vec<usize>> {
        let (mut given, mut surnames) = (Vec::new(), Vec::new());
        for (column, cell) in row.filled() {
            let words: Vec<_> = tokens(cell)
                .map(plain)
                .filter(|word| !word.is_empty() && !self.fillers.contains(word))
                .collect();
            let is_known = |word| self.names.contains(word) || self.surnames.contains(word);
            if words.is_empty() || !words.iter().all(is_known) {
                continue;
            }
            if words.iter().any(|word| self.surnames.contains(word)) {
                surnames.push(column);
            } else if given.is_empty() {
                given.push(column);
            }
        }
        given.extend(surnames);
        (!given.is_empty()).then_some(given)
    }
}

/// The cells of a row that a header has named.
fn named_cells<'a>(row: &'a Row, columns: &[usize]) -> Vec<&'a str> {
    let cells = columns.iter().map(|column| without_mark(row.cell(*column)));
    cells.filter(|cell| !cell.is_empty()).collect()
}

/// The cells of a row that look like names, which numbers, dates and addresses do not. A row that has
/// none gives its last, since a pupil may be called anything.
fn likely_cells(row: &Row) -> Vec<&str> {
    let mut cells: Vec<_> = row.filled().map(|(_, cell)| without_mark(cell)).collect();
    let last = cells.last().copied();
    cells.retain(|cell| has_letter(cell) && !has_digit(cell) && !cell.contains('@'));
    if cells.is_empty() {
        cells.extend(last);
    }
    cells
}

/// A cell without the number or the bullet before it.
fn without_mark(cell: &str) -> &str {
    let cell = cell.trim();
    let rest =
        cell.trim_start_matches(|first: char| first.is_ascii_digit() || ".)-–•*· ".contains(first));
    let mark = &cell[..cell.len() - rest.len()];
    if mark.ends_with([' ', '.', ')']) && !rest.is_empty() {
        rest
    } else {
        cell
    }
}

/// The names of some texts. Two pupils may share one, so a repeated name is numbered.
fn to_names(texts: &[String]) -> Vec<Name> {
    let mut counts: HashMap<String, usize> = HashMap::new();
    let mut names = Vec::new();
    for text in texts.iter().map(|text| tidy(text)) {
        if Name::new(&text) == Err(NameError::Empty) {
            continue;
        }
        let name = Name::nearest(&text);
        let count = counts.entry(name.key()).or_default();
        *count += 1;
        names.push(if *count == 1 {
            name
        } else {
            name.numbered(*count)
        });
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::external::FileErrorKind;

    fn joined((_, names): &(RowReading, Vec<Name>)) -> String {
        Vec::from_iter(names.iter().map(Name::as_str)).join("|")
    }

    fn list(text: &str) -> ClassList {
        parse(text, Path::new("class")).unwrap()
    }

    #[test]
    fn a_class_reads_alike_however_it_was_written() {
        for text in [
            "Ana Gil\r\nIñaki Paz\r\n\r\n",
            "1. Ana Gil\n2) Iñaki  Paz",
            "- Ana Gil\n• Iñaki Paz",
            "Ana Gil, Iñaki Paz",
            "Alumno/a\nAna Gil\nIñaki Paz",
            "Ana\tGil\nIñaki\tPaz",
            "1;Ana Gil;ana@example.org\n2;Iñaki Paz;03/05/2018",
            "Curso 3.º B\n\nN.º;Apellidos;Nombre;Nombre del padre\n1;Gil;Ana;Luis\n2;Paz;Iñaki;Jon",
            "Nombre\t1er Apellido\t2º Apellido\nAna\tGil\t\nIñaki\t\tPaz",
            "Pupil,Notes\nAna Gil,Reads; writes\nIñaki Paz,Sits\tin front",
            "Last name,First name,Notes\nGil,Ana,\"Glasses, front row\"\nPaz,Iñaki,",
        ] {
            let list = list(text);
            assert_eq!(joined(&list.readings[0]), "Ana Gil|Iñaki Paz", "{text}");
            assert!(!list.has_title && !list.is_shortened, "{text}");
        }
    }

    #[test]
    fn a_row_of_several_cells_can_be_read_each_way_and_notes_are_no_part_of_a_name() {
        let readings = |text| Vec::from_iter(list(text).readings.iter().map(joined));
        assert_eq!(
            readings("Gil, Ana\nPaz, Iñaki"),
            ["Gil, Ana|Paz, Iñaki", "Gil|Paz", "Gil|Ana|Paz|Iñaki"]
        );
        assert_eq!(
            readings("Gil, Ana\tSí\tGafas\nPaz, Iñaki\tNo")[0],
            "Gil, Ana|Paz, Iñaki"
        );
    }

    #[test]
    fn odd_repeated_and_long_names_are_kept_and_a_title_is_doubted() {
        assert_eq!(
            joined(&list("Ana\n=1+1\nana\n007").readings[0]),
            "Ana|=1+1|ana (2)|007"
        );
        assert!(list("Clase de Marta\nAna").has_title);
        let long = list(&"María ".repeat(9));
        assert!(long.is_shortened && long.readings[0].1.len() == 1);
    }

    #[test]
    fn no_names_and_too_many_are_refused() {
        let cause = |text: &str| parse(text, Path::new("class")).unwrap_err().kind;
        assert_eq!(cause("Nombre\n"), FileErrorKind::from(ListError::NoNames));
        let crowd: String = (0..=MOST_PUPILS)
            .map(|number| format!("Ana {number}\n"))
            .collect();
        assert_eq!(cause(&crowd), FileErrorKind::from(ListError::TooManyNames));
    }
}
