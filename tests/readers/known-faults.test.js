// Faults that players have met in other encumbrance tools, and wishes that those left unmet.
import { test } from "node:test";
import { check, testCases } from "../expect.js";
import { actorOf, bag, change, effect, gear, hero, item, named, rows, STRENGTH } from "./documents.js";

const holding = (items, fields) => ({ strength: 10, items, ...fields });
const variant = { ruleset: "dnd5e-variant" };
const house = (base, rules) => ({ ruleset: { extends: base, ...rules } });

/** A test of one actor in several states: each is what differs in it, and the report. */
function testStates(name, actor, options, states) {
  test(name, () => {
    for (const [fields, expect] of states) check({ actor: { ...actor, ...fields }, options, expect });
  });
}

testStates(
  "a pack can't be set down and picked up",
  holding([
    { weight: 30, equipped: true },
    { weight: 5, contents: [{ weight: 30 }] },
  ]),
  {},
  [
    [{ pack: "dropped" }, { load: 30, level: "none" }],
    [{ pack: "auto" }, { load: 65, level: "moderate" }],
  ],
);

testStates(
  "old-school characters can't shed their packs for a fight",
  { unit: "cn", movement: 120, items: [{ weight: 350, equipped: true }, { weight: 300 }] },
  { ruleset: "ose-complete" },
  [
    [{}, { effects: { movement: 60 } }],
    [{ pack: "dropped" }, { effects: { movement: 120 } }],
  ],
);

testStates(
  "gear in a worn pack must be equipped to count",
  hero([bag("pack", 5, 30, { equipped: true }), gear(10, { container: "pack" })]),
  {},
  [
    [{}, { load: 15 }],
    [{ flags: { encumbrance: { pack: "dropped" } } }, { load: 0 }],
  ],
);

testStates("the level stays after unloading", holding([{ weight: 60 }]), {}, [
  [{}, { level: "moderate" }],
  [{ items: [] }, { level: "none" }],
]);

testStates(
  "Strength damage waits for the next change to the inventory",
  hero([gear(50)], { strength: 14 }),
  { ruleset: "fullplate" },
  [
    [{}, { level: "none" }],
    [{ effects: [effect(change(STRENGTH, "add", -1))] }, { level: "light" }],
  ],
);

testStates("capacity uses base Strength", hero([gear(90)]), variant, [
  [{ effects: [effect(change(STRENGTH, "override", 19))] }, { level: "none" }],
  [{ effects: [effect(change(STRENGTH, "override", 19), { disabled: true })] }, { level: "moderate" }],
]);

const halved = { weight: 0, contentsFactor: 0.5, contents: [{ weight: 65 }] };
const sheet = { load: 65.5, thresholds: rows("at", 80, 160, 240) };
testStates("totals differ after an edit", holding([{ weight: 33 }, halved], { strength: 16 }), variant, [
  [{}, sheet],
  [{ items: [halved, { weight: 33, name: "Renamed" }] }, sheet],
]);

testStates("a load exactly on a limit is taken as over it", { strength: 10 }, { ruleset: "wsg" }, [
  [{ coins: 350 }, { level: "light" }],
  [{ coins: 351 }, { level: "moderate" }],
]);

const coinsOf = (value) => ({ items: [item("item", { weight: 1, treasure: true, quantity: { value } })] });
testStates(
  "the cut in movement is made twice",
  actorOf("ose", { movement: { base: 120 } }),
  {},
  Object.entries({ 400: 120, 401: 90, 601: 60, 801: 30 }).map(([coins, movement]) => [
    coinsOf(coins),
    { effects: { movement } },
  ]),
);

testStates(
  "slowing can't be proportional",
  holding([{ weight: 60 }]),
  house("dnd5e-variant", { levels: { moderate: { movement: { minus: false, times: "2/3" } } } }),
  [
    [{ movement: 60 }, { effects: { movement: 40 } }],
    [{ movement: 30 }, { effects: { movement: 20 } }],
  ],
);

const magicBag = (items) => [item("container", { weight: { value: 1, reduction: { value: 25 } }, items })];
testStates("an empty magic bag gains the weight that it should ignore", actorOf("pf1", {}), {}, [
  [{ items: magicBag({}) }, { load: 1 }],
  [{ items: magicBag({ idol: item("loot", { weight: { value: 10 } }) }) }, { load: 1 }],
]);

testStates(
  "a mule's load always reads 0",
  { capacity: { normal: 2000, max: 4000 }, unit: "cn", movement: 120 },
  { ruleset: "ose" },
  [
    [{ coins: 2500 }, { load: 2500, level: "heavy", effects: { movement: 60 } }],
    [{ coins: 4001 }, { level: "overloaded" }],
  ],
);

const kilograms = (value) => ({ value, units: "kg" });

