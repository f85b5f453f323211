//! The ways of saving text that a player can choose between.

/// How a file's bytes stand for characters.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    /// One of those in the WHATWG Encoding Standard.
    Standard(&'static encoding_rs::Encoding),
    /// Code page 850, in which Excel saves "CSV (MS-DOS)" in Western Europe.
    Dos,
}

/// What [`Encoding::Dos`] may be called, its usual label first.
const DOS_LABELS: [&str; 4] = ["cp850", "ibm850", "850", "dos"];

impl Encoding {
    /// The encoding with this label, such as `utf-8`, `latin1` or `macintosh`, in any letter case.
    pub fn for_label(label: &str) -> Option<Self> {
        if DOS_LABELS.contains(&label.trim().to_lowercase().as_str()) {
            return Some(Self::Dos);
        }
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self::Standard)
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Standard(encoding) => encoding.name(),
            Self::Dos => DOS_LABELS[0],
        }
    }
}
