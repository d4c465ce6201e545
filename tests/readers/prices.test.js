// A report has no prices, so each is seen as the value lost by dropping the only thing carried.
import assert from "node:assert/strict";
import { test } from "node:test";
import { suggestDrops } from "encumbrance";
import { actorOf, gear, item } from "./documents.js";

const cost = (value, currency) => ({ weight: 900, location: { state: "carried" }, cost: { value, currency } });

// The item, and its worth in gold. A platinum piece is 10 gold in 5e, and 5 in AD&D.
const PRICES = {
  dnd5e: [gear(900, { price: { value: 3, denomination: "pp" } }), 30],
  ars: [item("item", cost("3", "PP")), 15],
  adnd2e: [item("equipment", { ...cost(30, "sp"), location: "" }), 3],
  ose: [item("item", { weight: 9000, cost: 12 }), 12],
  pf1: [item("loot", { weight: { value: 900 }, price: 2.5, equipped: false }), 2.5],
  D35E: [item("loot", { weight: 900, carried: true, price: 40 }), 40],
};

for (const [system, [thing, gold]] of Object.entries(PRICES)) {
  test(`${system}: an item's price in gold`, () => {
    const options = { ruleset: "fullplate", override: { strength: 10 } };
    assert.equal(suggestDrops(actorOf(system, {}, [thing]), options).value, gold);
  });
}
