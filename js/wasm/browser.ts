// Base64 hides repetition from a server's gzip, so for browsers the core is deflated before it is inlined.
import { inflateSync } from "fflate";
import deflated from "../../build/core.deflated";

export const wasmBytes = (): Uint8Array => inflateSync(deflated);
