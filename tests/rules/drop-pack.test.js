import { testCases } from "../expect.js";

// 25 lb of Equipment, which is no load at Strength 10, and 60 lb in all, which is a moderate one.
const items = [
  { weight: 25, kind: "armor" },
  { weight: 2, contents: [{ weight: 33 }] },
];
const walker = (fields) => ({ strength: 10, items, ...fields });
const fighter = (fields) => walker({ inCombat: true, ...fields });

const BOTH = { inventory: { load: 60, level: "moderate" }, equipment: { load: 25, level: "none" } };
const DOWN = { ...BOTH, basis: "equipment", load: 25, level: "none", dropPack: null };
const on = (dropPack) => ({ ...BOTH, basis: "inventory", load: 60, level: "moderate", dropPack });

testCases({
  "the pack is on outside a fight": { actor: walker(), expect: on(null) },
  "the pack can be dropped outside a fight": { actor: walker({ pack: "dropped" }), expect: DOWN },
  "the pack goes down when a fight starts": { actor: fighter(), expect: DOWN },
  "someone unwilling keeps it, and may drop it freely": {
    actor: fighter({ pack: "kept" }),
    expect: on({ action: "free", allowed: true }),
  },
  "someone surprised must wait for their turn": {
    actor: fighter({ surprised: true }),
    expect: on({ action: "move", allowed: false }),
  },
  "on their turn it takes a Move Action": {
    actor: fighter({ surprised: true, ownTurn: true }),
    expect: on({ action: "move", allowed: true }),
  },
  "someone surprised has dropped it": { actor: fighter({ surprised: true, pack: "dropped" }), expect: DOWN },
  "surprise means nothing outside a fight": { actor: walker({ surprised: true }), expect: on(null) },
  "the situation can be an override": { actor: walker(), options: { override: { inCombat: true } }, expect: DOWN },
  "someone with no Equipment keeps the load in a fight": {
    actor: fighter({ items: [{ weight: 60 }, { weight: 3, kind: "weapon", carried: false }] }),
    expect: { basis: "inventory", level: "moderate", warnings: [{ code: "no-equipment" }] },
  },
  "someone with no Equipment can still drop everything": {
    actor: fighter({ items: [{ weight: 60 }], pack: "dropped" }),
    expect: { basis: "equipment", load: 0, warnings: [] },
  },
  "loose coins go down with the pack, and an extra load stays": {
    actor: fighter({ coins: 500, extraLoad: 20 }),
    expect: { load: 45, inventory: { load: 90 } },
  },
  "other rule sets keep the pack on in a fight": {
    actor: fighter(),
    options: { ruleset: "wsg" },
    expect: { basis: "inventory", load: 600, dropPack: null },
  },
  "a dropped pack is down under any rule set": {
    actor: fighter({ pack: "dropped" }),
    options: { ruleset: "d20" },
    expect: { basis: "equipment", load: 25, dropPack: null },
  },
});
