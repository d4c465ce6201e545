//! Brings JSON text and bytes over from JavaScript.

use super::live::Live;
use crate::Borrower;
use crate::error::Result;
use crate::input::{Json, Scratch};
use crate::limits;
use js_sys::{ArrayBuffer, JsString, Uint8Array};
use std::cell::Cell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    type Encoded;

    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Encoded;
    #[wasm_bindgen(method, getter)]
    fn written(this: &Encoded) -> usize;
}

thread_local! {
    static ENCODER: TextEncoder = TextEncoder::new();
    /// Taken for the length of a call, so that a getter which calls us again gets its own.
    static SCRATCH: Cell<Scratch> = Cell::default();
}

/// Hands `read` an actor that came as text, as bytes or as the value itself.
pub fn lend(actor: JsValue, live: &Live, read: Borrower) -> Result<()> {
    // `instanceof` would miss bytes from another realm, such as a frame or a test runner's sandbox.
    if !actor.is_string() && !ArrayBuffer::is_view(&actor) {
        return read(live.adopt(actor));
    }
    let mut scratch = SCRATCH.take();
    let copied = match actor.dyn_into::<JsString>() {
        Ok(text) => copy_text(&text, &mut scratch),
        Err(bytes) => copy_bytes(bytes.unchecked_ref(), &mut scratch),
    };
    let result = copied.and_then(|()| read(Json::parse(&mut scratch)?.root()));
    SCRATCH.set(scratch);
    result
}

fn copy_bytes(view: &Uint8Array, scratch: &mut Scratch) -> Result<()> {
    let len = view.byte_length();
    limits::check_bytes(len as usize)?;
    let bytes = Uint8Array::new_with_byte_offset_and_length(&view.buffer(), view.byte_offset(), len);
    scratch.fill(len as usize, |room| {
        bytes.copy_to(room);
        room.len()
    });
    Ok(())
}

fn copy_text(text: &JsString, scratch: &mut Scratch) -> Result<()> {
    let units = text.length() as usize;
    limits::check_bytes(units)?;
    // A unit of UTF-16 is three bytes at most. Text that overruns the limit is cut just past it, and refused.
    scratch.fill((units * 3).min(limits::MOST_BYTES + 4), |room| {
        ENCODER.with(|encoder| encoder.encode_into(text, room)).written()
    });
    Ok(())
}
