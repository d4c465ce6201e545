import { makeBuilders } from "./common.js";

/** A system whose field names no reader knows. */
export const unknown = {
  id: "homebrew",
  title: "Homebrew",
  version: "1.0.0",
  dataModels: true,
  sheetClass: "HomebrewSheet",
  prepareDerived({ system }) {
    if (system.pace) system.pace.sprint = system.pace.walk * 2;
  },
  build: makeBuilders({
    actor: ({ strength, speed = 30, coins }) => ({
      system: { "stats.might": strength, "pace.walk": speed, purse: coins },
    }),
    item: ({ weight, quantity, equipped, container }) => ({
      type: "thing",
      system: { mass: weight, count: quantity, worn: equipped, inside: container },
    }),
  }),
};
