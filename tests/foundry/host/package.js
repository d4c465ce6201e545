import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

/** Opens a module zip whose manifest is at the root or inside one folder. */
export function readModule(zip) {
  const entries = unzipSync(zip);
  const path =
    "module.json" in entries ? "module.json" : Object.keys(entries).find((name) => /^[^/]+\/module\.json$/.test(name));
  if (!path) throw new Error("The zip has no module.json");
  const root = path.slice(0, -"module.json".length);
  const files = new Map(Object.entries(entries).map(([name, bytes]) => [name.slice(root.length), bytes]));
  const manifest = { esmodules: [], languages: [], ...JSON.parse(strFromU8(entries[path])) };
  manifest.styles = (manifest.styles ?? []).map((style) => style.src ?? style);
  for (const field of ["id", "title", "version"]) {
    if (!manifest[field]) throw new Error(`module.json has no ${field}`);
  }
  for (const name of [...manifest.esmodules, ...manifest.styles, ...manifest.languages.map(({ path }) => path)]) {
    if (!files.has(name)) throw new Error(`module.json names ${name}, which the zip lacks`);
  }
  return { manifest, files };
}

/** Zips a small module. `script` is source text, or a function to run when the module loads. */
export function zipModule(script, { manifest, files } = {}) {
  const contents = {
    "module.json": JSON.stringify({
      id: "probe",
      title: "Probe",
      version: "1.0.0",
      esmodules: ["main.js"],
      ...manifest,
    }),
    "main.js": typeof script === "function" ? `(${script})();` : script,
    ...files,
  };
  const bytes = (content) => (typeof content === "string" ? strToU8(content) : content);
  return zipSync(Object.fromEntries(Object.entries(contents).map(([name, content]) => [name, bytes(content)])));
}
