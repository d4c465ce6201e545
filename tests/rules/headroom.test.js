import { test } from "node:test";
import { computeEncumbrance, listRulesets } from "encumbrance";
import { check, testCases } from "../expect.js";
import { carrying } from "./tables.js";

testCases({
  "the coins stop short of a level that begins at its number": {
    actor: carrying(50),
    expect: { headroom: { load: 9, coins: 449, label: "Moderate" } },
  },
  "the coins reach a limit that a level begins above": {
    actor: carrying(40),
    options: { ruleset: "wsg" },
    expect: { headroom: { load: 300, coins: 300 } },
  },
  "there is no room exactly on such a limit": {
    actor: carrying(35),
    options: { ruleset: "wsg" },
    expect: { level: "light", headroom: { load: 0, coins: 0 } },
  },
  "the coins that 5e rounds away fit too": {
    actor: carrying(149),
    options: { ruleset: "dnd5e" },
    expect: { headroom: { load: 1, coins: 52 } },
  },
  "the coins allow for the exemption that they end": {
    actor: { strength: 10, items: [{ weight: 2, kind: "small-item" }] },
    options: { ruleset: "wsg" },
    expect: { load: 0, headroom: { load: 90, coins: 69 } },
  },
  "the room is that of the load in force": {
    actor: { strength: 10, inCombat: true, items: [{ weight: 30, kind: "armor" }, { weight: 40 }] },
    expect: { headroom: { load: 11, coins: 549 } },
  },
  "the room is in the report's unit, and the coins are the same": {
    actor: carrying(50),
    options: { unit: "gp" },
    expect: { headroom: { load: 90, coins: 449 } },
  },
  "there is no room past the last threshold": { actor: carrying(97), expect: { headroom: null } },
});

for (const { id: ruleset } of listRulesets()) {
  test(`${ruleset}: the coins that fit keep the level, and one more doesn't`, () => {
    for (const weight of [0, 7.77, 41.013, 66.6]) {
      const actor = { strength: 11, items: [{ weight, kind: "treasure" }] };
      const { level, headroom, thresholds } = computeEncumbrance(actor, { ruleset });
      const next = thresholds[thresholds.findIndex((threshold) => threshold.level === level) + 1].level;
      check({ actor: { ...actor, coins: headroom.coins }, options: { ruleset }, expect: { level } });
      check({ actor: { ...actor, coins: headroom.coins + 1 }, options: { ruleset }, expect: { level: next } });
    }
  });
}
