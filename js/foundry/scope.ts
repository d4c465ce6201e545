import { flagOf, valueAt } from "./module.js";
import { canRead } from "./rules.js";
import { setting } from "./settings.js";
import { gameSystem } from "./system.js";

const CHARACTERS = ["character", "player", "pc"];
const STORES = ["loot", "party", "_template"];

function isLootPile(actor: Actor): boolean {
  const isPile = (document: object | null) => document && valueAt(document, "flags.item-piles.data.enabled");
  const type = actor.type.toLowerCase();
  return Boolean(
    STORES.includes(type) ||
      gameSystem().stores?.includes(type) ||
      isPile(actor) ||
      isPile(actor.token) ||
      /loot|merchant/i.test(String(valueAt(actor, "flags.core.sheetClass"))),
  );
}

export const isCharacter = (actor: Actor): boolean => CHARACTERS.includes(actor.type.toLowerCase());

/** Whether this actor gets a badge. */
export function isTracked(actor: Actor): boolean {
  const scope = setting("scope");
  if (scope === "nobody" || actor.pack || flagOf(actor, "ignore") || !canRead() || isLootPile(actor)) return false;
  return scope === "all" || isCharacter(actor) || actor.hasPlayerOwner;
}

/** The actors that exist only in these tokens. */
export const unlinkedActors = (tokens: Iterable<TokenDocument>): Actor[] =>
  [...tokens].flatMap((token) => (!token.actorLink && token.actor ? [token.actor] : []));

/** Every actor in the world, the unlinked tokens' last. */
export const everyActor = (): Actor[] => [
  ...game.actors,
  ...game.scenes.contents.flatMap((scene) => unlinkedActors(scene.tokens)),
];
