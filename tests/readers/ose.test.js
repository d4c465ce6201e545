import { testCases } from "../expect.js";
import { actorOf, item, named, rows } from "./documents.js";

const character = (items, system) =>
  actorOf("ose", { scores: { str: { value: 10 } }, movement: { base: 120 }, ...system }, items);
const thing = (weight, value, more) => item("item", { weight, quantity: { value }, ...more });
const treasure = (name, value, more) => named(name, thing(1, value, { treasure: true, ...more }));
const kit = [
  item("armor", { weight: 400, type: "heavy", equipped: true, quantity: { value: 0 } }),
  item("weapon", { weight: 30, quantity: { value: 5 } }),
  treasure("GP", 120),
  thing(20, 6),
  item("spell"),
];

testCases({
  "ose: arms count once, treasure by its quantity and gear as 80": {
    actor: character(kit),
    expect: { ruleset: "ose", level: "moderate", items: rows("load", 400, 30, 120, 80), effects: { movement: 60 } },
  },
  "ose: weights are coins under any rule set": {
    actor: character(kit),
    options: { ruleset: "fullplate" },
    expect: { load: 67, equipment: { load: 43 } },
  },
  "ose: a weapon with no weight": {
    actor: character([item("weapon", { weight: null })]),
    expect: { load: 0, warnings: [{ code: "missing-weight" }] },
  },
  "ose: coins are known by name, and shields by type": {
    actor: character([
      treasure("sp", 1),
      treasure("Gold coins", 1),
      treasure("Idol", 1),
      item("armor", { weight: 100, type: "shield" }),
    ]),
    expect: { items: rows("kind", "coins", "coins", "treasure", "shield") },
  },
  "ose: a sack is a pack once it holds 100 coins": {
    actor: character(
      [99, 100].flatMap((coins) => [
        named(`sack${coins}`, item("container", { weight: 5, equipped: true })),
        treasure(`loot${coins}`, coins, { containerId: `sack${coins}` }),
      ]),
    ),
    expect: { load: 209, equipment: { load: 104 } },
  },
  "ose: the sheet's own maximum scales the limits": {
    actor: character([], { encumbrance: { max: 2400 } }),
    expect: { thresholds: rows("at", 600, 900, 1200, 2400) },
  },
  "ose: that maximum doesn't touch a Strength table": {
    actor: character([], { encumbrance: { max: 2400 } }),
    options: { ruleset: "d20" },
    expect: { thresholds: rows("at", 33, 66, 100) },
  },
  "ose: a score of 0 is unrolled, not helpless": {
    actor: character([], { scores: { str: { value: 0 } } }),
    options: { ruleset: "wsg" },
    error: { code: "invalid-actor", path: "system.scores.str.value" },
  },
});
