import { test } from "node:test";
import { check, testCases } from "../expect.js";
import { actorOf, item, named, rows } from "./documents.js";

const character = (items, str = { total: 10 }, system = {}) =>
  actorOf("D35E", { abilities: { str }, ...system }, items);
const thing = (weight, more, type = "loot") => item(type, { weight, quantity: 1, carried: true, ...more });
const moving = (level, total) => ({ attributes: { encumbrance: { level }, speed: { land: { base: 30, total } } } });

testCases({
  "D35E: the stored total, less damage": {
    actor: character([], { value: 12, total: 16, damage: 2 }),
    expect: { ruleset: "d20", strength: "14" },
  },
  "D35E: the carrying bonus and multiplier, the actual size and four legs": {
    actor: character(
      [],
      { total: 10, carryBonus: 3, carryMultiplier: 2 },
      {
        traits: { size: "med", actualSize: "lg" },
        attributes: { quadruped: true },
      },
    ),
    expect: { size: "large", thresholds: rows("at", 300, 600, 900) },
  },
  "D35E: a load on a limit is in the lighter band, as the book has it": {
    actor: character([thing(33)]),
    expect: { level: "none" },
  },
  "D35E: coins, but not the weightless ones": {
    actor: character(
      [thing(2, { quantity: 3 }, "valuable"), item("feat", { weight: 9 })],
      { total: 10 },
      {
        currency: { gp: 100 },
        altCurrency: { gp: 5000 },
      },
    ),
    expect: { load: 8 },
  },
  "D35E: what isn't carried, or is weightless while worn": {
    actor: character([
      thing(9, { carried: false }),
      ...[true, false].map((equipped) => thing(4, { equipped, equippedWeightless: true }, "equipment")),
    ]),
    expect: { items: rows("load", 0, 0, 4) },
  },
  "D35E: a bag of holding": {
    actor: character([
      named("bag", thing(15, { subType: "container", bagOfHoldingLike: true })),
      thing(200, { containerId: "bag", containerWeightless: true }),
      thing(3, { containerId: "none" }),
    ]),
    expect: { load: 18, items: rows("depth", 0, 1, 0) },
  },
  "D35E: what it calls kinds": {
    actor: character(
      [{ equipmentType: "armor" }, { equipmentType: "shield" }, { equipmentSubtype: "clothing" }, { slot: "head" }].map(
        (marks) => thing(1, { equipmentType: "misc", ...marks }, "equipment"),
      ),
    ),
    expect: { items: rows("kind", "armor", "shield", "clothing", "helmet") },
  },
  "D35E: the stored speed has feats in it": {
    actor: character([], { total: 10 }, moving(0, 40)),
    expect: { movement: 40 },
  },
  "D35E: a speed that the system has cut isn't cut again": {
    actor: character([thing(50)], { total: 10 }, moving(1, 20)),
    expect: { effects: { movement: 20 } },
  },
});

test("a container's stated capacity says whether it is a pack", () => {
  for (const [capacity, load] of [
    [60, 0],
    [5, 2],
    [0, 2],
  ]) {
    const bag = item("loot", { subType: "container", weight: 2, carried: true, capacity });
    check({ actor: actorOf("D35E", { abilities: { str: { total: 10 } } }, [bag]), expect: { equipment: { load } } });
  }
});
