// How every JavaScript product is bundled.
import { build } from "esbuild";

/** `platform` is `node` or `browser`, and `core` is `fast` or `small`. */
export function bundle(entry, platform, { core = "fast", ...options }) {
  return build({
    entryPoints: [entry],
    bundle: true,
    platform,
    // Later targets decode base64 with a method that Node 20 lacks.
    target: "es2022",
    format: "esm",
    minify: platform === "browser",
    loader: { ".wasm": "binary", ".lzma": "binary", ".svg": "dataurl" },
    alias: { "#wasm": `./js/wasm/${core}.ts` },
    logLevel: "warning",
    ...options,
  });
}
