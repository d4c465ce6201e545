// The core compiled for speed, and inlined as it is.
import bytes from "../../build/release/core.wasm";

export { type Core, createCore } from "../../build/release/glue.js";

export const wasmBytes = (): Uint8Array => bytes;
