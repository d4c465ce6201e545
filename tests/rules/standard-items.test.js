import { test } from "node:test";
import { check, testCases } from "../expect.js";

// The Dungeon Masters Guide's Appendix O, by gold pieces. Where it gives a range, this is the lower end.
const VALUES = {
  1: "purse gem small-jewelry",
  2: "tinderbox cord",
  3: "belt",
  5: "small-belt-pouch small-sack empty-waterskin candle mirror",
  7: "empty-flask",
  10: "large-belt-pouch hand-tool spike",
  20: "backpack large-sack full-flask saddle-blanket",
  25: "leather-scroll-case worn-robe worn-cloak holy-water potion torch",
  30: "quiver leather-wand-case soft-boots clothes",
  45: "helm",
  50: "bone-scroll-case folded-robe folded-cloak short-bow composite-short-bow light-crossbow full-waterskin caltrop horn large-jewelry tapestry",
  60: "bone-wand-case hard-boots bottle flagon lantern rod",
  75: "rope iron-rations",
  80: "wand-box composite-long-bow heavy-crossbow",
  100: "small-wooden-chest great-helm long-bow grapnel pole staff",
  150: "saddlebag crystal-ball",
  200: "small-iron-chest standard-rations book",
  250: "light-saddle",
  350: "musical-instrument",
  500: "large-wooden-chest heavy-saddle",
  1000: "large-iron-chest",
};

test("the value of every standard item", () => {
  const options = { ruleset: { extends: "wsg", exemptions: false } };
  for (const [gold, names] of Object.entries(VALUES)) {
    for (const standard of names.split(" ")) {
      const expect = { items: [{ name: standard, load: Number(gold) }], warnings: [] };
      check({ actor: { strength: 10, items: [{ standard }] }, options, expect });
    }
  }
});

const holding = (...items) => ({ strength: 10, items });

testCases(
  {
    "a standard value is for one piece": {
      actor: holding({ standard: "Iron Rations", quantity: 3 }),
      expect: { load: 225 },
    },
    "a standard value wins over the weight where bulk counts": {
      actor: holding({ standard: "pole", weight: 4 }),
      expect: { load: 100 },
    },
    "the GM's value wins over the standard one": {
      actor: holding({ standard: "pole", encumbrance: "60 gp" }),
      expect: { load: 60 },
    },
    "elsewhere a standard value is only the missing weight": {
      actor: holding({ standard: "pole", weight: 4 }, { standard: "rope" }),
      options: { ruleset: "fullplate" },
      expect: { items: [{ load: 4 }, { load: 7.5 }], warnings: [] },
    },
    "a standard item supplies its kind": {
      actor: holding(
        { weight: 30, kind: "armor" },
        { standard: "helm" },
        { standard: "clothes" },
        { standard: "long-bow" },
      ),
      expect: { load: 400, equipment: { load: 400 } },
    },
    "a standard item's kind can be overruled": {
      actor: holding({ standard: "clothes", kind: "gear" }),
      expect: { load: 30 },
    },
    "an unknown standard item": {
      actor: holding({ standard: "ladder" }),
      error: { code: "invalid-actor", path: "items[0].standard", message: /ladder.*rope/ },
    },
  },
  { ruleset: "wsg" },
);
