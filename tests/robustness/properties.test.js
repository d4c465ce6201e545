import assert from "node:assert/strict";
import { test } from "node:test";
import { computeEncumbrance, shareLoot, suggestDrops } from "encumbrance";
import fc from "fast-check";
import { actor, forAll, item, LEVELS, RULESETS, rank } from "../arbitraries.js";
import { ACTORS, LOOT, MAPPING } from "./samples.js";

const ruleset = fc.constantFrom(...RULESETS);
const always = (name, more, check) => test(name, () => forAll([actor(8), ruleset, ...more], 1500, check));
const adding = (own, ...items) => ({ ...own, items: [...own.items, ...items] });

// Putting armour on frees a helmet, so what is added goes in the pack.
always("carrying one thing more never lightens the level", [item], (own, ruleset, extra) => {
  const before = computeEncumbrance(own, { ruleset });
  const after = computeEncumbrance(adding(own, { ...extra, equipped: false }), { ruleset });
  assert.ok(rank(after.level) >= rank(before.level));
});

always("making a thing heavier never lightens the level", [fc.nat(60)], (own, ruleset, more) => {
  const [first, ...rest] = own.items;
  const heavier = { ...own, items: [{ ...first, weight: first.weight + more }, ...rest] };
  assert.ok(rank(computeEncumbrance(heavier, { ruleset }).level) >= rank(computeEncumbrance(own, { ruleset }).level));
});

const upTo = (first, last) => Array.from({ length: last - first + 1 }, (_, n) => first + n);
const EXCEPTIONAL = ["01", "50", "51", "75", "76", "90", "91", "99", "00"].map((percentile) => `18/${percentile}`);
const STRENGTHS = [...upTo(0, 18), ...EXCEPTIONAL, ...upTo(19, 45), 200];

test("more Strength never worsens the level", () => {
  forAll([actor(8), ruleset, fc.nat(900)], 200, (own, ruleset, weight) => {
    const levels = STRENGTHS.map((strength) =>
      rank(computeEncumbrance({ ...adding(own, { weight, kind: "treasure" }), strength }, { ruleset }).level),
    );
    assert.deepEqual(
      levels,
      levels.toSorted((a, b) => b - a),
    );
  });
});

always("the order of items doesn't matter", [fc.nat(8)], (own, ruleset, cut) => {
  const reversed = (items) => items?.map((one) => ({ ...one, contents: reversed(one.contents) })).reverse();
  const turned = reversed([...own.items.slice(cut), ...own.items.slice(0, cut)]);
  const [before, after] = [own.items, turned].map((items) => computeEncumbrance({ ...own, items }, { ruleset }));
  assert.deepEqual({ ...after, items: [] }, { ...before, items: [] });
});

always("Equipment never exceeds Inventory", [], (own, ruleset) => {
  const { equipment, inventory } = computeEncumbrance(own, { ruleset });
  assert.ok(equipment.load <= inventory.load && rank(equipment.level) <= rank(inventory.level));
});

always("the rows add up to the load", [], (own, ruleset) => {
  const { items, inventory } = computeEncumbrance(own, { ruleset });
  // Rows are rounded to 0.001, and the total to that or, under the 5e rule sets, to 0.1.
  const rounding = 0.0005 * items.length + (ruleset.startsWith("dnd5e") ? 0.05 : 0.0005) + 1e-9;
  assert.ok(Math.abs(items.reduce((sum, row) => sum + row.load, 0) - inventory.load) <= rounding);
});

function assertFormsAgree(own, options) {
  const text = JSON.stringify(own);
  for (const call of [computeEncumbrance, suggestDrops, (input) => shareLoot([input], LOOT, options)]) {
    const [fromObject, ...others] = [own, text, Buffer.from(text)].map((input) => call(input, options));
    assert.deepEqual(others, [fromObject, fromObject]);
    assert.deepEqual(JSON.parse(JSON.stringify(fromObject)), fromObject);
  }
}

test("text, bytes and objects give the same plain JSON", () => {
  forAll([actor(8), ruleset, fc.string({ unit: "grapheme" })], 100, (own, ruleset, name) => {
    assertFormsAgree({ ...own, name }, { ruleset });
  });
  for (const [name, own] of Object.entries(ACTORS)) assertFormsAgree(own, name === "mapped" ? { system: MAPPING } : {});
});

always("`headroom.coins` more keep the level, and one more changes it", [], (own, ruleset) => {
  const levelWith = (coins) => computeEncumbrance({ ...own, fatigue: 0, coins }, { ruleset }).level;
  const { level, headroom } = computeEncumbrance({ ...own, fatigue: 0 }, { ruleset });
  fc.pre(headroom !== null);
  assert.equal(levelWith(headroom.coins), level);
  assert.ok(rank(levelWith(headroom.coins + 1)) > rank(level));
});

test("advice does what it says on inventories too large for brute force", () => {
  forAll([actor(40), actor(40), ruleset, fc.constantFrom(...LEVELS)], 60, (own, other, ruleset, target) => {
    const { possible, report } = suggestDrops(own, { ruleset, target });
    assert.equal(rank(report.inventory.level) <= rank(target), possible);
    const party = [{ strength: 18 }, { strength: 12, items: own.items.slice(0, 2) }];
    for (const [at, share] of shareLoot(party, other.items, { ruleset }).shares.entries()) {
      assert.ok(rank(share.report.level) <= rank(computeEncumbrance(party[at], { ruleset }).level));
    }
  });
});
