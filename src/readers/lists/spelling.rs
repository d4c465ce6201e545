//! Names that read alike are one name, however they were typed.

/// What names are compared by. `é` may be saved as a letter and an accent, and Japanese keyboards type `Ａ` for `A`.
pub fn folded(name: &str) -> String {
    if name.is_ascii() { name.to_lowercase() } else { normalised(name).to_lowercase() }
}

/// JavaScript has Unicode's tables already, and the crate's would make the bundle a tenth larger.
#[cfg(target_arch = "wasm32")]
fn normalised(name: &str) -> String {
    js_sys::JsString::from(name).normalize("NFKC").into()
}

#[cfg(not(target_arch = "wasm32"))]
fn normalised(name: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfkc(name).collect()
}
