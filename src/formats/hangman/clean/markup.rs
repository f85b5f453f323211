//! The HTML, Markdown, media tags and unseen characters that other programs leave in a cell.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Tags that part words, and so become a line break.
const BREAKS: &str = "br div p li ul ol dl dt dd hr img table thead tbody tr h1 h2 h3 h4 h5 h6 \
                      blockquote html head body title";
/// Tags that do not part words, and so are dropped.
const STYLES: &str = "b i u s em strong span font sub sup a small big mark code del ins center";
/// The tags round a table's cells, which become a tab.
const CELLS: &str = "td th";
/// What Markdown and chats put on both sides of a text. Longer ones come first.
const EMPHASIS: [&str; 7] = ["***", "**", "__", "~~", "`", "*", "_"];
/// Characters that show nothing and spell nothing: a soft hyphen, a space of no width, marks of
/// direction, a word joiner, and what makes a sign an emoji or a key.
const UNSEEN: [char; 7] = [
    '\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{fe0f}', '\u{20e3}',
];
/// The joined letters, such as ﬁ, that copying from a PDF gives.
const LIGATURES: RangeInclusive<char> = 'ﬀ'..='ﬆ';

/// The text that a cell shows. Unless it is known to be HTML, only what looks like a tag is one.
pub fn strip(cell: String, is_html: bool) -> String {
    if cell.chars().all(is_plain) && cell.trim().len() == cell.len() {
        return cell;
    }
    let text = replace(&cell, "[sound:", "]", |_| Some(""));
    let text = replace(&text, "{{c", "}}", gap_answer);
    let text = replace(&text, "[[", "]]", |link| Some(link));
    let text = replace(&text, "[", ")", |link| Some(link.split_once("](")?.0));
    let text = replace(&text, "<style", "</style>", |_| Some(""));
    let text = replace(&text, "<", ">", |tag| tag_replacement(tag, is_html));
    let mut shown = String::new();
    for character in html_escape::decode_html_entities(&text).nfc() {
        match character {
            '\u{a0}' => shown.push(' '),
            _ if UNSEEN.contains(&character) => {}
            _ if LIGATURES.contains(&character) => shown.extend(character.nfkd()),
            _ => shown.push(character),
        }
    }
    for mark in EMPHASIS {
        if shown.contains(mark) {
            shown = without_emphasis(&shown, mark);
        }
    }
    shown.trim().to_owned()
}

/// Whether a character is no part of any markup, and shows as it is.
fn is_plain(character: char) -> bool {
    match character {
        '<' | '&' | '[' | '{' | '*' | '_' | '`' | '~' | '\u{a0}' => false,
        _ if character.is_ascii() => true,
        _ => {
            !is_combining_mark(character)
                && !UNSEEN.contains(&character)
                && !LIGATURES.contains(&character)
        }
    }
}

/// Whether all of a cell is emphasised, as a heading often is.
pub fn is_emphasised(cell: &str) -> bool {
    let cell = cell.trim();
    EMPHASIS.iter().any(|mark| {
        let inside = cell
            .strip_prefix(mark)
            .and_then(|rest| rest.strip_suffix(mark));
        inside.is_some_and(|inside| !inside.contains(mark))
    })
}

/// The answer to the first gap in a sentence, which Anki writes as `{{c1::answer::hint}}`.
pub fn first_gap_answer(cell: &str) -> Option<&str> {
    let (_, opened) = cell.split_once("{{c")?;
    gap_answer(opened.split_once("}}")?.0)
}

fn gap_answer(gap: &str) -> Option<&str> {
    gap.split("::").nth(1)
}

/// What stands in for the text between angle brackets, or `None` if it is not markup.
fn tag_replacement(tag: &str, is_html: bool) -> Option<&'static str> {
    let name = tag
        .trim_start_matches('/')
        .split([' ', '\u{a0}', '/'])
        .next()?;
    let is_among = |names: &str| names.split(' ').any(|own| own.eq_ignore_ascii_case(name));
    let could_be_tag = name.starts_with(|first: char| first.is_ascii_alphabetic());
    let is_surely_tag = is_html || tag.starts_with('/') || tag.contains("=\"");
    if is_among(BREAKS) {
        Some("\n")
    } else if is_among(CELLS) {
        Some("\t")
    } else if is_among(STYLES) || (could_be_tag && is_surely_tag) {
        Some("")
    } else {
        None
    }
}

/// Takes away each pair of a mark that has words right inside it, unlike a bullet or a blank.
fn without_emphasis(text: &str, mark: &str) -> String {
    let is_edge = |edge: char| edge.is_whitespace() || mark.contains(edge);
    let mut result = String::new();
    let mut pieces = text.split(mark).peekable();
    result.push_str(pieces.next().unwrap_or_default());
    while let Some(piece) = pieces.next() {
        let is_inside = piece.contains(char::is_alphanumeric)
            && !piece.starts_with(is_edge)
            && !piece.ends_with(is_edge)
            && !result.ends_with(|last: char| last.is_alphanumeric() || mark.contains(last));
        match pieces.next_if(|_| is_inside) {
            Some(after) => result.extend([piece, after]),
            None => result.extend([mark, piece]),
        }
    }
    result
}

/// Replaces each span from `open` to `close` for which `with` has a replacement.
fn replace(text: &str, open: &str, close: &str, with: impl Fn(&str) -> Option<&str>) -> String {
    let mut pieces = text.split(open);
    let mut result = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if let Some((inside, after)) = piece.split_once(close)
            && let Some(replacement) = with(inside)
        {
            result.push_str(replacement);
            result.push_str(after);
        } else {
            result.push_str(open);
            result.push_str(piece);
        }
    }
    result
}
