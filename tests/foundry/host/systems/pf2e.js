import { makeBuilders, replaceRegistry, statusEntries } from "./common.js";

export const pf2e = {
  id: "pf2e",
  title: "Pathfinder Second Edition",
  version: "8.0.0",
  legacySheet: true,
  sheetClass: "CharacterSheetPF2e",
  load: () => Hooks.once("init", () => replaceRegistry(statusEntries(["dead", "encumbered", "fatigued"]))),
  // The refusal is silent: the create resolves to nothing.
  allowCreate: (document) => document.documentName !== "ActiveEffect" || document.statuses.has("dead"),
  build: makeBuilders({
    actor: ({ strength }) => ({ "system.abilities.str.mod": Math.floor((strength - 10) / 2) }),
    item: ({ weight, quantity, equipped, container }) => ({
      type: "equipment",
      system: {
        "bulk.value": weight,
        quantity,
        "equipped.carryType": equipped ? "held" : "worn",
        containerId: container,
      },
    }),
  }),
};
