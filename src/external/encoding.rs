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
    /// Those that are offered in the window. The command line takes any.
    pub const USUAL: [Self; 8] = [
        Self::Standard(encoding_rs::UTF_8),
        Self::Standard(encoding_rs::WINDOWS_1252),
        Self::Standard(encoding_rs::MACINTOSH),
        Self::Dos,
        Self::Standard(encoding_rs::WINDOWS_1250),
        Self::Standard(encoding_rs::WINDOWS_1251),
        Self::Standard(encoding_rs::WINDOWS_1253),
        Self::Standard(encoding_rs::WINDOWS_1254),
    ];

    /// The encoding with this label, such as `utf-8`, `latin1` or `macintosh`, in any letter case.
    pub fn for_label(label: &str) -> Option<Self> {
        if DOS_LABELS.contains(&label.trim().to_lowercase().as_str()) {
            return Some(Self::Dos);
        }
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self::Standard)
    }

    /// Whether it can hold any language, so that a file in it is not mistaken for another's.
    pub fn is_unicode(self) -> bool {
        matches!(self, Self::Standard(encoding) if encoding.output_encoding() == encoding_rs::UTF_8)
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Standard(encoding) => encoding.name(),
            Self::Dos => DOS_LABELS[0],
        }
    }
}
