//! The avatars' names, which are also the names suggested for new players.

use super::Text;
use crate::model::players::Avatar;
use crate::text::tr;

impl Text {
    pub fn avatar(self, avatar: Avatar) -> String {
        match avatar {
            Avatar::Fox => tr!(self, "avatar-fox"),
            Avatar::Cat => tr!(self, "avatar-cat"),
            Avatar::Bear => tr!(self, "avatar-bear"),
            Avatar::Frog => tr!(self, "avatar-frog"),
            Avatar::Owl => tr!(self, "avatar-owl"),
            Avatar::Rabbit => tr!(self, "avatar-rabbit"),
            Avatar::Panda => tr!(self, "avatar-panda"),
            Avatar::Penguin => tr!(self, "avatar-penguin"),
            Avatar::Pig => tr!(self, "avatar-pig"),
            Avatar::Lion => tr!(self, "avatar-lion"),
            Avatar::Koala => tr!(self, "avatar-koala"),
            Avatar::Chick => tr!(self, "avatar-chick"),
        }
    }
}
