//! Walking through XML without building its tree, so that memory follows what is kept of it.

use std::borrow::Cow;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use crate::external::hangman::ListError;

/// The most levels of elements: far deeper than any vocabulary or workbook nests.
const DEEPEST: usize = 100;

/// A document that is being read from start to end.
pub struct Xml<'a> {
    reader: Reader<&'a [u8]>,
    /// How many elements are open.
    depth: usize,
    /// What it is an error for the document not to be well formed.
    fault: ListError,
}

/// An element whose start has been read.
pub struct Element<'a> {
    start: BytesStart<'a>,
    depth: usize,
}

impl Element<'_> {
    /// Whether it has this name, with any prefix.
    pub fn is(&self, name: &str) -> bool {
        self.start.local_name().as_ref() == name.as_bytes()
    }

    /// The value of the attribute with this name and any prefix.
    pub fn attribute(&self, name: &str) -> Option<Cow<'_, str>> {
        let mut attributes = self.start.attributes();
        let found = attributes
            .with_checks(false)
            .map_while(Result::ok)
            .find(|attribute| attribute.key.local_name().as_ref() == name.as_bytes())?;
        found.normalized_value(XmlVersion::Implicit1_0).ok()
    }

    pub fn number(&self, name: &str) -> Option<usize> {
        self.attribute(name)?.parse().ok()
    }
}

impl<'a> Xml<'a> {
    /// Starts reading, and gives the root. No DTD is opened, and a file's own entities are refused.
    pub fn open(text: &'a str, fault: ListError) -> Result<(Self, Element<'a>), ListError> {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        let mut xml = Self {
            reader,
            depth: 0,
            fault,
        };
        loop {
            if let Event::Start(start) = xml.event()? {
                let root = Element { start, depth: 1 };
                return Ok((xml, root));
            }
        }
    }

    /// How many bytes have been read.
    pub fn offset(&self) -> usize {
        self.reader.buffer_position() as usize
    }

    /// The next element at any depth inside `parent`, or `None` once that has ended.
    pub fn next_in(&mut self, parent: &Element) -> Result<Option<Element<'a>>, ListError> {
        while self.depth >= parent.depth {
            if let Event::Start(start) = self.event()? {
                let depth = self.depth;
                return Ok(Some(Element { start, depth }));
            }
        }
        Ok(None)
    }

    /// The next element of this name at any depth inside `parent`.
    pub fn find_in(
        &mut self,
        parent: &Element,
        name: &str,
    ) -> Result<Option<Element<'a>>, ListError> {
        while let Some(element) = self.next_in(parent)? {
            if element.is(name) {
                return Ok(Some(element));
            }
        }
        Ok(None)
    }

    /// The text in an element, without that of the `unread` ones in it, and with a space for each
    /// of the `breaks`.
    pub fn text(
        &mut self,
        element: &Element,
        unread: &[&str],
        breaks: &[&str],
    ) -> Result<String, ListError> {
        let fault = self.fault;
        let mut text = String::new();
        while self.depth >= element.depth {
            match self.event()? {
                Event::Text(part) => text.push_str(&part.decode().map_err(|_| fault)?),
                Event::CData(part) => text.push_str(&part.decode().map_err(|_| fault)?),
                Event::GeneralRef(name) => {
                    let entity = format!("&{};", name.decode().map_err(|_| fault)?);
                    text.push_str(&escape::unescape(&entity).map_err(|_| fault)?);
                }
                Event::Start(start) => {
                    let depth = self.depth;
                    let inner = Element { start, depth };
                    if unread.iter().any(|name| inner.is(name)) {
                        while self.next_in(&inner)?.is_some() {}
                    } else if !text.is_empty() && breaks.iter().any(|name| inner.is(name)) {
                        text.push(' ');
                    }
                }
                _ => {}
            }
        }
        Ok(text)
    }

    /// The next event. Nothing is read past the root's end, so the text's end is a fault.
    fn event(&mut self) -> Result<Event<'a>, ListError> {
        let event = self.reader.read_event().map_err(|_| self.fault)?;
        match &event {
            Event::Start(_) if self.depth < DEEPEST => self.depth += 1,
            Event::End(_) => self.depth = self.depth.saturating_sub(1),
            Event::DocType(declarations) if declarations.contains(&b'<') => return Err(self.fault),
            Event::Start(_) | Event::Eof => return Err(self.fault),
            _ => {}
        }
        Ok(event)
    }
}
