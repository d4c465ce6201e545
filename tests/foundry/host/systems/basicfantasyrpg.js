import { makeBuilders } from "./common.js";

/** It totals weights only on its sheet, and has no thresholds or penalties. */
export const basicfantasyrpg = {
  id: "basicfantasyrpg",
  title: "Basic Fantasy RPG",
  version: "r15",
  legacySheet: true,
  sheetClass: "BasicFantasyRPGActorSheet",
  defaults: (documentName) =>
    documentName === "Actor" ? { attackBonus: { value: 1 }, armorClass: { value: 11 } } : undefined,
  build: makeBuilders({
    actor: ({ strength, speed = 40, coins }) => ({
      system: { "abilities.str.value": strength, "move.value": speed, "money.gp.value": coins },
    }),
    item: ({ weight, quantity }) => ({ type: "item", system: { "weight.value": weight, "quantity.value": quantity } }),
  }),
};
