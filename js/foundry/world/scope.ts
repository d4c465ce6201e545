import { gameSystem } from "../game-system/system.js";
import { hasTakenOver, isSystemStatus } from "../game-system/tracking.js";
import { flagOf, MODULE, OWNER, valueAt } from "../module.js";
import { isLinked } from "../party/links.js";
import { canRead, hasRules } from "./rules.js";
import { setting } from "./settings.js";

export const CHARACTERS = ["character", "player", "pc", "traveller"];
const STORES = ["loot", "party", "_template"];

export function isLootPile(actor: Actor): boolean {
  const isPile = (document: object | null) => document && valueAt(document, "flags.item-piles.data.enabled");
  const type = actor.type.toLowerCase();
  return Boolean(
    STORES.includes(type) ||
      flagOf(actor, "cache") ||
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
  if (scope === "nobody" || actor.pack || flagOf(actor, "ignore") || !canRead() || !hasRules() || isLootPile(actor))
    return false;
  return (
    scope === "all" ||
    isCharacter(actor) ||
    actor.hasPlayerOwner ||
    flagOf(actor, "inParty") === true ||
    isLinked(actor)
  );
}

/** The actors that exist only in these tokens. */
export const unlinkedActors = (tokens: Iterable<TokenDocument>): Actor[] =>
  [...tokens].flatMap((token) => (!token.actorLink && token.actor ? [token.actor] : []));

/**
 * Foundry 14 builds an unlinked token's actor only when it is asked for, which for all of a big world's monsters would
 * stall the page. So one that isn't built is left alone, unless its stored data says that it may wear a badge.
 */
export function isWatched(token: TokenDocument): boolean {
  if (!valueAt(token, "isLazyDelta")) return true;
  const base = token.baseActor;
  if (!base) return false;
  const own = (path: string) => valueAt(token._source, `delta.${path}`);
  return (
    isTracked(base) ||
    (own("type") ?? base.type) !== base.type ||
    Object.values(own("ownership") ?? {}).includes(OWNER) ||
    own(`flags.${MODULE}`) !== undefined ||
    [...Object.values(own("effects") ?? []), ...Object.values(own("items") ?? [])].some(
      (effect) => flagOf(effect, "role") || (hasTakenOver() && isSystemStatus(effect)),
    )
  );
}

const actorsWith = (wanted: (token: TokenDocument) => boolean): Actor[] => [
  ...game.actors,
  ...game.scenes.contents.flatMap((scene) => unlinkedActors(scene.tokens.filter(wanted))),
];

/** Every actor in the world, the unlinked tokens' last. */
export const everyActor = (): Actor[] => actorsWith(() => true);

/** Those of them that may need a badge put on or taken off. */
export const watchedActors = (): Actor[] => actorsWith(isWatched);
