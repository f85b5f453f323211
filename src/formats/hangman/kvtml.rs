//! KHangMan's and Parley's KVTML 2.

use roxmltree::{Document, Node, ParsingOptions};

use super::{Found, LineCounter, Row, markup};
use crate::external::hangman::Layout;

/// Far deeper than any vocabulary nests, and far shallower than would exhaust the parser's stack.
const DEEPEST: usize = 100;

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
    let entries = children(root, "entries")
        .next()
        .filter(|_| root.has_tag_name("kvtml"))
        .ok_or(1_usize)?;
    let row = |entry: Node| {
        let mut translations =
            children(entry, "translation").filter(|node| !field(*node, "text").is_empty());
        let first = translations.next()?;
        let comment = Some(field(first, "comment")).filter(|comment| !comment.is_empty());
        let clue = comment
            .or_else(|| Some(field(translations.next()?, "text")))
            .unwrap_or_default();
        Some(Row {
            line: lines.at(skipped + entry.range().start),
            cells: [field(first, "text"), clue, String::new()],
        })
    };
    Ok(Found {
        rows: children(entries, "entry").filter_map(row).collect(),
        title: children(root, "information")
            .next()
            .map(|information| field(information, "title")),
        layout: Layout::Kvtml,
        layouts: vec![Layout::Kvtml],
    })
}

fn children<'a, 'input>(
    node: Node<'a, 'input>,
    name: &'static str,
) -> impl Iterator<Item = Node<'a, 'input>> {
    node.children()
        .filter(move |child| child.has_tag_name(name))
}

fn field(node: Node, name: &'static str) -> String {
    markup::strip(
        children(node, name)
            .next()
            .and_then(|child| child.text())
            .unwrap_or_default(),
        false,
    )
}

/// Where elements first nest deeper than [`DEEPEST`]. Comments and quoted values hide nothing.
fn too_deep(text: &str) -> Option<usize> {
    let (mut depth, mut offset) = (0_usize, 0);
    while let Some(start) = text[offset..].find('<') {
        let tag = &text[offset + start..];
        let closers = [
            ("<!--", "-->"),
            ("<![CDATA[", "]]>"),
            ("<?", "?>"),
            ("<!", ""),
        ];
        let length = match closers.iter().find(|(opener, _)| tag.starts_with(opener)) {
            Some((opener, closer)) => opener.len() + tag[opener.len()..].find(closer)?,
            None => {
                let mut quote = None;
                let end = tag.find(|character| {
                    if matches!(character, '"' | '\'') && quote.is_none_or(|open| open == character)
                    {
                        quote = quote.xor(Some(character));
                    }
                    character == '>' && quote.is_none()
                })?;
                depth = if tag.starts_with("</") {
                    depth.saturating_sub(1)
                } else {
                    depth + usize::from(!tag[..end].ends_with('/'))
                };
                end
            }
        };
        if depth > DEEPEST {
            return Some(offset + start);
        }
        offset += start + length;
    }
    None
}
