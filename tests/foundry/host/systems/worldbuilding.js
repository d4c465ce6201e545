import { makeBuilders } from "./common.js";

const attribute = (value) => ({ value, dtype: "Number" });

export const worldbuilding = {
  id: "worldbuilding",
  title: "Simple Worldbuilding",
  version: "0.8.2",
  legacySheet: true,
  sheetClass: "SimpleActorSheet",
  defaults: (documentName) =>
    ({ Actor: { attributes: {}, groups: {} }, Item: { quantity: 1, weight: 0, attributes: {}, groups: {} } })[
      documentName
    ],
  build: makeBuilders({
    // The system has none of these fields; a table makes them up. `strength: null` leaves it out.
    actor: ({ strength, speed, coins }) => ({
      "system.attributes": {
        ...(strength !== null && { str: attribute(strength) }),
        ...(speed && { speed: attribute(speed) }),
        ...(coins && { coins: attribute(coins) }),
      },
    }),
    item: ({ weight, quantity }) => ({ type: "item", system: { weight, quantity } }),
  }),
};
