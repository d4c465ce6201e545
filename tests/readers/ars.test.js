import { test } from "node:test";
import { check, testCases } from "../expect.js";
import { actorOf, change, effect, item, named, rows, STRENGTH } from "./documents.js";

const character = (items, system, more) =>
  actorOf("ars", { abilities: { str: { value: 10, percent: 0 } }, ...system }, items, more);
const thing = (type, weight, state = "carried", more = {}) =>
  item(type, { weight, quantity: 1, location: { state }, ...more });
const listing = (...ids) => ({ itemList: ids.map((id) => ({ id })) });

test("ars: a percentile counts only at 18", () => {
  for (const [value, percent, strength] of [
    [18, 100, "18/00"],
    ["18", "7", "18/07"],
    [18, 0, "18"],
    [15, 80, "15"],
  ]) {
    check({ actor: character([], { abilities: { str: { value, percent } } }), expect: { strength } });
  }
});

testCases({
  "ars: size, speed, and numbers as text": {
    actor: character([thing("weapon", "4", "equipped", { quantity: "2" }), thing("item", "31")], {
      attributes: { size: "small", movement: { value: 12 } },
      currency: { gp: "100", sp: "" },
    }),
    expect: { ruleset: "adnd2e", size: "small", load: 41, equipment: { load: 8 }, effects: { movement: 8 } },
  },
  "ars: under its old id the default is OSRIC": {
    actor: character(
      [thing("item", 36)],
      { attributes: { movement: { value: 120 } } },
      { _stats: { systemId: "osric" } },
    ),
    expect: { ruleset: "osric", effects: { movement: 90 } },
  },
  "ars: a monster's speed is the number that its text begins with": {
    actor: character([], { movement: "9, Fl 24 (C)" }, { type: "npc" }),
    expect: { movement: 9 },
  },
  "ars: a monster's own speed wins over a character's field": {
    actor: character([], { movement: "9", attributes: { movement: { value: 12 } } }, { type: "npc" }),
    expect: { movement: 9 },
  },
  "ars: scrolls are weighed, and spells and skills aren't": {
    actor: character([
      thing("spell", 1, "carried", { attributes: { type: "Scroll" } }),
      thing("spell", 9),
      thing("skill", 9),
      thing("potion", 2),
    ]),
    expect: {
      items: [
        { load: 1, equipment: false },
        { load: 2, equipment: true },
      ],
    },
  },
  "ars: text that is no number is 0, with a warning": {
    actor: character([thing("item", "*")]),
    expect: { load: 0, warnings: [{ code: "unread-value", path: "items[0].system.weight" }] },
  },
  "ars: a container lists its contents, which say for themselves whether they are carried": {
    actor: character([
      named("rope", thing("item", 20)),
      named("tent", thing("item", 50, "nocarried")),
      named("chest", thing("container", 25, "nocarried", listing("rope", "tent", "gone"))),
    ]),
    expect: { load: 20, items: rows("depth", 0, 1, 1) },
  },
  "ars: a container's reduction": {
    actor: character([
      named("bag", thing("container", 15, "carried", { ...listing("idol"), capacity: { weightreduction: 75 } })),
      named("idol", thing("item", 40)),
    ]),
    expect: { load: 25 },
  },
  "ars: coins as items weigh what the rule set says, and an empty state is carried": {
    actor: character(
      ["carried", "", "nocarried"].map((state) =>
        thing("currency", 0, state, { quantity: 100, cost: { currency: "SP" } }),
      ),
    ),
    expect: { items: rows("load", 2, 2, 0), warnings: [] },
  },
  "ars: of other items, only the equipped and the carried count": {
    actor: character([thing("item", 20, "")]),
    expect: { load: 0 },
  },
  "ars: what it calls kinds": {
    actor: character([
      ...["Armor", "Shield", "ring"].map((type) => thing("armor", 1, "equipped", { protection: { type } })),
      ...["Clothing", "Gem"].map((type) => thing("item", 1, "carried", { attributes: { type } })),
    ]),
    expect: { items: rows("kind", "armor", "shield", "gear", "clothing", "treasure") },
  },
  "ars: magical armour": {
    actor: character([thing("armor", 50, "equipped", { protection: { type: "armor" }, attributes: { magic: true } })]),
    expect: { load: 0 },
  },
  "ars: only equipped gauntlets give their Strength": {
    actor: character([
      {
        ...thing("item", 1, "equipped"),
        effects: [effect([change(STRENGTH, "override", 18), change("system.abilities.str.percent", "override", 100)])],
      },
      { ...thing("item", 1), effects: [effect(change(STRENGTH, "override", 23))] },
    ]),
    expect: { strength: "18/00" },
  },
});
