//! The campaign in words.

use crate::model::towers::campaign::{MapNumber, Pack, Wave};
use crate::model::towers::{Battle, Campaign, Event, Towers};
use crate::text::{GameText, Text, tr};

impl GameText for Campaign {
    fn name(text: Text) -> String {
        tr!(text, "campaign")
    }

    fn rules(text: Text) -> String {
        tr!(text, "rules-campaign")
    }

    fn progress(&self, text: Text) -> String {
        tr!(
            text,
            "wave-of",
            n = self.stage() + 1,
            of = self.map().waves.len()
        )
    }

    fn event(text: Text, event: &Event) -> Option<String> {
        Towers::event(text, event)
    }
}

impl Text {
    pub fn map_name(self, number: MapNumber) -> String {
        tr!(self, "map-name", n = number.get())
    }

    /// What is new on a map.
    pub fn map_idea(self, number: MapNumber) -> String {
        tr!(self, "map-idea", n = number.get())
    }

    /// "8 shield bearers with 300 life".
    pub fn pack(self, pack: Pack) -> String {
        tr!(
            self,
            "pack",
            enemies = self.enemies(pack.kind, pack.count),
            life = pack.life
        )
    }

    pub fn wave(self, wave: &Wave) -> String {
        self.list(wave.kinds().into_iter().map(|pack| self.pack(pack)))
    }

    /// "Map 5 of 12".
    pub fn map_place(self, number: MapNumber) -> String {
        tr!(self, "map-of", n = number.get(), of = MapNumber::LAST.get())
    }
}
