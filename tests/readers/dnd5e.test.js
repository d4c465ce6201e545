import { testCases } from "../expect.js";
import { actorOf, bag, change, effect, gear, hero, item, named, rows } from "./documents.js";

const weighing = (weight, more) => item("loot", { weight, ...more });
const speed = (movement) => ({ movement, effects: { movement } });
const race = (movement) => item("race", { movement });
const vehicle = (cargo, items, more) =>
  actorOf("dnd5e", { attributes: { capacity: { cargo } } }, items, { type: "vehicle", ...more });
const monk = (levels, advancement) =>
  hero([item("class", { identifier: "monk", levels, advancement })], {
    effects: [effect(change("system.attributes.movement.walk", "add", "@scale.monk.stride"))],
  });
const stride = {
  type: "ScaleValue",
  configuration: { identifier: "stride", scale: { 2: { value: 10 }, 6: { value: 15 } } },
};

testCases({
  "dnd5e: its own rule set is the default": {
    actor: hero([gear(150.1)]),
    expect: { name: "Hero", ruleset: "dnd5e", strength: "10", level: "overloaded", effects: { movement: 5 } },
  },
  "dnd5e: any rule set applies, in steps of 5 feet": {
    actor: hero([gear(41)]),
    options: { ruleset: "fullplate" },
    expect: { level: "light", effects: { movement: 20 } },
  },
  "dnd5e: only physical items have rows": {
    actor: hero(
      ["weapon", "equipment", "consumable", "tool", "loot", "container", "spell", "feat"].map((type) =>
        gear(2, {}, type),
      ),
    ),
    expect: { load: 12, items: rows("load", 2, 2, 2, 2, 2, 2) },
  },
  "dnd5e: what it calls kinds": {
    actor: hero([
      ...["heavy", "shield", "clothing", "wondrous"].map((value) => gear(1, { type: { value } }, "equipment")),
      gear(1, { type: { value: "gem" } }),
      gear(1, { type: { value: "", baseItem: "thief" } }, "tool"),
    ]),
    expect: { items: rows("kind", "armor", "shield", "clothing", "gear", "treasure", "small-item") },
  },
  "dnd5e: magical armour is known by its properties": {
    actor: hero([gear(65, { type: { value: "heavy" }, equipped: true, properties: ["mgc"] }, "equipment")]),
    options: { ruleset: "adnd2e" },
    expect: { load: 0 },
  },
  "dnd5e: a size by its short name": {
    actor: hero([], { size: "grg" }),
    expect: { size: "gigantic", thresholds: [{ at: 1200 }] },
  },
  "dnd5e: Powerful Build as a flag": {
    actor: hero([], { flags: { dnd5e: { powerfulBuild: true } } }),
    expect: { size: "medium", thresholds: [{ at: 300 }] },
  },
  "dnd5e 3.1: bare weights, and a backpack's old name and shape": {
    actor: hero([
      weighing(4, { quantity: 3 }),
      named("bag", item("backpack", { weight: 15, capacity: { type: "weight", value: 500, weightless: true } })),
      weighing(99, { container: "bag" }),
    ]),
    expect: { load: 27, equipment: { load: 0 }, warnings: [] },
  },
  "dnd5e: the system's own units": {
    actor: hero(["kg", "tn", "Mg"].map((units) => weighing({ value: 2, units }))),
    expect: { items: rows("load", 5, 4000, 5000) },
  },
  "dnd5e: the system's kilogram under the metric rules": {
    actor: hero([gear(25), weighing({ value: 3, units: "kg" })], { system: { currency: { gp: 220 } } }),
    options: { ruleset: "dnd5e-metric" },
    expect: { load: 15 },
  },
  "dnd5e: a blank weight": {
    actor: hero([gear(null)]),
    expect: { load: 0, warnings: [{ code: "missing-weight", path: "items[0].system.weight" }] },
  },
  "dnd5e: an unknown unit": {
    actor: hero([item("feat"), named("Anvil", weighing({ value: 2, units: "stone" }))]),
    error: { code: "invalid-actor", path: "items[1].system.weight.units", message: /Anvil/ },
  },
  "dnd5e: none of an item, but always one of a container": {
    actor: hero([gear(9, { quantity: 0 }), bag("sack", 1, 30, { quantity: 3 })]),
    expect: { items: rows("load", 0, 1) },
  },
  "dnd5e: coins of each metal, and debts weigh nothing": {
    actor: hero([], { system: { currency: { pp: 10, gp: 100, ep: 0, sp: 40, cp: -500 } } }),
    expect: { load: 3, items: rows("quantity", 10, 100, 40) },
  },
  "dnd5e: coins in a container": {
    actor: hero([bag("pack", 5, 30, { currency: { sp: 150 } })]),
    expect: { load: 8, items: rows("depth", 0, 1) },
  },
  "dnd5e: weightless contents, at any depth": {
    actor: hero([
      gear(50, { container: "sack" }),
      bag("sack", 1, 30, { container: "holding", currency: { gp: 500 } }),
      bag("holding", 15, 500, { properties: ["mgc", "weightlessContents"], currency: { gp: 500 } }),
    ]),
    expect: { load: 15 },
  },
  "dnd5e: speed from the race": { actor: hero([race({ walk: 25 })], { movement: { walk: null } }), expect: speed(25) },
  "dnd5e: the actor's own speed wins": {
    actor: hero([race({ walk: 25 })], { movement: { walk: "40" } }),
    expect: speed(40),
  },
  "dnd5e: no speed anywhere": { actor: hero([], { movement: {} }), expect: { effects: { movement: undefined } } },
  "dnd5e: speed as a formula, with a bonus": {
    actor: hero([], { movement: { walk: "2 * (10 + 5)", bonus: "10" } }),
    expect: speed(40),
  },
  "dnd5e 6: speed on the actor": { actor: hero([], { movement: { speeds: { walk: "35" } } }), expect: speed(35) },
  "dnd5e 6: speed on the race": {
    actor: hero([race({ speeds: { walk: "35" } })], { movement: { speeds: {} } }),
    expect: speed(35),
  },
  "dnd5e: speed in metres": {
    actor: hero([gear(51)], { movement: { walk: 9, units: "m" } }),
    options: { ruleset: "dnd5e-variant" },
    expect: { effects: { movement: 6 } },
  },
  "dnd5e: speed from a class's table": { actor: monk(7, [stride]), expect: { ...speed(45), warnings: [] } },
  "dnd5e: a class's table before its first row": { actor: monk(1, [stride]), expect: { ...speed(30), warnings: [] } },
  "dnd5e: a class's tables kept by id": { actor: monk(5, { abc: stride }), expect: speed(40) },
  "dnd5e: a class's table that isn't there": {
    actor: monk(5, []),
    expect: { ...speed(30), warnings: [{ code: "unread-effect" }] },
  },
  "dnd5e: a vehicle has its cargo limit, and what is mounted isn't cargo": {
    actor: vehicle({ value: 0.5, units: "tn" }, [
      gear(1000),
      gear(900, { type: { value: "siege" } }, "weapon"),
      gear(900, { type: { value: "vehicle" } }, "equipment"),
    ]),
    expect: { load: 1000, level: "none", thresholds: [{ level: "overloaded", at: 1000 }] },
  },
  "dnd5e: a vehicle with no limit": {
    actor: vehicle({ value: null, units: "tn" }, [gear(1e6)]),
    expect: { level: "none", thresholds: [], headroom: null },
  },
  "dnd5e: an older vehicle's bare cargo limit is in tons": {
    actor: vehicle(2, [gear(3000)]),
    expect: { level: "none", thresholds: [{ at: 4000 }] },
  },
  "dnd5e: effects change a vehicle's cargo limit": {
    actor: vehicle({ value: 1, units: "tn" }, [], {
      effects: [effect(change("system.attributes.encumbrance.multipliers.overall", "multiply", 2))],
    }),
    expect: { thresholds: [{ at: 4000 }] },
  },
  "dnd5e: a group carries nothing": {
    actor: hero([], { type: "group" }),
    error: { code: "invalid-actor", path: "type" },
  },
  "dnd5e: an exported item is no actor": {
    actor: { ...gear(3), _stats: { systemId: "dnd5e" } },
    error: { code: "invalid-actor", path: "type" },
  },
});
