//! The parts that screens are made of.

pub mod art;
pub mod chart;
pub mod controls;
pub mod field;
pub mod figures;
mod focus;
pub mod gallows;
pub mod guess_row;
pub mod pager;
pub mod paint;
pub mod press;
pub mod ring;

use std::hash::{DefaultHasher, Hash, Hasher};

/// A number that changes when a value does.
pub fn key_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// The methods of a widget that wraps a `content` and leaves its cursor and operations to it.
macro_rules! wraps_content {
    () => {
        fn children(&self) -> Vec<Tree> {
            vec![Tree::new(&self.content)]
        }

        fn operate(&mut self, tree: &mut Tree, layout: Layout<'_>, renderer: &Renderer, operation: &mut dyn Operation) {
            self.content.as_widget_mut().operate(&mut tree.children[0], layout.child(0), renderer, operation);
        }

        fn mouse_interaction(
            &self,
            tree: &Tree,
            layout: Layout<'_>,
            cursor: Cursor,
            viewport: &Rectangle,
            renderer: &Renderer,
        ) -> mouse::Interaction {
            self.content.as_widget().mouse_interaction(&tree.children[0], layout.child(0), cursor, viewport, renderer)
        }
    };
}
use wraps_content;
