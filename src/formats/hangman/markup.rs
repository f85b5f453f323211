//! The HTML and media tags that flashcard programs leave in their exports.

/// Tags that part words, and tags that do not.
const BREAKS: [&str; 8] = ["br", "div", "p", "li", "ul", "ol", "hr", "img"];
const STYLES: [&str; 10] = [
    "b", "i", "u", "em", "strong", "span", "font", "sub", "sup", "a",
];

/// The text that a cell shows. Unless it is known to be `html`, only common tags count as markup.
pub fn strip(cell: &str, html: bool) -> String {
    if !cell.contains(['<', '&', '[', '{']) {
        return cell.trim().to_owned();
    }
    let text = replace(cell, "[sound:", "]", |_| Some(""));
    let text = replace(&text, "{{c", "}}", |cloze| cloze.split("::").nth(1));
    let text = replace(&text, "<", ">", |tag| {
        let name = tag
            .trim_start_matches('/')
            .split([' ', '/'])
            .next()?
            .to_ascii_lowercase();
        let is_tag = STYLES.contains(&name.as_str())
            || (html && name.starts_with(|c: char| c.is_ascii_alphabetic()));
        if BREAKS.contains(&name.as_str()) {
            Some(" ")
        } else {
            is_tag.then_some("")
        }
    });
    html_escape::decode_html_entities(&text).trim().to_owned()
}

/// Replaces each span from `open` to `close` for which `with` has a replacement.
fn replace(text: &str, open: &str, close: &str, with: impl Fn(&str) -> Option<&str>) -> String {
    let mut pieces = text.split(open);
    let mut result = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece
            .split_once(close)
            .and_then(|(inside, after)| Some([with(inside)?, after]))
        {
            Some(parts) => result.extend(parts),
            None => result.extend([open, piece]),
        }
    }
    result
}
