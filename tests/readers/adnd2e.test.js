import { testCases } from "../expect.js";
import { actorOf, change, effect, item, named, rows } from "./documents.js";

const character = (items, str = { score: 10 }, system = {}, more = {}) =>
  actorOf("adnd2e", { abilities: { str }, ...system }, items, more);
const thing = (weight, more, type = "equipment") => item(type, { weight, quantity: 1, location: "", ...more });
const halfling = (more) => item("race", { raceId: "halfling", size: "small", baseMovement: 6, ...more });

testCases({
  "adnd2e: exceptional Strength, and a human's speed with no race": {
    actor: character([], { score: 18, exceptional: 60 }, { attributes: { movement: { base: 0, current: 0 } } }),
    expect: { ruleset: "adnd2e", strength: "18/60", size: "medium", movement: 12 },
  },
  "adnd2e: the race gives size, speed and an adjustment": {
    actor: character([halfling({ subrace: { abilityAdjustments: null } })], { score: 14, exceptional: null }),
    expect: { strength: "13", size: "small", movement: 6 },
  },
  "adnd2e: a subrace's adjustments replace its race's": {
    actor: character([halfling({ subrace: { abilityAdjustments: { str: 0, con: 1 } } })], { score: 14 }),
    expect: { strength: "14" },
  },
  "adnd2e: effects come after the race": {
    actor: character(
      [halfling()],
      { score: 14 },
      {},
      { effects: [effect(change("system.abilities.str.score", "override", 19))] },
    ),
    expect: { strength: "19" },
  },
  "adnd2e: an effect gives a percentile to someone who has none": {
    actor: character(
      [],
      { score: 18, exceptional: null },
      {},
      { effects: [effect(change("system.abilities.str.exceptional", "override", 100))] },
    ),
    expect: { strength: "18/00" },
  },
  "adnd2e: weapons, ammunition and coins": {
    actor: character(
      [thing(4, {}, "weapon"), thing(0.1, { quantity: 20 }, "ammo"), thing(20)],
      { score: 10 },
      { currency: { gp: 100 } },
    ),
    expect: { load: 28, equipment: { load: 6 } },
  },
  "adnd2e: magical armour, but not a magical shield": {
    actor: character([false, true].map((isShield) => thing(10, { isShield, equipped: true, magicBonus: 1 }, "armor"))),
    expect: { items: rows("load", 0, 10) },
  },
  "adnd2e: a container lightens only what is directly in it": {
    actor: character([
      named("holding", thing(15, { container: true, contentsWeightMultiplier: 0 })),
      named("sack", thing(1, { container: true, contentsWeightMultiplier: 1, location: "holding" })),
      thing(7, { container: false, location: "sack" }),
    ]),
    expect: { items: rows("load", 15, 0, 7) },
  },
  "adnd2e: what is no longer a container lightens nothing": {
    actor: character([
      named("rag", thing(1, { container: false, contentsWeightMultiplier: 0 })),
      thing(7, { location: "rag" }),
    ]),
    expect: { load: 8 },
  },
  "adnd2e: a creature has no Strength": {
    actor: actorOf("adnd2e", {}, [], { type: "creature" }),
    error: { code: "invalid-actor", path: "system.abilities.str.score" },
  },
});
