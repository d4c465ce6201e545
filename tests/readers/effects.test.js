import { test } from "node:test";
import { check, testCases } from "../expect.js";
import { actorOf, change, effect, gear, hero, item, named, rows, STRENGTH } from "./documents.js";

const under = (...changes) => hero([], { effects: changes.map((own) => effect(own)) });

// What each operation makes of Strength 10.
const OPERATIONS = [
  ["add", -3, "7"],
  ["add", "+2", "12"],
  ["multiply", 2, "20"],
  ["upgrade", 19, "19"],
  ["upgrade", 8, "10"],
  ["downgrade", 8, "8"],
  ["downgrade", 19, "10"],
  ["override", 3, "3"],
  ["add", -15, "0"],
];

test("an export's effects change Strength, as Foundry 13 stores them", () => {
  for (const [mode, value, strength] of OPERATIONS)
    check({ actor: under(change(STRENGTH, mode, value)), expect: { strength } });
});

test("an export's effects change Strength, as Foundry 14 stores them", () => {
  for (const [type, value, strength] of [...OPERATIONS, ["subtract", 4, "6"]]) {
    const effects = [{ name: "Charm", system: { changes: [{ key: STRENGTH, type, value }] } }];
    check({ actor: hero([], { effects }), expect: { strength } });
  }
});

const giant = (more) => effect(change(STRENGTH, "upgrade", 19), { _id: "giant", ...more });
const granting = (system, { type = "equipment", flags, ...more } = {}) => ({
  ...gear(1, { equipped: true, ...system }, type),
  effects: [giant(more)],
  flags,
});

const REACHES = {
  "a worn item's": [granting({}), true],
  "a feat's": [item("feat", {}, { effects: [giant()] }), true],
  "an attuned item's": [granting({ attunement: "required", attuned: true }), true],
  "an optionally attuned item's": [granting({ attunement: "optional", attuned: false }), true],
  "an unequipped potion's transferred": [
    granting({ equipped: false, type: { value: "potion" } }, { type: "consumable" }),
    true,
  ],
  "an unequipped wand's": [granting({ equipped: false, type: { value: "wand" } }, { type: "consumable" }), false],
  "an unworn item's": [granting({ equipped: false }), false],
  "an unattuned item's": [granting({ attunement: "required", attuned: false }), false],
  "an unattuned item's version 3.1": [granting({ attunement: 1 }), false],
  "an untransferred": [granting({}, { transfer: false }), false],
  "a disabled": [granting({}, { disabled: true }), false],
  "an expired": [granting({}, { duration: { expired: true } }), false],
  "an enchantment's": [{ ...granting({}), effects: [giant({ type: "enchantment" })] }, false],
  "a rider": [granting({}, { flags: { dnd5e: { riders: { effect: ["giant"] } } } }), false],
};

for (const [name, [source, reaches]] of Object.entries(REACHES)) {
  test(`dnd5e: ${name} effect ${reaches ? "applies" : "doesn't apply"}`, () => {
    check({ actor: hero([source]), expect: { strength: reaches ? "19" : "10" } });
  });
}

const limit = (key, mode, value) => change(`system.attributes.encumbrance.${key}`, mode, value);
const limits = (...ats) => ({ thresholds: rows("at", ...ats) });

testCases(
  {
    "effects apply in the order of their modes": {
      actor: under(change(STRENGTH, "upgrade", 19), change(STRENGTH, "add", 4), change(STRENGTH, "multiply", 2)),
      expect: { strength: "24" },
    },
    "a priority wins over that order": {
      actor: under(change(STRENGTH, "add", 2, 99), change(STRENGTH, "override", 19)),
      expect: { strength: "21" },
    },
    "prepared values include their effects": {
      actor: under(change(STRENGTH, "add", -3), limit("multipliers.overall", "add", 1)),
      options: { prepared: true },
      expect: { strength: "10", ...limits(50, 100, 150) },
    },
    "an override wins over effects": {
      actor: under(change(STRENGTH, "add", -3)),
      options: { override: { strength: 16 } },
      expect: { strength: "16" },
    },
    "an effect changes size": {
      actor: under(change("system.traits.size", "override", "lg")),
      expect: { size: "large", ...limits(100, 200, 300) },
    },
    "an effect gives Powerful Build": {
      actor: under(change("flags.dnd5e.powerfulBuild", "override", true)),
      expect: limits(100, 200, 300),
    },
    "adding 1 to a multiplier doubles the limits": {
      actor: under(limit("multipliers.overall", "add", 1)),
      expect: limits(100, 200, 300),
    },
    "bonuses come after multipliers, each for its own limit": {
      actor: under(
        limit("multipliers.maximum", "multiply", "(1 + 1)"),
        limit("bonuses.overall", "add", 10),
        limit("bonuses.encumbered", "add", 5),
      ),
      expect: limits(65, 110, 310),
    },
    "an effect that can't be worked out is a warning that names it": {
      actor: under(
        change(STRENGTH, "add", "1d4"),
        change(STRENGTH, "custom", 2),
        change("system.traits.size", "add", 1),
      ),
      expect: {
        strength: "10",
        size: "medium",
        warnings: [1, 0, 2].map((index) => ({ code: "unread-effect", path: `effects[${index}]`, message: /Charm/ })),
      },
    },
    "effects on other things are none of our business": {
      actor: under(change("system.attributes.ac.bonus", "add", "1d4")),
      expect: { warnings: [] },
    },
    "our own penalty in an export isn't taken twice": {
      actor: hero([gear(60)], {
        effects: [
          effect(change("system.attributes.movement.bonus", "add", -10), {
            flags: { encumbrance: { level: "moderate" } },
          }),
        ],
      }),
      expect: { movement: 30, effects: { movement: 20 } },
    },
  },
  { ruleset: "dnd5e-variant" },
);

test("an item's effect that Foundry copied to the actor counts once, as the copy says", () => {
  const bonus = (more) => effect(change(STRENGTH, "add", 2), more);
  const belt = named("belt", item("item", { weight: 1, location: { state: "equipped" } }, { effects: [bonus()] }));
  const origin = "Actor.hero.Item.belt";
  for (const [own, strength] of [
    [{ origin }, "12"],
    [{ origin, disabled: true }, "10"],
    [{ origin, name: "Surge" }, "14"],
    [{ origin: "Actor.hero.Item.potion" }, "14"],
  ]) {
    const actor = actorOf("ars", { abilities: { str: { value: 10 } } }, [belt], { effects: [bonus(own)] });
    check({ actor, expect: { strength } });
  }
});
