//! One lazy view of JSON text and of live JavaScript objects, from which readers take only the fields that they need.

mod decode;
mod field;
mod json;
mod scalar;
mod shapes;
mod value;

pub use decode::{UnknownKeys, decode};
pub use field::Field;
pub use json::read_json;
#[cfg(target_arch = "wasm32")]
pub use json::{JsonBuffer, diagnose};
pub(crate) use scalar::scalar;
pub use scalar::{Scalar, is_among, same_word};
pub use shapes::{Entries, ReadSeparately, SingleOr};
pub use value::{Handle, Source, Value};
