import { testCases } from "../expect.js";
import { actorOf, item, rows } from "./documents.js";

const character = (items, system = {}) => actorOf("pf1", system, items);
const thing = (value, more, type = "loot") => item(type, { weight: { value }, ...more });
const changing = (type, changes, system) => item(type, { changes: [changes].flat(), ...system });
const bonus = (target, formula, type = "untyped") => ({ target, formula: `${formula}`, type, operator: "add" });
const limits = (...ats) => ({ thresholds: rows("at", ...ats) });

testCases({
  "pf1: fields that are left out have their defaults": {
    actor: character([thing(20, {}, "equipment"), item("consumable")]),
    expect: {
      ruleset: "d20",
      strength: "10",
      size: "medium",
      movement: 30,
      items: [{ load: 20, kind: "armor", equipment: true }, { load: 0 }],
      warnings: [],
    },
  },
  "pf1: a consumable with no subtype is a potion, so it is at hand": {
    actor: character([thing(1, { equipped: false }, "consumable")]),
    expect: { equipment: { load: 1 } },
  },
  "pf1: coins, but not the weightless ones or what isn't carried": {
    actor: character([thing(99, { carried: false }), item("loot", { weight: 2, quantity: 3 })], {
      currency: { gp: 50 },
      altCurrency: { gp: 5000 },
    }),
    expect: { load: 7 },
  },
  "pf1: arms and armour weigh by their size, and gear doesn't": {
    actor: character(
      [
        ...["tiny", "sm", "lg", "huge", "grg", "col"].map((size) => thing(10, { size }, "weapon")),
        thing(10, { resizing: true, subType: "shield" }, "equipment"),
        thing(10, { size: "sm" }),
      ],
      { traits: { size: "lg" } },
    ),
    expect: { items: rows("load", 1, 5, 20, 50, 80, 120, 20, 10) },
  },
  "pf1: contents are embedded, and reduced by a percentage and then an amount": {
    actor: character([
      item("container", {
        weight: { value: 2, reduction: { percent: 50, value: 3 } },
        items: { rope: thing(10, { quantity: 2 }) },
        currency: { gp: 100 },
      }),
    ]),
    expect: { load: 10, items: rows("depth", 0, 1, 1) },
  },
  "pf1: a container's stated capacity makes it a pack": {
    actor: character([9, 10].map((maxWeight) => thing(1, { maxWeight, inventoryItems: [thing(2)] }, "container"))),
    expect: { items: rows("equipment", true, true, false, false) },
  },
  "pf1: a fault inside a container gives its path": {
    actor: character([thing(1, { items: { anvil: thing("heavy") } }, "container")]),
    error: { code: "invalid-actor", path: "items[0].system.items.anvil.system.weight.value" },
  },
  "pf1: what it calls kinds": {
    actor: character([
      thing(1, { subType: "wondrous", slot: "head" }, "equipment"),
      thing(1, { subType: "clothing" }, "equipment"),
      thing(1, { subType: "reagent" }),
    ]),
    expect: { items: rows("kind", "helmet", "clothing", "spell-component") },
  },
  "pf1: drain, the race and active buffs change Strength": {
    actor: character(
      [
        changing("race", { target: "ability", subTarget: "str", formula: "4", modifier: "racial" }),
        changing("buff", bonus("str", 2, "morale"), { active: true }),
        changing("buff", bonus("str", 6, "size")),
        changing("equipment", bonus("str", 6, "enh"), { equipped: false }),
      ],
      { abilities: { str: { value: 13, drain: 1 } } },
    ),
    expect: { strength: "18" },
  },
  "pf1: of bonuses of one type the largest counts, and penalties add up": {
    actor: character([
      changing(
        "feat",
        [2, 4, -1, -2].map((amount) => bonus("str", amount, "enh")),
      ),
    ]),
    expect: { strength: "11" },
  },
  "pf1: a change that can't be worked out is a warning": {
    actor: character([{ ...changing("buff", bonus("str", "@item.level"), { active: true }), name: "Rage" }]),
    expect: { strength: "10", warnings: [{ code: "unread-effect", message: /Rage/ }] },
  },
  "pf1: bonuses to carrying change the limits and not the score": {
    actor: character([changing("feat", [bonus("carryStr", 2), bonus("carryMult", 1)])], {
      details: { carryCapacity: { bonus: { user: 1 }, multiplier: { base: 1, user: 1 } } },
    }),
    expect: { strength: "10", ...limits(150, 300, 450) },
  },
  "pf1: the race says who has four legs, unless the actor does": {
    actor: character([item("race", { quadruped: true })], {
      attributes: { quadruped: null },
      traits: { size: { base: "lg" } },
    }),
    expect: limits(99, 198, 300),
  },
  "pf1: changes to speed": {
    actor: character([changing("feat", bonus("landSpeed", 10)), thing(34)], {
      attributes: { speed: { land: { base: 20 } } },
    }),
    expect: { movement: 30, effects: { movement: 20 } },
  },
  "pf1: a creature with no Strength score": {
    actor: character([], { abilities: { str: { value: null } } }),
    error: { code: "invalid-actor", path: "system.abilities.str.value" },
  },
});
