import assert from "node:assert/strict";
import { test } from "node:test";
import { computeEncumbrance, shareLoot, suggestDrops } from "encumbrance";
import fc from "fast-check";
import { actor, forAll, LEVELS, RULESETS, rank, rowsOf } from "../arbitraries.js";
import { droppable, leastLoss, lossOf, spelledOut, tries, without } from "./brute-force.js";

// Under Full Plate, Strength 10 is Light from 41 lb, Moderate from 59 and Heavy from 77.
const wearing = (weight, ...items) => ({ strength: 10, items: [{ name: "Mail", weight, equipped: true }, ...items] });
const named = ({ drops }) => Object.fromEntries(drops.map(({ name, quantity }) => [name, quantity]));

test("just enough copper is left behind", () => {
  const advice = suggestDrops(
    wearing(
      30,
      { name: "Copper", weight: 0.02, quantity: 500, value: 0.01 },
      { name: "Gold", weight: 0.02, quantity: 100, value: 1 },
      { name: "Idol", weight: 3, value: 900 },
    ),
  );
  assert.deepEqual(advice.drops, [{ index: 1, name: "Copper", quantity: 201, value: 2.01 }]);
  assert.deepEqual(
    [advice.possible, advice.value, advice.report.level, advice.report.load],
    [true, 2.01, "none", 40.98],
  );
});

test("the cheapest set goes, not the cheapest by the pound", () => {
  const [lamp, pot] = ["Lamp", "Pot"].map((name) => ({ name, weight: 4, value: 4 }));
  assert.deepEqual(named(suggestDrops(wearing(32, lamp, pot, { name: "Rug", weight: 6, value: 7 }))), { Rug: 1 });
});

test("what has no price goes last, and adds nothing to the value", () => {
  const pack = [
    { name: "Spellbook", weight: 3 },
    { name: "Ration", weight: 1, quantity: 5, value: 0.5 },
  ];
  assert.deepEqual(named(suggestDrops(wearing(35, ...pack))), { Ration: 3 });
  const forced = suggestDrops(wearing(39, ...pack));
  assert.deepEqual([named(forced), forced.value], [{ Spellbook: 1, Ration: 4 }, 2]);
});

test("Equipment is never dropped, so the target may be out of reach", () => {
  const { possible, drops, report } = suggestDrops(wearing(45, { weight: 3 }));
  assert.deepEqual([possible, drops, report.load], [false, [], 48]);
});

test("someone at the target already drops nothing", () => {
  const { possible, drops, value } = suggestDrops(wearing(10, { weight: 3, value: 0 }));
  assert.deepEqual([possible, drops, value], [true, [], 0]);
});

test("the target is one level lighter unless it is given", () => {
  const laden = wearing(30, { name: "Brick", weight: 1, quantity: 50, value: 1 });
  assert.deepEqual(named(suggestDrops(laden)), { Brick: 4 });
  assert.deepEqual(named(suggestDrops(laden, { target: "none" })), { Brick: 40 });
  assert.throws(() => suggestDrops(laden, { target: "nimble" }), { code: "invalid-options", path: "target" });
});

test("a container goes only with all that it holds", () => {
  const chest = { name: "Chest", weight: 20, value: 1, contents: [{ name: "Ring", weight: 0, value: 50 }] };
  assert.deepEqual(named(suggestDrops(wearing(30, chest))), { Chest: 1, Ring: 1 });
});

test("spare clothes go, so that the last set and a lone small item are both free", () => {
  const items = [
    { name: "Clothes", weight: 5, quantity: 3, value: 1, kind: "clothing" },
    { name: "Mirror", weight: 5, value: 1, kind: "small-item" },
    { weight: 6, kind: "great-helm" },
  ];
  // In the Wilderness Survival Guide, Strength 10 is Light from 90 gp, which is 9 lb.
  assert.deepEqual(named(suggestDrops({ strength: 10, items }, { ruleset: "wsg" })), { Clothes: 2 });
});

test("a stack of a thousand million is cut at the very coin", () => {
  assert.deepEqual(named(suggestDrops({ strength: 10, coins: 1e9 }, { target: "none" })), { Coins: 1e9 - 2049 });
});

test("a large inventory still gets advice that works", () => {
  const items = Array.from({ length: 20000 }, (_, n) => ({ weight: 1 + (n % 97) / 10, value: 1 + (n % 89) }));
  const { possible, drops, report } = suggestDrops({ strength: 10, items }, { target: "none" });
  assert.deepEqual([possible, report.level, report.items.length], [true, "none", items.length - drops.length]);
  assert.ok(report.load > 40);
});

for (const ruleset of RULESETS) {
  test(`the loss is the least that brute force finds under ${ruleset}`, () => {
    const options = { ruleset };
    forAll([actor(6), fc.constantFrom(1, 1, 2, 3)], 120, (laden, steps) => {
      const level = rank(computeEncumbrance(laden, options).inventory.level);
      const most = droppable(laden, options);
      fc.pre(level > 0 && tries(most) <= 600);
      const target = LEVELS[Math.max(level - steps, 0)];
      const advice = suggestDrops(laden, { ruleset, target });
      const drops = spelledOut(advice.drops, rowsOf(laden.items).length);

      assert.deepEqual(advice.possible ? lossOf(laden, drops) : undefined, leastLoss(laden, options, target));
      assert.ok(drops.every((pieces, row) => Number.isInteger(pieces) && pieces <= most[row]));
      assert.equal(advice.value, lossOf(laden, drops).gold);
      assert.deepEqual(advice.report, computeEncumbrance(without(laden, drops), options));
      assert.equal(rank(advice.report.inventory.level) <= rank(target), advice.possible);
    });
  });
}

test("a price in the wrong letter case is an error where it would change the answer", () => {
  const items = [{ weight: 45, Value: 3 }];
  const fault = (path) => ({ code: "invalid-actor", path, message: /spelt `value`/ });
  assert.equal(computeEncumbrance({ strength: 10, items }).load, 45);
  assert.throws(() => suggestDrops({ strength: 10, items }), fault("items[0].Value"));
  assert.throws(() => shareLoot([{ strength: 10 }], items), fault("loot[0].Value"));
});

test("an unidentified item's price stays secret", () => {
  const ring = { name: "Ring", type: "loot", system: { weight: 160, identified: false, price: { value: 5000 } } };
  const { drops, value } = suggestDrops({ system: {}, items: [ring], _stats: { systemId: "dnd5e" } });
  assert.deepEqual([drops, value], [[{ index: 0, name: "Ring", quantity: 1, value: null }], 0]);
});
