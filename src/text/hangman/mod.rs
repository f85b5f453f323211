//! Hangman and its word lists in words.

mod class;
mod lists;

use super::results::tag;
use super::{GameText, Text};
use crate::model::hangman::{Config, Event, Hangman, Rejection, WordError};
use crate::model::language::Language;
use crate::text::tr;

impl GameText for Hangman {
    fn name(text: Text) -> String {
        tr!(text, "game-hangman")
    }

    fn rules(text: Text) -> String {
        tr!(text, "rules-hangman")
    }

    fn progress(&self, text: Text) -> String {
        tr!(text, "progress-hangman", n = self.misses())
    }

    fn daily_name(text: Text) -> String {
        tr!(text, "daily-word")
    }

    fn win_in_short(text: Text, misses: u32) -> String {
        tr!(text, "daily-word-won", n = misses)
    }

    fn event(text: Text, event: &Event) -> Option<String> {
        Some(match event {
            Event::LetterFound { letter, places } => {
                tr!(text, "event-letter-found", letter = letter, n = places)
            }
            Event::LetterMissed(letter) => tr!(text, "event-letter-missed", letter = letter),
            Event::WordFound(word) => tr!(text, "event-word-found", word = word.as_str()),
            Event::WordMissed(word) => tr!(text, "event-word-missed", word = word.as_str()),
        })
    }
}

impl Text {
    /// The language of a game's words, and which of the player's lists they came from.
    pub(super) fn word_source(self, config: &Config) -> String {
        let own_name = tr!(Text(config.language), "language-name");
        let is_spoken = Language::all().contains(&config.language);
        let code = config.language.code();
        let name = if is_spoken { &own_name } else { code };
        let language = tr!(self, "words-language", code = code, name = name);
        match (&config.list_name, config.list) {
            (Some(name), _) => tr!(self, "words-named", language = language, name = name),
            (None, Some(list)) => tr!(self, "words-own", language = language, tag = tag(list)),
            (None, None) => language,
        }
    }

    /// How many letters have been found, or that the word was said whole.
    pub fn hits(self, game: &Hangman) -> String {
        if game.was_said() {
            tr!(self, "said-whole")
        } else {
            tr!(self, "hits", n = game.hits())
        }
    }

    /// Why a letter or a word was not tried.
    pub fn try_rejection(self, rejection: &Rejection) -> String {
        match rejection {
            Rejection::NotALetter(typed) => tr!(self, "not-a-letter", typed = typed),
            Rejection::AlreadyTried(typed) => tr!(self, "already-tried", typed = typed),
            Rejection::TooLong => self.word_error(WordError::TooLong),
        }
    }

    pub fn word_error(self, error: WordError) -> String {
        match error {
            WordError::NoLetter => tr!(self, "word-no-letter"),
            WordError::TooLong => tr!(self, "word-too-long"),
            WordError::Control => tr!(self, "word-control"),
        }
    }
}
