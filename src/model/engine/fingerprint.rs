//! A hash that never changes, for checksums and keys that are stored.

/// FNV-1a over explicitly fed values. The standard hasher may change between Rust releases.
#[derive(Debug, Clone, Copy)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn new() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }

    pub fn bytes(self, bytes: &[u8]) -> Self {
        let mix = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3);
        Self(bytes.iter().fold(self.0, mix))
    }

    /// Feeds a text and its end, so that "ab", "c" differs from "a", "bc".
    pub fn text(self, text: &str) -> Self {
        self.bytes(text.as_bytes()).bytes(&[0xff])
    }

    pub fn numbers<N: Into<u64>>(self, numbers: impl IntoIterator<Item = N>) -> Self {
        numbers.into_iter().fold(self, |hash, number| {
            hash.bytes(&number.into().to_le_bytes())
        })
    }

    pub fn finish(self) -> u64 {
        self.0
    }
}
