//! The sizes that layouts choose from, in pixels before any zoom. A small window has a tighter set.

/// One set of sizes.
pub struct Scales {
    pub space: Spacing,
    pub font: FontSizes,
    pub height: Heights,
    pub width: Widths,
}

/// Gaps and paddings.
pub struct Spacing {
    /// Between the lines of one thing.
    pub tiny: f32,
    /// Between things that belong together.
    pub small: f32,
    /// Between buttons side by side.
    pub buttons: f32,
    /// Between the parts of a card.
    pub medium: f32,
    /// Inside a card.
    pub large: f32,
    /// Between cards.
    pub cards: f32,
    /// Between the main parts of a screen, and inside a card that stands alone.
    pub section: f32,
    /// At the sides of the window.
    pub margin: f32,
}

/// Sizes of text.
pub struct FontSizes {
    /// Column headings, and second lines in buttons.
    pub caption: f32,
    /// Figures in tables, and other text that has to be narrow.
    pub detail: f32,
    /// Remarks and links.
    pub small: f32,
    pub body: f32,
    pub heading: f32,
    pub title: f32,
    /// The figures that a screen is about.
    pub display: f32,
}

/// Heights of controls and lines.
pub struct Heights {
    /// A line with a link in it.
    pub line: f32,
    pub link: f32,
    /// One option of a choice.
    pub option: f32,
    /// Square buttons, small pictures, and the rows of a table.
    pub small: f32,
    /// The round buttons in the header.
    pub pill: f32,
    /// A row of text fields in a list.
    pub field_row: f32,
    pub button: f32,
    pub header: f32,
}

/// Widths of columns.
pub struct Widths {
    /// For a number or a short word.
    pub short: f32,
    /// For a date or a word.
    pub medium: f32,
    /// For two or three words.
    pub long: f32,
    /// For a remark at the end of a row.
    pub remark: f32,
    /// For the name of a setting.
    pub label: f32,
    /// For the name of a setting with a line about it.
    pub description: f32,
    /// The cards beside a board.
    pub side: f32,
}

pub const ROOMY: Scales = Scales {
    space: Spacing {
        tiny: 4.0,
        small: 8.0,
        buttons: 8.0,
        medium: 12.0,
        large: 16.0,
        cards: 16.0,
        section: 24.0,
        margin: 32.0,
    },
    font: FontSizes {
        caption: 13.0,
        detail: 14.0,
        small: 14.0,
        body: 16.0,
        heading: 20.0,
        title: 24.0,
        display: 32.0,
    },
    height: Heights {
        line: 24.0,
        link: 28.0,
        option: 32.0,
        small: 36.0,
        pill: 40.0,
        field_row: 42.0,
        button: 44.0,
        header: 80.0,
    },
    width: Widths {
        short: 56.0,
        medium: 96.0,
        long: 120.0,
        remark: 176.0,
        label: 200.0,
        description: 304.0,
        side: 300.0,
    },
};

pub const COMPACT: Scales = Scales {
    space: Spacing {
        tiny: 2.0,
        small: 4.0,
        buttons: 6.0,
        medium: 6.0,
        large: 10.0,
        cards: 8.0,
        section: 12.0,
        margin: 12.0,
    },
    font: FontSizes {
        caption: 12.0,
        detail: 12.0,
        small: 13.0,
        body: 14.0,
        heading: 17.0,
        title: 18.0,
        display: 18.0,
    },
    height: Heights {
        line: 20.0,
        link: 28.0,
        option: 28.0,
        small: 29.0,
        pill: 32.0,
        field_row: 34.0,
        button: 34.0,
        header: 52.0,
    },
    width: Widths {
        short: 46.0,
        medium: 72.0,
        long: 92.0,
        remark: 108.0,
        label: 150.0,
        description: 176.0,
        side: 214.0,
    },
};
