//! The HTML and media tags that flashcard programs leave in their exports.

/// Tags that part words, and so become a space.
const BREAKS: [&str; 8] = ["br", "div", "p", "li", "ul", "ol", "hr", "img"];
/// Tags that do not part words, and so are dropped.
const STYLES: [&str; 10] = [
    "b", "i", "u", "em", "strong", "span", "font", "sub", "sup", "a",
];

/// The text that a cell shows. Unless it is known to be `html`, only common tags count as markup.
pub fn strip(cell: &str, html: bool) -> String {
    if !cell.contains(['<', '&', '[', '{']) {
        return cell.trim().to_owned();
    }
    let text = replace(cell, "[sound:", "]", |_| Some(""));
    // Anki writes a gap to fill in as {{c1::answer::hint}}.
    let text = replace(&text, "{{c", "}}", |gap| gap.split("::").nth(1));
    let text = replace(&text, "<", ">", |tag| tag_replacement(tag, html));
    html_escape::decode_html_entities(&text).trim().to_owned()
}

/// What stands in for the text between angle brackets, or `None` if it is not markup.
fn tag_replacement(tag: &str, html: bool) -> Option<&'static str> {
    let name = tag
        .trim_start_matches('/')
        .split([' ', '/'])
        .next()?
        .to_ascii_lowercase();
    let could_be_tag = name.starts_with(|first: char| first.is_ascii_alphabetic());
    if BREAKS.contains(&name.as_str()) {
        Some(" ")
    } else if STYLES.contains(&name.as_str()) || (html && could_be_tag) {
        Some("")
    } else {
        None
    }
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
