//! The names of a class list, to be looked over before they become players.

use std::collections::HashMap;

use crate::controller::{Action, Context, Cue, Key, ScreenState};
use crate::external::hangman::ClassList;
use crate::model::engine::PlayerId;
use crate::model::history::Change;
use crate::model::players::{Name, Profile, Revision};

/// The screen that shows those names.
#[derive(Debug)]
pub struct Screen {
    pub list: ClassList,
    /// Which of the list's readings is showing.
    pub reading: usize,
    pub newcomers: Vec<Newcomer>,
}

/// One name of the list.
#[derive(Debug)]
pub struct Newcomer {
    pub name: Name,
    pub likeness: Likeness,
    pub is_chosen: bool,
}

/// How like a player's a name is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Likeness {
    None,
    /// It differs only in its accents or the order of its words, so it is added only if that is asked for.
    Close,
    /// It is a player's, and cannot be added.
    Same,
}

/// What can be done on that screen.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    /// Leaves a name out, or takes it back in.
    Toggle(usize),
    Read(usize),
    Add,
}

impl Screen {
    pub fn new(list: ClassList, context: &Context) -> Self {
        let mut screen = Self {
            reading: 0,
            list,
            newcomers: Vec::new(),
        };
        screen.compare(context);
        screen
    }

    /// Sets the names of the chosen reading against the players'.
    fn compare(&mut self, context: &Context) {
        let mut keys: HashMap<Vec<String>, Vec<String>> = HashMap::new();
        for player in context.roster.present() {
            keys.entry(player.name.sorted_words())
                .or_default()
                .push(player.name.key());
        }
        let list = &self.list;
        let names = list
            .readings
            .get(self.reading)
            .map_or(&[][..], |(_, names)| names);
        let newcomer = |(place, name): (usize, &Name)| {
            let likeness = match keys.get(&name.sorted_words()) {
                Some(alike) if alike.contains(&name.key()) => Likeness::Same,
                Some(_) => Likeness::Close,
                None => Likeness::None,
            };
            let is_title = place == 0 && list.has_title;
            Newcomer {
                name: name.clone(),
                likeness,
                is_chosen: likeness == Likeness::None && !is_title,
            }
        };
        self.newcomers = names.iter().enumerate().map(newcomer).collect();
    }

    pub fn chosen(&self) -> impl Iterator<Item = &Name> {
        self.newcomers
            .iter()
            .filter(|newcomer| newcomer.is_chosen)
            .map(|newcomer| &newcomer.name)
    }
}

impl ScreenState for Screen {
    type Message = Message;

    fn update(&mut self, message: Message, context: &Context) -> Vec<Action> {
        match message {
            Message::Toggle(place) => {
                if let Some(newcomer) = self.newcomers.get_mut(place) {
                    newcomer.is_chosen = !newcomer.is_chosen && newcomer.likeness != Likeness::Same;
                }
            }
            Message::Read(reading) => {
                self.reading = reading;
                self.compare(context);
            }
            Message::Add => {
                let mut dice = context.dice();
                let add = |name: &Name| {
                    Change::Known(Profile::new(
                        PlayerId(dice.bits()),
                        name.clone(),
                        Revision::ADDED,
                    ))
                };
                let added = Action::ChangePlayers(self.chosen().map(add).collect());
                return vec![added, Action::Back, Action::Cue(Cue::Chime)];
            }
        }
        Vec::new()
    }

    fn key(&self, key: Key, _: &Context) -> Option<Message> {
        (key == Key::Enter).then_some(Message::Add)
    }
}
