// The core compiled for size, for pages that people download. Base64 hides repetition from a server's gzip,
// so it is compressed before it is inlined.
import packed from "../../build/small/core.lzma";
// The library's entry point would bring its compressor along.
import { Decoder } from "../../node_modules/lzma1/lib/decoder.js";
import { InputBuffer, OutputBuffer } from "../../node_modules/lzma1/lib/streams.js";

export { type Core, createCore } from "../../build/small/glue.js";

export function wasmBytes(): Uint8Array {
  const unpacked = new OutputBuffer(packed.length * 4);
  new Decoder().decompress(new InputBuffer(packed), unpacked);
  return unpacked.toArray();
}
