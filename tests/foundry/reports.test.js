// Faults that people have reported of other encumbrance tools, as they would show on a token. Those about writers, packs
// and double penalties are with the other tests of those.
import assert from "node:assert/strict";
import { test } from "node:test";
import { builders, id } from "./host/index.js";
import { character, HERO, openTable, packed, reportOf, signs, speedOf, update, uuidOf } from "./table.js";

const { item } = builders("dnd5e");
const bag = (name, weight, container) =>
  item({ _id: id(name), name, type: "container", weight, container: container && id(container) });
const house = (rules) => ({ ruleset: "house", settings: { "encumbrance.houseRules": packed(rules) } });

test("odd inventories get the same total on joining and after an edit, and the badge agrees with it", async (t) => {
  const cases = {
    crumbs: [{ strength: 4, items: Array.from({ length: 110 }, () => item({ weight: 0.1 })) }, 11, ["light"]],
    cycle: [{ items: [bag("x", 2, "y"), bag("y", 3, "x")] }, 5, []],
    nested: [{ items: [bag("x", 2), bag("y", 1, "x"), item({ weight: 5, container: id("y") })] }, 8, []],
    blank: [{ load: 10, items: [item({ weight: 3, "system.weight.units": "" })] }, 13, []],
    metric: [{ items: [item({ weight: 20, "system.weight.units": "kg" })] }, 50, ["light"]],
    mount: [{ load: 25, "flags.encumbrance": { capacity: { normal: 200, max: 300 }, extraLoad: 210 } }, 235, ["heavy"]],
  };
  const world = await openTable(t, { actors: Object.entries(cases).map(([name, [data]]) => character(name, data)) });
  const gm = await world.join("gm");
  for (const [name, [, load, shown]] of Object.entries(cases)) {
    const state = async () => [name, (await reportOf(gm, uuidOf(name))).load, await signs(gm, uuidOf(name))];
    assert.deepEqual(await state(), [name, load, shown]);
    await update(gm, uuidOf(name), { name: "Renamed" });
    assert.deepEqual(await state(), [name, load, shown]);
  }
  assert.deepEqual(gm.toasts, []);
});

test("house rules can slow in proportion", async (t) => {
  const rules = { extends: "dnd5e-variant", levels: { moderate: { movement: { minus: false, times: "2/3" } } } };
  const actors = [character("hero", { load: 60, speed: 60 }), character("friend", { load: 60 })];
  const gm = await (await openTable(t, { actors, ...house(rules) })).join("gm");
  assert.deepEqual([await speedOf(gm), await speedOf(gm, uuidOf("friend"))], [40, 20]);
});

test("house rules can set their own limits and penalties", async (t) => {
  const levels = {
    moderate: { perStrength: 10, effects: { armorClass: -1 } },
    heavy: { perStrength: 15 },
    overloaded: false,
  };
  const actors = [character("hero", { strength: 12, load: 130 })];
  const gm = await (await openTable(t, { actors, ...house({ extends: "dnd5e-variant", levels }) })).join("gm");
  assert.deepEqual(
    [await signs(gm), await speedOf(gm), await gm.prepared(HERO, "system.attributes.ac.value")],
    [["moderate"], 20, 9],
  );
});
