//! KHangMan's and Parley's KVTML 2.

use roxmltree::{Document, Node, ParsingOptions};

use super::{Found, LineCounter, Row, markup};
use crate::external::hangman::Layout;

/// The most levels of elements.
///
/// Far deeper than any vocabulary nests, and far shallower than would exhaust the parser's stack.
const DEEPEST: usize = 100;
/// How each kind of markup that is not an element opens and closes. A declaration is skipped only
/// past its opening, since it can hold other markup.
const NON_ELEMENTS: [(&str, &str); 4] = [
    ("<!--", "-->"),
    ("<![CDATA[", "]]>"),
    ("<?", "?>"),
    ("<!", ""),
];
/// The line that is blamed when well-formed XML is not KVTML 2.
const FIRST_LINE: usize = 1;

/// Whether a text begins as an XML document does.
pub fn is_xml(text: &str) -> bool {
    ["<?xml", "<!DOCTYPE", "<kvtml"]
        .iter()
        .any(|start| text.trim_start().starts_with(start))
}

/// Reads the entries, or gives the line at which the text stops being KVTML 2.
///
/// The parser never opens a DTD. Entities that a file defines for itself are refused, since they
/// can expand without limit.
pub fn read(text: &str) -> Result<Found, usize> {
    let mut lines = LineCounter::new(text);
    if let Some(offset) = text.find("<!ENTITY").or_else(|| too_deep(text)) {
        return Err(lines.at(offset));
    }
    let skipped = text.len() - text.trim_start().len();
    let options = ParsingOptions {
        allow_dtd: true,
        ..ParsingOptions::default()
    };
    let document = Document::parse_with_options(&text[skipped..], options)
        .map_err(|error| error.pos().row as usize)?;
    let root = document.root_element();
    if !root.has_tag_name("kvtml") {
        return Err(FIRST_LINE);
    }
    let entries = children(root, "entries").next().ok_or(FIRST_LINE)?;
    let mut rows = Vec::new();
    for entry in children(entries, "entry") {
        if let Some((word, clue)) = word_and_clue(entry) {
            rows.push(Row {
                line: lines.at(skipped + entry.range().start),
                cells: [word, clue, String::new()],
            });
        }
    }
    Ok(Found {
        rows,
        title: children(root, "information")
            .next()
            .map(|information| field(information, "title")),
        layout: Layout::Kvtml,
        layouts: vec![Layout::Kvtml],
    })
}

/// An entry's first translation that has a text, with its comment or else the next such
/// translation.
fn word_and_clue(entry: Node) -> Option<(String, String)> {
    let mut translations =
        children(entry, "translation").filter(|node| !field(*node, "text").is_empty());
    let first = translations.next()?;
    let mut clue = field(first, "comment");
    if clue.is_empty()
        && let Some(second) = translations.next()
    {
        clue = field(second, "text");
    }
    Some((field(first, "text"), clue))
}

/// The elements of this name directly inside a node.
fn children<'a, 'input>(
    node: Node<'a, 'input>,
    name: &'static str,
) -> impl Iterator<Item = Node<'a, 'input>> {
    node.children()
        .filter(move |child| child.has_tag_name(name))
}

/// The text of the first child of this name, without markup. Empty if there is none.
fn field(node: Node, name: &'static str) -> String {
    let text = children(node, name).next().and_then(|child| child.text());
    markup::strip(text.unwrap_or_default(), false)
}

/// The offset at which elements first nest deeper than [`DEEPEST`], if they do. What looks like a
/// tag inside a comment or a quoted value does not count.
fn too_deep(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    let mut offset = 0;
    while let Some(distance) = text[offset..].find('<') {
        offset += distance;
        let tag = &text[offset..];
        let non_element = NON_ELEMENTS.iter().find(|(open, _)| tag.starts_with(open));
        if let Some((open, close)) = non_element {
            offset += open.len() + tag[open.len()..].find(close)?;
            continue;
        }
        let end = tag_end(tag)?;
        if tag.starts_with("</") {
            depth = depth.saturating_sub(1);
        } else if !tag[..end].ends_with('/') {
            depth += 1;
        }
        if depth > DEEPEST {
            return Some(offset);
        }
        offset += end;
    }
    None
}

/// The offset of the first `>` that is outside quotes.
fn tag_end(tag: &str) -> Option<usize> {
    let mut open_quote = None;
    for (offset, character) in tag.char_indices() {
        match open_quote {
            None if character == '>' => return Some(offset),
            None if matches!(character, '"' | '\'') => open_quote = Some(character),
            Some(quote) if character == quote => open_quote = None,
            _ => {}
        }
    }
    None
}
