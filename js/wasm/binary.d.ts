// The bundler inlines these files as bytes.
declare module "*.wasm" {
  const bytes: Uint8Array;
  export default bytes;
}

declare module "*.lzma" {
  const bytes: Uint8Array;
  export default bytes;
}
