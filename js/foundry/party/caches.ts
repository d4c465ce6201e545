// What is left behind goes to a cache: an actor for each scene, which every player may take from.
import { t } from "../../words/translate.js";
import { flagOf, iconPath, MODULE, OWNER } from "../module.js";
import { countAt, purseOf, stowage } from "../moving/stock.js";

/** Its id is the scene's, so that two GMs can't start two. */
export function cacheHere() {
  const { id, navName, name } = canvas.scene ?? {};
  const _id = id ?? "encumbranceCache";
  const data = {
    _id,
    name: game.actors.get(_id)?.name ?? (name ? t("Apply.cache", { place: navName || name }) : t("Apply.cacheNowhere")),
    type: stowage()?.cacheType,
    img: iconPath("pack"),
    ownership: { default: OWNER },
    prototypeToken: { actorLink: true },
    flags: { [MODULE]: { cache: true } },
  };
  return { uuid: `Actor.${_id}`, data };
}

const holdsAnything = (actor: Actor) =>
  actor.items.size > 0 || Object.values(purseOf(stowage())).some((path) => countAt(actor._source, path) > 0);

export const stockedCaches = (): Actor[] =>
  game.actors.filter((actor) => Boolean(flagOf(actor, "cache")) && actor.isOwner && holdsAnything(actor));
