import { expandObject } from "../common/objects.js";
import { built, makeBuilders, number, registerSettings, sum } from "./common.js";

const CHARACTER = expandObject({
  "scores.str.value": 10,
  "movement.base": 120,
  "config.movementAuto": true,
  "encumbrance.max": 1600,
  "thac0.mod": { melee: 0, missile: 0 },
  "ac.mod": 0,
  "aac.mod": 0,
  "initiative.mod": 0,
  saves: Object.fromEntries(["death", "wand", "paralysis", "breath", "spell"].map((save) => [save, { value: 14 }])),
});
const STEPS = [
  [1, 0],
  [1 / 2, 0.25],
  [3 / 8, 0.5],
  [1 / 4, 0.75],
];

function load(items, option) {
  const isGear = ({ type, system }) => type === "item" && !system.treasure;
  const counted = items.filter(
    (item) => option === "complete" || (option === "basic" ? item.system.treasure : !isGear(item)),
  );
  const weight = sum(
    counted,
    ({ type, system }) => number(system.weight) * (type === "item" ? number(system.quantity?.value) : 1),
  );
  return weight + (option === "detailed" && items.some(isGear) ? 80 : 0);
}

export const ose = {
  id: "ose",
  title: "Old-School Essentials",
  version: "2.2.2",
  dataModels: true,
  legacySheet: true,
  sheetClass: "OseActorSheetCharacter",
  defaults: (documentName, type) => (documentName === "Actor" && type === "character" ? CHARACTER : undefined),
  load: () =>
    Hooks.once("init", () => registerSettings("ose", { encumbranceOption: "detailed", significantTreasure: 800 })),
  prepareDerived({ type, system, items }) {
    if (type !== "character") return;
    const option = game.settings.get("ose", "encumbranceOption");
    const { encumbrance, movement } = system;
    encumbrance.value = load(items, option);
    if (system.config.movementAuto && option !== "disabled")
      movement.base *= STEPS.find(([share]) => encumbrance.value > share * encumbrance.max)?.[1] ?? 1;
    Object.assign(movement, { encounter: movement.base / 3, overland: movement.base / 5 });
  },
  build: makeBuilders({
    actor({ strength, speed = 120, coins, items }) {
      const gold = built(
        { name: "Gold coins", type: "item", system: { treasure: true, weight: 1, cost: 1, "quantity.value": coins } },
        {},
      );
      return {
        items: coins ? [...items, gold] : items,
        system: { "scores.str.value": strength, "movement.base": speed },
      };
    },
    item: ({ weight, quantity, equipped, container }) => ({
      type: "item",
      system: { weight, "quantity.value": quantity, equipped, treasure: false, containerId: container ?? "" },
    }),
  }),
};
