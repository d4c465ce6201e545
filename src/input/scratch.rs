//! The bytes of a JSON text, which the parser changes in place.

use simd_json::INPUT_PADDING;

/// They are only ever lengthened, so that a reused buffer isn't cleared again.
#[derive(Default)]
pub struct Scratch {
    pub(super) bytes: Vec<u8>,
    pub(super) len: usize,
}

impl Scratch {
    pub fn of(text: &str) -> Self {
        let mut scratch = Self::default();
        scratch.fill(text.len(), |bytes| {
            bytes.copy_from_slice(text.as_bytes());
            text.len()
        });
        scratch
    }

    /// `JSON.stringify` writes half of a cut emoji as an escape that names no character. This makes it U+FFFD,
    /// as reading the same string from an object does, and says whether there was any.
    pub fn mend_half_characters(&mut self) -> bool {
        let (bytes, mut at, mut mended) = (self.bytes.get_mut(..self.len).unwrap_or_default(), 0, false);
        let half = |bytes: &[u8], at: usize| match bytes.get(at..at + 6) {
            Some([b'\\', b'u', b'd' | b'D', second, ..]) => {
                char::from(*second).to_digit(16).filter(|digit| *digit >= 8)
            }
            _ => None,
        };
        while let Some(&byte) = bytes.get(at) {
            at += match (half(bytes, at), half(bytes, at + 6)) {
                (Some(..12), Some(12..)) => 12,
                (Some(_), _) => {
                    bytes.iter_mut().skip(at + 2).zip(b"fffd").for_each(|(byte, new)| *byte = *new);
                    mended = true;
                    6
                }
                _ => 1 + usize::from(byte == b'\\'),
            };
        }
        mended
    }

    /// Lends `room` bytes to `write`, which says how many it used.
    pub fn fill(&mut self, room: usize, write: impl FnOnce(&mut [u8]) -> usize) {
        if self.bytes.len() < room + INPUT_PADDING {
            self.bytes = vec![0; room + INPUT_PADDING];
        }
        self.len = write(self.bytes.get_mut(..room).unwrap_or_default());
    }
}
