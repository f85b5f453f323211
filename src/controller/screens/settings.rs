//! The settings.

use std::convert::Infallible;

use crate::controller::{Action, Context, Key, ScreenState};

/// The settings screen. It has no state or messages: each of its buttons stands for an action.
#[derive(Debug)]
pub struct Screen;

impl ScreenState for Screen {
    type Message = Infallible;

    fn update(&mut self, message: Infallible, _: &Context) -> Vec<Action> {
        match message {}
    }

    fn key(&self, _: Key, _: &Context) -> Option<Infallible> {
        None
    }
}
