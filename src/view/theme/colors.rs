//! Colours, named by role.

use iced::{Color, color};

/// The colours of one theme.
#[derive(Debug, PartialEq)]
pub struct Colors {
    pub dark: bool,
    pub background: Color,
    pub card: Color,
    /// Borders and rules.
    pub line: Color,
    pub text: Color,
    /// Text that matters less.
    pub muted: Color,
    pub accent: Color,
    /// Text on a ground of the accent colour.
    pub on_accent: Color,
    /// A faint ground for what is chosen or under the pointer.
    pub soft: Color,
    pub good: Color,
    pub bad: Color,
    /// A ground for what is worth noticing, and the colour of its edge and of stars.
    pub evidence: Color,
    pub gold: Color,
    /// The bar that hides a secret. Text on it is [`ON_COVER`].
    pub cover: Color,
    /// Grounds for pictures.
    pub sky: Color,
    pub sand: Color,
    pub grass: Color,
    pub wood: Color,
}

pub const LIGHT: Colors = Colors {
    dark: false,
    background: color!(0xF6F1E7),
    card: color!(0xFFFDF8),
    line: color!(0xDDD3C0),
    text: color!(0x22303C),
    muted: color!(0x5F6B75),
    accent: color!(0x0B6E6D),
    on_accent: color!(0xFFFFFF),
    soft: color!(0xE3EFEA),
    good: color!(0x1E7A46),
    bad: color!(0xB3392C),
    evidence: color!(0xFCEBC0),
    gold: color!(0xE3A008),
    cover: color!(0x34475C),
    sky: color!(0xDCEAF5),
    sand: color!(0xFBEBD0),
    grass: color!(0xCFE3B4),
    wood: color!(0x8A5A33),
};

pub const DARK: Colors = Colors {
    dark: true,
    background: color!(0x172123),
    card: color!(0x1F2C2F),
    line: color!(0x35474B),
    text: color!(0xEDF1EA),
    muted: color!(0x9FB0AE),
    accent: color!(0x5CCFC4),
    on_accent: color!(0x10201F),
    soft: color!(0x24403F),
    good: color!(0x74D39A),
    bad: color!(0xF29286),
    evidence: color!(0x4A4020),
    gold: color!(0xF2B134),
    cover: color!(0x11191B),
    sky: color!(0x233A4D),
    sand: color!(0x37344A),
    grass: color!(0x2A4232),
    wood: color!(0xB98452),
};

/// In both themes: text on a cover, and a peg that is face down.
pub const ON_COVER: Color = color!(0xF3F5F1);
pub const FACE_DOWN: Color = color!(0x4B6077);

/// The pegs from A to Z. Dark and light alternate, so that neighbours differ even in greyscale.
const PEGS: [u32; 26] = [
    0xC8452F, 0xF2B134, 0x1F6FB5, 0x58BD95, 0x7A4FA8, 0xF2A7C3, 0x2E6B34, 0xF58F4C, 0x27408B,
    0xC5D94A, 0xA32C68, 0x7FD4E8, 0x7B4A26, 0xC3B0F0, 0x0E7480, 0xF7E27A, 0x8E1F2B, 0xA9E2B4,
    0x5B54C9, 0xFFC9A0, 0x5E6A12, 0x8FB4F5, 0xB03AB0, 0xCDBB94, 0x55626E, 0xFF8A8A,
];

/// The letter on a light peg.
const PEG_INK: Color = color!(0x17222B);

/// The colour of a peg, where 0 is A, and that of its letter.
pub fn peg_colors(letter: u8) -> (Color, Color) {
    let [_, red, green, blue] = PEGS[usize::from(letter) % PEGS.len()].to_be_bytes();
    let is_dark = letter.is_multiple_of(2);
    let ink = if is_dark { Color::WHITE } else { PEG_INK };
    (Color::from_rgb8(red, green, blue), ink)
}

/// A colour part of the way from one to another.
pub fn mix(from: Color, to: Color, part: f32) -> Color {
    let channel = |from: f32, to: f32| from + (to - from) * part;
    Color::from_rgb(
        channel(from.r, to.r),
        channel(from.g, to.g),
        channel(from.b, to.b),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_text_has_a_contrast_of_at_least_four_and_a_half() {
        let mut pairs: Vec<_> = (0..26).map(peg_colors).collect();
        for colors in [LIGHT, DARK] {
            for ink in [
                colors.text,
                colors.muted,
                colors.accent,
                colors.good,
                colors.bad,
            ] {
                pairs.extend(
                    [colors.background, colors.card, colors.soft].map(|ground| (ground, ink)),
                );
            }
            pairs.extend(
                [colors.evidence, colors.sky, colors.sand].map(|ground| (ground, colors.text)),
            );
            pairs.extend([colors.cover, FACE_DOWN].map(|ground| (ground, ON_COVER)));
            pairs.extend([colors.accent, colors.good].map(|ground| (ground, colors.on_accent)));
        }
        for (ground, ink) in pairs {
            assert!(ground.relative_contrast(ink) >= 4.5, "{ink} on {ground}");
        }
    }
}
