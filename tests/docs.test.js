// Runs the examples in the README and the docs. A block's fence says how:
//   js                              a module that must run; a line `expression; // → JSON` is asserted
//   json ruleset, mapping or actor  loaded as one
//   console                         `$ encumbrance …` is run, and the lines after it must begin its output
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { computeEncumbrance, describeRuleset, shareLoot } from "encumbrance";
import { ROOT } from "./scratch.js";

const FENCED = /^( *)```(.*)\n([\s\S]*?)^ *```$/gm;
const read = (page) => readFileSync(join(ROOT, page), "utf8").replaceAll("\r\n", "\n");
const node = (args, input) => spawnSync(process.execPath, args, { cwd: ROOT, input, encoding: "utf8" });

function runModule(code) {
  let claims = 0;
  const asserted = code.replace(/^(.*); \/\/ → (.*)$/gm, (_, expression, json) => {
    claims++;
    return `claim(${expression}, ${JSON.stringify(JSON.parse(json))});`;
  });
  assert.equal(claims, code.split("// →").length - 1, "a claim must be one line: expression; // → JSON");
  const script = `import { deepStrictEqual as same } from "node:assert";
    let claimsMet = 0;
    const claim = (actual, expected) => { same(actual, expected); claimsMet++; };
    ${asserted}
    same(claimsMet, ${claims}, "each claim must be reached once");`;
  const { status, stderr } = node(["--input-type=module"], script);
  assert.equal(status, 0, stderr);
}

function runCommands(transcript) {
  for (const [, line, shown] of transcript.matchAll(/^\$ (?:npx )?encumbrance\b(.*)\n((?:(?!\$ ).*\n)*)/gm)) {
    const { status, stdout, stderr } = node(["dist/cli.cjs", ...line.split(" ").filter(Boolean)]);
    const expected = shown.trimEnd();
    assert.equal((stdout + stderr).slice(0, expected.length), expected);
    assert.equal(status !== 0, expected.includes("encumbrance: "), stderr);
  }
}

const CHECKS = {
  js: runModule,
  console: runCommands,
  "json ruleset": (text) => assert.ok(describeRuleset(JSON.parse(text)).levels.length > 0),
  // A call with no actors reads nothing but its options.
  "json mapping": (text) => assert.deepEqual(shareLoot([], [], { system: JSON.parse(text) }).shares, []),
  "json actor": (text) => assert.ok(computeEncumbrance(text).level),
};

const proseOf = (page) => read(page).replace(FENCED, "");
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d _-]/gu, "")
    .replaceAll(" ", "-");

function resolves(page, link) {
  const [path, anchor] = decodeURI(link).split("#");
  const target = path ? join(dirname(page), path) : page;
  if (!existsSync(join(ROOT, target))) return false;
  return !anchor || [...proseOf(target).matchAll(/^#+ (.*)$/gm)].some(([, heading]) => anchorOf(heading) === anchor);
}

const pages = [".", "docs"].flatMap((folder) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => (folder === "docs" ? name.endsWith(".md") : name === "README.md"))
    .map((name) => join(folder, name)),
);

for (const page of pages) {
  const text = read(page);
  for (const { 1: indent, 2: fence, 3: block, index } of text.matchAll(FENCED)) {
    if (!(fence in CHECKS)) continue;
    const line = text.slice(0, index).split("\n").length;
    test(`the example at ${page}:${line} holds`, () =>
      CHECKS[fence](block.replace(new RegExp(`^${indent}`, "gm"), "")));
  }
  test(`the links in ${page} resolve`, () => {
    const links = [...proseOf(page).matchAll(/\]\((?![a-z]+:)([^)\s]+)/g)].map(([, link]) => link);
    assert.deepEqual(
      links.filter((link) => !resolves(page, link)),
      [],
    );
  });
}
