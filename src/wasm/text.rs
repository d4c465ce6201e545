//! Brings JSON text and bytes over from JavaScript.

use super::live::Live;
use crate::Borrower;
use crate::error::{Error, ErrorCode, Result};
use crate::input::{Json, Scratch};
use crate::limits;
use js_sys::{ArrayBuffer, JsString, Reflect, Symbol, Uint8Array};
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
    static TAG: Symbol = Symbol::to_string_tag();
    static ENCODER: TextEncoder = TextEncoder::new();
    /// Taken for the length of a call, so that a getter which calls us again gets its own.
    static SCRATCH: Cell<Scratch> = Cell::default();
}

/// Hands `read` an actor that came as text, as bytes or as the value itself.
pub fn lend(actor: JsValue, live: &Live, read: Borrower) -> Result<()> {
    // `instanceof` would miss bytes from another realm, such as a frame or a test runner's sandbox.
    let actor = match actor {
        _ if actor.is_string() || ArrayBuffer::is_view(&actor) => actor,
        _ if !actor.is_object() => return read(live.adopt(actor)),
        _ => match live.adopt(TAG.with(|tag| Reflect::get(&actor, tag)).unwrap_or_default()).text() {
            Some("ArrayBuffer") => Uint8Array::new(&actor).into(),
            // These would pass for an actor who carries nothing.
            Some(tag @ ("Promise" | "Blob" | "File" | "Response" | "Map" | "Set")) => {
                return Err(Error::expected("an actor, or its JSON as text or bytes").found(&["a ", tag].concat()));
            }
            _ => return read(live.adopt(actor)),
        },
    };
    let mut scratch = SCRATCH.take();
    let result = parse(&actor, &mut scratch, read);
    SCRATCH.set(scratch);
    result
}

fn parse(actor: &JsValue, scratch: &mut Scratch, read: Borrower) -> Result<()> {
    let copy = |scratch: &mut Scratch| match actor.dyn_ref::<JsString>() {
        Some(text) => copy_text(text, scratch),
        None => copy_bytes(actor.unchecked_ref(), scratch),
    };
    copy(scratch)?;
    let fault = match Json::parse(scratch) {
        Ok(json) => return json.lend(read),
        Err(fault) => fault,
    };
    // Only text that was refused pays for this search. Parsing has changed the first copy.
    if fault.code() == ErrorCode::InvalidJson && copy(scratch).is_ok() && scratch.mend() {
        return Json::parse(scratch)?.lend(read);
    }
    Err(fault)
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