testCases({
  "items that were put down still count": {
    actor: holding([{ weight: 35 }, { weight: 20, carried: false, equipped: true }]),
    expect: { load: 35, level: "none" },
  },
  "nothing can be owned without being carried": {
    actor: holding([
      { weight: 20, equipped: true },
      { weight: 100, carried: false },
    ]),
    expect: { load: 20, level: "none" },
  },
  "the bar and the level use different totals": {
    actor: holding([{ weight: 45 }, { weight: 10, kind: "armor" }]),
    options: house("dnd5e-variant", { exemptions: { worn: { kind: "armor", worn: true } } }),
    expect: {
      load: 45,
      level: "none",
      inventory: { load: 45, level: "none" },
      headroom: { load: 5 },
      items: rows("load", 45, 0),
    },
  },
  "coin totals show float noise": { actor: holding([{ weight: 0.01, quantity: 114 }]), expect: { load: 1.14 } },
  "a float sum falls short of a threshold": {
    actor: holding(Array(110).fill({ weight: 0.1 }), { strength: 4 }),
    expect: { load: 11, level: "light" },
  },
  "the speed penalty doubles beside the system's own": {
    actor: {
      ...hero([gear(60)], { movement: { walk: 20 }, effects: [{ statuses: ["encumbered"], changes: [] }] }),
      _source: hero(),
    },
    options: { ...variant, prepared: true },
    expect: { effects: { movement: 20 } },
  },
  "the penalties of two loads stack": {
    actor: holding([{ weight: 45, kind: "armor" }, { weight: 20 }], { movement: 40 }),
    expect: { equipment: { level: "light" }, inventory: { level: "moderate" }, effects: { movement: 20 } },
  },
  "a level comes without its penalties": {
    actor: holding([{ weight: 34 }], { movement: 25 }),
    options: { ruleset: "d20" },
    expect: { level: "moderate", effects: { movement: 20, physicalSkills: -3, maxDexBonus: 3 } },
  },
  "the top level takes 5 feet off instead of leaving 5": {
    actor: hero([gear(151)]),
    expect: { effects: { movement: 5 } },
  },
  "a level can't be kept without its slowing": {
    actor: hero([gear(60)]),
    options: house("dnd5e-variant", { levels: { moderate: { movement: false } } }),
    expect: { level: "moderate", effects: { movement: 30 } },
  },
  "a load slows someone who is immune to being encumbered": {
    actor: hero([gear(60)], { system: { traits: { size: "med", ci: { value: ["encumbered"] } } } }),
    options: variant,
    expect: { level: "moderate", effects: { movement: 30 } },
  },
  "the GM can't set limits and penalties": {
    actor: holding([{ weight: 130 }], { strength: 12, movement: 40 }),
    options: {
      ruleset: {
        levels: {
          moderate: { perStrength: 10, movement: { minus: 10 }, effects: { armorClass: -1 } },
          heavy: { perStrength: 15, movement: { minus: 20 }, effects: { armorClass: -2 } },
        },
      },
    },
    expect: { level: "moderate", effects: { movement: 30, armorClass: -1 } },
  },
  "containers inside each other vanish": {
    actor: hero([bag("x", 2, 30, { container: "y" }), bag("y", 3, 30, { container: "x" })]),
    expect: { load: 5, warnings: [{ code: "container-cycle" }] },
  },
  "nested contents drop out of view": {
    actor: holding([{ weight: 2, contents: [{ weight: 1, contents: [{ weight: 5 }] }] }]),
    expect: { load: 8, items: rows("load", 2, 1, 5) },
  },
  "metric limits differ from the translated book": {
    actor: hero([], { strength: 17 }),
    options: { ruleset: "dnd5e-metric" },
    expect: { thresholds: [{ at: 127.5 }] },
  },
  "a container's limit is taken in the wrong unit": {
    actor: hero([2, 4].map((limit) => bag(`bag${limit}`, 1, null, { capacity: { weight: kilograms(limit) } }))),
    expect: { items: rows("equipment", true, false) },
  },
  "a blank unit breaks the whole actor": {
    actor: hero([named("Lamp", gear(3, { weight: { value: 3, units: "" } })), gear(10)]),
    expect: { load: 13, warnings: [{ code: "missing-unit", message: /Lamp/ }] },
  },
  "a feat's bonus is counted twice": {
    actor: hero([
      item("feat", {}, { effects: [effect(change("system.attributes.encumbrance.bonuses.overall", "add", 20))] }),
    ]),
    options: variant,
    expect: { thresholds: rows("at", 70, 120, 170) },
  },
  "a rider and their gear aren't on the mount": {
    actor: { capacity: "light warhorse", extraLoad: 160 + 50, items: [{ standard: "light-saddle" }] },
    expect: { load: 235 },
  },
});
