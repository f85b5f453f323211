//! F1: the rules as a picture and in words, and then the keys.

use iced::widget::{column, container, row};

use super::{Column, GameView, Help, Ui};
use crate::text::tr;

const PICTURE_HEIGHT: f32 = 130.0;
/// What the key is called that the phrases call Ctrl.
const SHORTCUT_KEY: &str = if cfg!(target_os = "macos") {
    "Cmd"
} else {
    "Ctrl"
};

impl<'a> Help<'a> {
    /// A page with no example.
    pub fn new(title: String, rules: String, keys: String) -> Self {
        Self {
            title,
            rules,
            example: None,
            keys,
        }
    }

    /// The page about Recreo as a whole.
    pub fn general(ui: Ui<'a>) -> Self {
        let rules = tr!(ui.text, "rules-recreo");
        Self::new("Recreo".into(), rules, tr!(ui.text, "keys-recreo"))
    }

    /// The page about records, rankings and replays.
    pub fn records(ui: Ui<'a>) -> Self {
        Self::new(
            tr!(ui.text, "records"),
            tr!(ui.text, "rules-records"),
            tr!(ui.text, "keys-records"),
        )
    }

    /// The page about playing a game.
    pub fn game<R: GameView>(ui: Ui<'a>) -> Self {
        let picture = R::staged_picture(ui);
        Self {
            example: Some(container(picture).height(PICTURE_HEIGHT).into()),
            ..Self::new(R::name(ui.text), R::rules(ui.text), R::keys(ui.text))
        }
    }

    /// Everything but the title.
    pub fn content(self, ui: Ui<'a>) -> Column<'a> {
        let mut content = column![self.example];
        for paragraph in self.rules.lines() {
            content = content.push(ui.body(paragraph.to_owned()));
        }
        let mut keys = column![].spacing(ui.space.tiny);
        let everywhere = tr!(ui.text, "keys-everywhere");
        for line in self.keys.lines().chain(everywhere.lines()) {
            if let Some((key, meaning)) = line.split_once(": ") {
                let key = key.replace("Ctrl", SHORTCUT_KEY);
                let spoken = format!("{key}: {meaning}");
                let line = row![
                    ui.small_text(key).width(ui.width.label),
                    ui.muted(meaning.to_owned())
                ];
                keys = keys.push(ui.read_as(spoken, line.spacing(ui.space.small)));
            }
        }
        content.push(ui.heading(tr!(ui.text, "keys"))).push(keys)
    }
}
