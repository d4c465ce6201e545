import assert from "node:assert/strict";
import { existsSync, openSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, run, save, THIEF } from "./command.js";

function assertComplaint({ status, stderr }, expectedStatus, message) {
  assert.match(stderr, /^encumbrance: .*\n$/);
  assert.match(stderr, message);
  assert.equal(status, expectedStatus);
}

const BAD = { strength: 10, items: [{ name: "Rope", weight: "long" }] };
truncateSync(join(folder, save("huge.json", "")), 64 * 2 ** 20 + 1);

for (const [file, message] of [
  [save("bad.json", BAD), /bad\.json: items\[0\]\.weight \("Rope"\) is "long"/],
  [save("bad-party.json", [THIEF, BAD]), /bad-party\.json\[1\]: items\[0\]\.weight/],
  [save("cut.json", '{\n"strength": '), /cut\.json: .*valid JSON/],
  [save("comma.json", '{\n"strength": 9,\n}'), /comma\.json: .*valid JSON.*line 3/],
  [save("empty.json", ""), /empty\.json: it is empty/],
  [save("nobody.json", []), /nobody\.json: .*no actors/],
  [save("wide.json", Buffer.from(`\ufeff${JSON.stringify(THIEF)}`, "utf16le")), /wide\.json: .*UTF-8/],
  [save("alien.json", { system: {} }), /alien\.json: .*game system/],
  ["huge.json", /huge\.json: .*64 MiB/],
  ["absent.json", /absent\.json: there is no such file/],
  [".", /folder/],
]) {
  test(`the bad file ${file} gets one line, and the others still print`, () => {
    const result = run(`${file} porter.json`);
    assertComplaint(result, 1, message);
    assert.match(result.stdout, /^Porter: Unencumbered/m);
  });
}

test("--json stays JSON when a file is bad", () => {
  assert.deepEqual(
    JSON.parse(run("bad.json porter.json --json").stdout).map(({ name }) => name),
    ["Porter"],
  );
});

for (const [line, status, message] of [
  [`party.json -r ${save("rules.json", { extends: "wsg", coinsPerPund: 1 })}`, 1, /rules\.json: .*coinsPerPund/],
  [`party.json --system ${save("map.json", { strenght: "a" })}`, 1, /map\.json: .*strenght/],
  [`share party.json --loot ${save("loot.json", BAD.items)}`, 1, /loot\.json: loot\[0\]\.weight/],
  ["share party.json --loot thief.json", 1, /thief\.json: .*list of items/],
  ["party.json --rulset wsg", 2, /no flag --rulset/],
  ["party.json --ruleset paranoia", 2, /--ruleset is "paranoia".*fullplate/],
  ["party.json --system paranoia", 2, /--system: .*paranoia/],
  ["party.json --strength 18/0", 2, /--strength is "18\/0"/],
  ["party.json --fatigue -1", 2, /--fatigue/],
  ["party.json --target none", 2, /only for "encumbrance drop"/],
  ["drop party.json --target nimble", 2, /--target is "nimble"/],
  ["drop", 2, /name a file/],
  ["share party.json", 2, /--loot FILE or --coins COUNT/],
  ["share party.json --coins 3,000", 2, /--coins .*"3,000"/],
  ["share party.json --coins 5.000", 2, /--coins .*"5.000"/],
  ["party.json --ruleset", 2, /--ruleset needs a value/],
  ["party.json -r --json", 2, /-r needs a value/],
  ["party.json --json=3 --language de", 2, /--json nimmt keinen Wert/],
  ["party.json --toString", 2, /no flag --toString/],
  ["party.json -r wsg -r osric", 2, /--ruleset is given twice/],
  ["share bad-party.json --coins 10", 1, /bad-party\.json\[1\]/],
  ["share party.json --coins 1 --max-level severe", 2, /--max-level is/],
]) {
  test(`${line} is refused with status ${status}`, () => {
    const result = run(line);
    assertComplaint(result, status, message);
    assert.equal(result.stdout, "");
  });
}

test("output that can't be written is a failure", { skip: !existsSync("/dev/full") }, () => {
  assertComplaint(run("thief.json", { stdout: openSync("/dev/full", "w") }), 1, /standard output/);
});
