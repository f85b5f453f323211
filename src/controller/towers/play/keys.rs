//! What the keys mean in a battle.

use super::{Message, Screen};
use crate::controller::Key;
use crate::controller::games::Playable;
use crate::model::towers::{Battle, Cell, Move, Order, Phase};

impl<R: Battle + Playable> Screen<R> {
    /// What a key means on the board, in any phase.
    pub(super) fn board_key(&self, key: Key) -> Option<Message> {
        let size = self.state().field().land.size;
        let middle = Cell(size / 2, size / 2);
        let is_aiming = self.order().is_some();
        Some(match (key, self.cursor) {
            (Key::Enter, Some(cell)) if is_aiming => Message::PressCell(cell),
            (Key::Enter, None) if is_aiming => Message::MoveCursor(Some(middle)),
            (Key::Arrow(side), cell) => {
                Message::MoveCursor(Some(cell.map_or(middle, |cell| cell.towards(side, size))))
            }
            (Key::Escape, _) if is_aiming && self.state().phase() != Phase::Placing => {
                Message::DropOrder
            }
            (Key::Backspace | Key::Undo, _) => Message::Play(Move::Undo),
            (Key::Text('v' | 'V'), _) if R::ORDERS.contains(&Order::Volley) => {
                Message::Pick(Order::Volley)
            }
            (Key::Text(digit @ '1'..='5'), _) => {
                Message::Pick(*R::ORDERS.get(digit as usize - '1' as usize)?)
            }
            _ => Message::SetSpeed(self.pace.speed_for(key)?),
        })
    }

    /// What a key means in this phase alone.
    pub(super) fn phase_key(&self, key: Key) -> Option<Message> {
        Some(match (key, self.state().phase()) {
            (Key::Enter | Key::Text(' '), Phase::Battle) => Message::SetRunning(!self.pace.running),
            (Key::Text('.'), Phase::Battle) => Message::Play(Move::Step),
            (Key::Text('a' | 'A'), Phase::Placing | Phase::Offer) => Message::Play(Move::Auto),
            (Key::Text('n' | 'N'), Phase::Offer) => Message::Play(Move::Skip),
            _ => return None,
        })
    }
}
