// In Node, starting fast matters and size doesn't, so the core is inlined as it is.
import bytes from "../../build/core.wasm";

export const wasmBytes = (): Uint8Array => bytes;
