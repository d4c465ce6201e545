// What stays on when the pack goes down, and the GM's rulings, in any Foundry document.
import { testCases } from "../expect.js";
import { bag, gear, hero, rows, ruled } from "./documents.js";

const equipment = (...flags) => ({ items: rows("equipment", ...flags) });
const consumable = (value, more) => gear(1, { type: { value }, ...more }, "consumable");

testCases(
  {
    "loose weapons, ammunition and potions are at hand": {
      actor: hero([
        gear(2, { equipped: false }, "weapon"),
        consumable("ammo"),
        consumable("potion"),
        consumable("food"),
      ]),
      expect: equipment(true, true, true, false),
    },
    "armour is Equipment only when it is worn": {
      actor: hero([true, false].map((equipped) => gear(20, { equipped, type: { value: "heavy" } }, "equipment"))),
      expect: equipment(true, false),
    },
    "a worn pack goes down with all in it that isn't marked": {
      actor: hero([
        bag("pack", 5, 10, { equipped: true }),
        gear(2, { container: "pack" }, "weapon"),
        consumable("potion", { container: "pack" }),
        bag("pouch", 1, 6, { container: "pack", equipped: true }),
        gear(2, { container: "pack", equipped: true }, "weapon"),
      ]),
      expect: equipment(false, false, false, false, true),
    },
    "a pouch stays on with all in it, however full": {
      actor: hero([bag("pouch", 1, 9.9, { currency: { gp: 50 } }), gear(12, { container: "pouch" })]),
      expect: { equipment: { load: 14 } },
    },
    "with no capacity in weight, the contents decide": {
      actor: hero([
        bag("quiver", 1, null),
        gear(9.9, { container: "quiver" }),
        bag("sack", 1, null, { capacity: { type: "items", value: 5 } }),
        gear(10, { container: "sack" }),
      ]),
      expect: equipment(true, true, false, false),
    },
    "contents are weighed after their reduction": {
      actor: hero([bag("hole", 1, null, { properties: ["weightlessContents"] }), gear(900, { container: "hole" })]),
      expect: equipment(true, true),
    },
    "loose coins are in the pack": { actor: hero([], { system: { currency: { gp: 5 } } }), expect: equipment(false) },
    "a flag decides, for a container's contents too": {
      actor: hero([
        ruled({ equipment: false }, gear(2, { equipped: true }, "weapon")),
        ruled({ equipment: true }, bag("pack", 5, 30)),
        gear(1, { container: "pack" }),
        ruled({ equipment: false }, gear(1, { container: "pack" })),
      ]),
      expect: equipment(false, true, true, false),
    },
    "flags give an item's kind, bulk and value, and leave it at home": {
      actor: hero(
        [
          { kind: "clothing" },
          { bulk: "bulky" },
          { encumbrance: "75 gp" },
          { standard: "pole" },
          { carried: false },
          { bulk: "" },
        ].map((flags) => ruled(flags, gear(3))),
      ),
      options: { ruleset: "wsg" },
      expect: { items: rows("load", 0, 60, 75, 100, 0, 30) },
    },
    "a fault in a flag gives its path": {
      actor: hero([ruled({ bulk: "awkward" }, gear(3))]),
      error: { code: "invalid-actor", path: "items[0].flags.encumbrance.bulk" },
    },
    "an actor's flags drop the pack and give Fatigue": {
      actor: ruled({ pack: "dropped", fatigue: 1, ignore: false }, hero([gear(70), gear(3, {}, "weapon")])),
      expect: { load: 3, level: "light" },
    },
    "an override wins over an actor's flags": {
      actor: ruled({ pack: "dropped" }, hero([gear(70)])),
      options: { override: { pack: "kept" } },
      expect: { load: 70 },
    },
  },
  { ruleset: "fullplate" },
);
