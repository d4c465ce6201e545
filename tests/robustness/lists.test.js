import assert from "node:assert/strict";
import { test } from "node:test";
import {
  applyMoves,
  assessParty,
  computeEncumbrance,
  listCatalogue,
  listRulesets,
  parseActors,
  toPlainActor,
} from "encumbrance";
import fc from "fast-check";
import { forAll } from "../arbitraries.js";
import { fuzzLists } from "./lists.js";

const thing = fc.record({
  name: fc.constantFrom(
    "Brick",
    "10-foot pole",
    "50' rope",
    "Sword +1",
    "Wine (red)",
    "Épée",
    "Gold ring",
    "Box of 12 pins",
  ),
  count: fc.integer({ min: 1, max: 999 }),
  halves: fc.integer({ min: 0, max: 200 }),
});
const member = fc.record({
  strength: fc.integer({ min: 3, max: 18 }),
  gold: fc.nat(5000),
  things: fc.array(thing, { maxLength: 6 }),
});
const party = fc.array(member, { minLength: 1, maxLength: 4 });

const LINES = [
  ({ name, count }, pounds) => `  ${count} ${name}, ${pounds} lb`,
  ({ name, count }, pounds) => `- ${name} x${count} (${pounds} lbs.)`,
  ({ name, count }, pounds) => `\t• ${count} × ${name} – ${String(pounds).replace(".", ",")} lb each`,
  ({ name, count }, pounds) => `${name} (${count}); ${pounds * count} pounds total`,
];
const asList = (line) => (members) =>
  members
    .flatMap(({ strength, gold, things }, at) => [
      `Hero ${at}, Str ${strength}`,
      ...things.map((own) => line(own, own.halves / 2)),
      ` ${gold} gp`,
    ])
    .join("\r\n");
const asTable = (delimiter) => (members) => {
  const rows = members.flatMap(({ strength, gold, things }, at) => [
    [`Hero ${at}`, strength, "gp", gold, ""],
    ...things.map(({ name, count, halves }) => ["", "", `"${name}"`, count, halves / 2]),
  ]);
  return [["Who", "Str", "Item", "Qty", "Weight"], ...rows].map((row) => row.join(delimiter)).join("\n");
};

test("however a party is written, each member has their own load", () => {
  const ruleset = { extends: "fullplate", exemptions: false };
  forAll([party, fc.constantFrom(...LINES.map(asList), ...[",", ";", "\t"].map(asTable))], 400, (members, write) => {
    const reports = parseActors(write(members)).map((actor) => computeEncumbrance(actor, { ruleset }));
    const load = ({ gold, things }) => things.reduce((sum, { count, halves }) => sum + count * halves * 25, gold) / 50;
    assert.deepEqual(
      reports.map(({ strength, load }) => [Number(strength), load]),
      members.map((own) => [own.strength, load(own)]),
    );
  });
});

test("mangled lists are read or refused", () => fuzzLists(3000));

test("a list that is too long or too deep is refused", () => {
  const deep = Array.from({ length: 40 }, (_, depth) => `${" ".repeat(depth + 1)}Sack`).join("\n");
  for (const text of [
    "x".repeat(5000),
    " a\n".repeat(100_002),
    "A, Str 9\n".repeat(1001),
    `A, Str 9\n${deep}`,
    "Item,Location\nA,B\nB,A",
  ])
    assert.throws(() => parseActors(text), { code: "too-large" });
});

const stats = { con: 12, conMod: 1, end: 7, toughness: 30 };

for (const { id: ruleset } of listRulesets()) {
  test(`everything in the catalogue of ${ruleset} can be typed, written out and handed on`, () => {
    const { items: all, beasts } = listCatalogue(ruleset);
    // Typed weeks become days.
    const items = all.filter(({ name }) => !name.startsWith("Week"));
    const [typed] = parseActors(["Hero, Str 10", ...items.map(({ name }) => `  2 ${name}`)].join("\n"), { ruleset });
    const actor = { ...typed, stats, ruleset };
    const report = computeEncumbrance(actor);
    assert.deepEqual(
      report.items.map(({ catalogue, quantity }) => [catalogue, quantity]),
      items.map(({ name }) => [name, 2]),
    );
    assert.deepEqual(computeEncumbrance(toPlainActor(actor)), report);

    const moves = items.map((_, index) => ({ from: 0, to: 1, index, quantity: 2 }));
    const [, after] = assessParty(applyMoves([actor, { strength: 10, stats, ruleset }], moves)).members;
    assert.deepEqual(
      after.items.map(({ catalogue }) => catalogue),
      items.map(({ name }) => name),
    );
    for (const beast of parseActors(beasts.map(({ name }) => name).join("\n"), { ruleset }))
      assert.ok(computeEncumbrance(beast, { ruleset }).thresholds.length > 0, beast.name);
  });
}

test("a spreadsheet's empty columns are passed over, but a line wider than any is refused", () => {
  const padded = (columns) => ["Item,Weight", "Tent,20"].map((row) => row + ",".repeat(columns)).join("\n");
  assert.deepEqual(parseActors(padded(16_382))[0].items, [{ name: "Tent", weight: 20 }]);
  assert.throws(() => parseActors(padded(1_000_000)), { code: "too-large", line: 1 });
});
