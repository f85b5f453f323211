//! From the window's outline to AccessKit's nodes.

use std::collections::HashMap;

use accesskit::{
    Action, Affine, Invalid, Live, Node, NodeId, Rect, TextDirection, TextPosition, TextSelection,
    TreeId, TreeInfo, TreeUpdate,
};
use iced::Rectangle;

use super::Item;
use super::adapter::HAS_LIVE_REGIONS;
use crate::view::{Handle, Role, Typed, hash_of};

const WINDOW: NodeId = NodeId(0);
const SPEECH: NodeId = NodeId(1);
/// What stands for each character of a hidden field.
const DOT: &str = "•";

/// Gives each item an id that it keeps from frame to frame: by its widget's identity, or else by its words.
pub fn with_ids(outline: Vec<Item>) -> Vec<(NodeId, Item)> {
    let mut namesakes: HashMap<String, usize> = HashMap::new();
    let with_id = |item: Item| {
        let id = match item.identity {
            Some(identity) => hash_of(identity),
            None => {
                let count = namesakes.entry(item.label.words.clone()).or_default();
                *count += 1;
                hash_of((&item.label.words, *count))
            }
        };
        (NodeId(id), item)
    };
    outline.into_iter().map(with_id).collect()
}

/// The dialog if there is one, or else the page, followed by all that is in it.
pub fn in_front(items: &[(NodeId, Item)]) -> &[(NodeId, Item)] {
    let dialog = items
        .iter()
        .position(|(_, item)| item.label.role == Role::Dialog);
    &items[dialog.unwrap_or(0)..]
}

/// The control that has the focus, or else the page or the dialog.
pub fn focus(front: &[(NodeId, Item)]) -> Option<NodeId> {
    let control = front.iter().find(|(_, item)| item.is_focused);
    control.or(front.first()).map(|(id, _)| *id)
}

/// The whole tree, with what is to be spoken.
pub fn update(items: &[(NodeId, Item)], speech: &str, scale: f32) -> TreeUpdate {
    let front = in_front(items);
    let behind = items.len() - front.len();
    let focus = focus(front).unwrap_or(WINDOW);
    let mut window = Node::new(accesskit::Role::Window);
    window.set_label("Recreo");
    window.set_transform(Affine::scale(scale.into()));
    if let Some((_, page)) = items.first() {
        window.set_bounds(rect(page.bounds));
    }

    let mut nodes: Vec<(NodeId, Node)> = Vec::new();
    let mut others = Vec::new();
    for (id, item) in front {
        let mut node = node(item);
        if let Role::Field(typed) = &item.label.role {
            others.push(fill_field(&mut node, *id, typed, item.bounds));
        }
        if *id == focus && !HAS_LIVE_REGIONS {
            node.set_description(speech);
        }
        match item.parent.and_then(|parent| parent.checked_sub(behind)) {
            Some(parent) => nodes[parent].1.push_child(*id),
            None => window.push_child(*id),
        }
        nodes.push((*id, node));
    }
    if HAS_LIVE_REGIONS && !speech.is_empty() {
        let mut node = Node::new(accesskit::Role::Label);
        node.set_value(speech);
        node.set_live(Live::Polite);
        window.push_child(SPEECH);
        others.push((SPEECH, node));
    }
    nodes.extend(others);
    nodes.push((WINDOW, window));
    TreeUpdate {
        nodes,
        tree: Some(TreeInfo::new(WINDOW)),
        tree_id: TreeId::ROOT,
        focus,
    }
}

fn node(item: &Item) -> Node {
    let role = &item.label.role;
    let mut node = Node::new(match role {
        // Orca would read all the labels of a group that has the focus, and then the news again.
        Role::Page => accesskit::Role::Section,
        Role::Group => accesskit::Role::Group,
        Role::Dialog => accesskit::Role::Dialog,
        Role::Text | Role::News => accesskit::Role::Label,
        Role::Picture => accesskit::Role::Image,
        Role::Button | Role::Toggle(_) => accesskit::Role::Button,
        Role::Check(_) => accesskit::Role::CheckBox,
        Role::Option(_) => accesskit::Role::RadioButton,
        Role::Field(typed) if typed.is_hidden => accesskit::Role::PasswordInput,
        Role::Field(_) => accesskit::Role::TextInput,
        Role::Slider { .. } => accesskit::Role::Slider,
    });
    node.set_bounds(rect(item.bounds));
    // AccessKit takes a label's name from its value.
    if matches!(role, Role::Text | Role::News) {
        node.set_value(item.label.words.as_str());
    } else {
        node.set_label(item.label.words.as_str());
    }
    match *role {
        Role::Dialog => node.set_modal(),
        Role::Toggle(is_on) | Role::Check(is_on) | Role::Option(is_on) => {
            node.set_toggled(is_on.into())
        }
        Role::Slider { value, most } => {
            node.set_numeric_value(value.into());
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value(most.into());
            node.set_numeric_value_step(1.0);
        }
        _ => {}
    }
    match item.handle {
        Some(Handle::Press(_)) => node.add_action(Action::Click),
        Some(Handle::Type(_) | Handle::Slide(_)) => node.add_action(Action::SetValue),
        None if role.is_control() => node.set_disabled(),
        None => {}
    }
    if item.focus_move.is_some() {
        node.add_action(Action::Focus);
    }
    node
}

/// Gives a field its caret, and returns the node inside it that holds its text.
fn fill_field(
    field: &mut Node,
    field_id: NodeId,
    typed: &Typed,
    bounds: Rectangle,
) -> (NodeId, Node) {
    let length = typed.text.chars().count();
    let text = if typed.is_hidden {
        DOT.repeat(length)
    } else {
        typed.text.clone()
    };
    let id = NodeId(hash_of(("text of", field_id.0)));
    let mut run = Node::new(accesskit::Role::TextRun);
    run.set_bounds(rect(bounds));
    run.set_text_direction(TextDirection::LeftToRight);
    run.set_character_lengths(Vec::from_iter(
        text.chars().map(|character| character.len_utf8() as u8),
    ));
    run.set_value(text);

    let position = |place: usize| TextPosition {
        node: id,
        character_index: place.min(length),
    };
    field.push_child(id);
    field.set_text_selection(TextSelection {
        anchor: position(typed.selection.0),
        focus: position(typed.selection.1),
    });
    if typed.is_wrong {
        field.set_invalid(Invalid::True);
    }
    (id, run)
}

fn rect(bounds: Rectangle) -> Rect {
    let (left, top) = (f64::from(bounds.x), f64::from(bounds.y));
    Rect::new(
        left,
        top,
        left + f64::from(bounds.width),
        top + f64::from(bounds.height),
    )
}
