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

    /// Rewrites what `JSON.parse` takes and our parser doesn't, so that a text reads as its object does, and says
    /// whether there was any. Half of a cut emoji becomes U+FFFD, and an infinite number one that is merely absurd.
    pub fn mend(&mut self) -> bool {
        let (mut rest, mut in_text, mut mended) = (self.bytes.get_mut(..self.len).unwrap_or_default(), false, false);
        while let Some(&byte) = rest.first() {
            in_text ^= byte == b'"';
            let length = match byte {
                b'\\' => match (half_character(rest, 0), half_character(rest, 6)) {
                    (Some(..12), Some(12..)) => 12,
                    (Some(_), _) => {
                        rest.iter_mut().skip(2).zip(b"fffd").for_each(|(byte, new)| *byte = *new);
                        mended = true;
                        6
                    }
                    _ => 2,
                },
                b'e' | b'E' if !in_text => {
                    mended |= cap_exponent(rest);
                    1
                }
                _ => 1,
            };
            rest = rest.get_mut(length..).unwrap_or_default();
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

/// The second digit of an escape for half a character: below 12 for a first half.
fn half_character(bytes: &[u8], at: usize) -> Option<u32> {
    let Some([b'\\', b'u', b'd' | b'D', second, ..]) = bytes.get(at..at + 6) else { return None };
    char::from(*second).to_digit(16).filter(|digit| *digit >= 8)
}

/// Turns a leading `e400` into `e099`, and leaves any smaller exponent than 100.
fn cap_exponent(bytes: &mut [u8]) -> bool {
    let start = 1 + usize::from(bytes.get(1) == Some(&b'+'));
    let count = bytes.iter().skip(start).take_while(|byte| byte.is_ascii_digit()).count();
    match bytes.get_mut(start..start + count) {
        Some([hundreds @ .., tens, units]) if hundreds.iter().any(|digit| *digit != b'0') => {
            hundreds.fill(b'0');
            (*tens, *units) = (b'9', b'9');
            true
        }
        _ => false,
    }
}
