import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { manifestFor } from "../../scripts/foundry.js";
import { filesIn } from "../../scripts/shell.js";

const files = unzipSync(readFileSync("dist/encumbrance.zip"));
const { version } = JSON.parse(readFileSync("package.json", "utf8"));

test("the zip holds the folder's files, with the manifest at its root and the package's version", () => {
  assert.equal(Object.keys(files).length, filesIn("dist/foundry").length);
  for (const [name, bytes] of Object.entries(files))
    assert.ok(readFileSync(`dist/foundry/${name}`).equals(bytes), name);
  const manifest = JSON.parse(strFromU8(files["module.json"]));
  assert.deepEqual([manifest.id, manifest.version, manifest.relationships], ["encumbrance", version, undefined]);
});

test("the manifest has addresses only when the build knows them", () => {
  assert.doesNotMatch(JSON.stringify(manifestFor({ GITHUB_SERVER_URL: "https://git.example" })), /http/);
  const { url, manifest, download } = manifestFor({
    GITHUB_SERVER_URL: "https://git.example",
    GITHUB_REPOSITORY: "a/b",
  });
  assert.deepEqual(
    [url, manifest, download],
    [
      "https://git.example/a/b",
      "https://git.example/a/b/releases/latest/download/module.json",
      `https://git.example/a/b/releases/download/v${version}/encumbrance.zip`,
    ],
  );
});

test("each icon has a size for the canvas, and a shape and colour of its own", () => {
  const icons = ["light", "moderate", "heavy", "severe", "overloaded", "pack"].map((name) =>
    strFromU8(files[`icons/${name}.svg`]),
  );
  for (const icon of icons) assert.match(icon, /^<svg[^>]* width="\d+" height="\d+"/);
  for (const part of [/ d="([^"]+)"/, / fill="(#\w+)"/])
    assert.equal(new Set(icons.map((icon) => icon.match(part)[1])).size, 6);
});

test("every text that the module names is in the language file", () => {
  const { ENCUMBRANCE } = JSON.parse(strFromU8(files["lang/en.json"]));
  const source = filesIn("js/foundry")
    .map((file) => readFileSync(file, "utf8"))
    .join("");
  const keys = [...source.matchAll(/"([A-Z][A-Za-z]+(?:\.[a-z]\w*)+)"/g)].map(([, key]) => key);
  assert.ok(keys.length > 40);
  assert.deepEqual(
    keys.filter((key) => typeof key.split(".").reduce((part, name) => part?.[name], ENCUMBRANCE) !== "string"),
    [],
  );
});
