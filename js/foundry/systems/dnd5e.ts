import { add, override } from "../changes.js";
import type { GameSystem } from "../system.js";
import { systemSetting } from "../system-settings.js";

// Version 6 redirects each of version 5's keys.
const SPEED = "system.attributes.movement";
const STATUSES = ["encumbered", "heavilyEncumbered", "exceedingCarryingCapacity"];
const stop = (...modes: string[]) => modes.map((mode) => override(`${SPEED}.${mode}`, 0));

export default {
  ids: ["dnd5e"],
  ruleset: () =>
    `dnd5e${systemSetting("encumbrance") === "variant" ? "-variant" : ""}${systemSetting("metricWeightUnits") ? "-metric" : ""}`,
  coins: () => (systemSetting("currencyWeight") === false ? { weightlessCoins: true } : undefined),
  stores: ["group", "encounter"],
  slow: (_actor, { level, change, canMove }) => [
    ...(canMove ? [add(`${SPEED}.bonus`, change)] : stop("walk")),
    ...(canMove && level !== "overloaded" ? [] : stop("fly", "swim", "climb", "burrow")),
  ],
  keys: {
    attack: ["mwak", "rwak", "msak", "rsak"].map((kind) => `system.bonuses.${kind}.attack`),
    damage: ["mwak", "rwak"].map((kind) => `system.bonuses.${kind}.damage`),
    armorClass: ["system.attributes.ac.bonus"],
    reflex: ["system.abilities.dex.bonuses.save"],
    physicalSkills: ["acr", "ath", "slt", "ste"].map((skill) => `system.skills.${skill}.bonuses.check`),
    disadvantage: ["str", "dex", "con"].flatMap((ability) =>
      ["check", "save"].map((roll) => `system.abilities.${ability}.${roll}.roll.mode`),
    ),
  },
  editsStoredValues: true,
  remainders: { disadvantage: "Badge.disadvantageOnAttacks" },
  // Its statuses slow an actor even with its tracking off.
  automation: (actor) =>
    systemSetting("encumbrance") !== "none" || STATUSES.some((id) => actor.statuses.has(id))
      ? { badge: true, penalties: ["movement"] }
      : undefined,
  tracking: { setting: "encumbrance", off: "none", statuses: STATUSES },
} satisfies GameSystem;
