//! What is spoken unasked: whatever words have appeared since the window was last still.
//!
//! So a move's result, a hint, a refusal and a notice are all spoken, and no screen has to say so.

use std::collections::HashSet;

use accesskit::NodeId;

use super::{Item, tree};
use crate::view::Role;

/// The most texts that are spoken at once. The rest can be read on request.
const MOST_TEXTS: usize = 12;

/// What has been said, and of what.
#[derive(Default)]
pub struct Speech {
    page: Option<NodeId>,
    focus: Option<NodeId>,
    /// The texts that were showing, those behind a dialog included.
    known: HashSet<String>,
    words: String,
}

impl Speech {
    /// The latest news. It lasts until there is other news, or the focus moves.
    pub fn words(&self) -> &str {
        &self.words
    }

    /// Takes in a frame. While something moves the texts wait, or a battle would never stop talking.
    pub fn follow(&mut self, items: &[(NodeId, Item)], is_moving: bool) {
        let page = items.first().map(|(id, _)| *id);
        if std::mem::replace(&mut self.page, page) != page {
            self.known.clear();
        }
        let front = tree::in_front(items);
        let focus = tree::focus(front);
        if std::mem::replace(&mut self.focus, focus) != focus {
            self.words.clear();
        }

        // The title is the name of what holds the focus, and is spoken as that.
        self.known
            .extend(front.first().map(|(_, item)| item.label.words.clone()));
        let news: Vec<_> = texts(front, is_moving)
            .filter(|words| self.known.insert((*words).clone()))
            .take(MOST_TEXTS)
            .map(|words| as_sentence(words))
            .collect();
        if !news.is_empty() {
            self.words = news.join(" ");
        }
        if !is_moving {
            self.known = texts(items, false).cloned().collect();
        }
    }
}

/// The words that may be spoken now.
fn texts(items: &[(NodeId, Item)], is_moving: bool) -> impl Iterator<Item = &String> {
    let is_spoken = move |item: &&Item| match item.label.role {
        Role::News => true,
        Role::Text => !is_moving && !item.is_quiet,
        _ => false,
    };
    let items = items.iter().map(|(_, item)| item);
    items.filter(is_spoken).map(|item| &item.label.words)
}

/// Adds a full stop where there is none, so that a voice pauses.
fn as_sentence(words: &str) -> String {
    if words.ends_with(['.', '!', '?', '…', ':']) {
        words.into()
    } else {
        format!("{words}.")
    }
}
