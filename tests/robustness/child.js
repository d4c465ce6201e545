import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** Runs a script of this folder with 512 MiB of heap and 1 GiB of WebAssembly memory, and stops it if it hangs. */
export function runCapped(script, ...args) {
  const caps = ["--max-old-space-size=512", "--wasm-max-mem-pages=16384", "--expose-gc"];
  const path = fileURLToPath(new URL(script, import.meta.url));
  return execFileSync(process.execPath, [...caps, path, ...args], { encoding: "utf8", timeout: 180_000 });
}
