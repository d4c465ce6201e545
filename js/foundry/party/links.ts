// Who carries whom, who pulls which cart, and who shares a load. Each link is a flag with uuids, on the one who is
// carried, the cart, or the item.
import { LINK_FIELDS, type LinkKind } from "../../party.js";
import { actorAt, MODULE, valueAt } from "../module.js";

/** An actor's stored data. An unlinked token has only its own, or every porter would ride the one horse. */
const ownData = (actor: Actor): object => Object(actor.token ? valueAt(actor.token._source, "delta") : actor._source);

const uuidsAt = (data: object, flag: string) =>
  [valueAt(data, `flags.${MODULE}.${flag}`) ?? []].flat().filter((uuid) => typeof uuid === "string");

function linksIn(data: object): string[] {
  const items = Object.values(valueAt(data, "items") ?? []) as object[];
  return [
    ...Object.values(LINK_FIELDS).flatMap((flag) => uuidsAt(data, flag)),
    ...items.flatMap((item) => uuidsAt(item, "sharedWith")),
  ];
}

/** Those of its carriers or animals that still exist. */
export const linked = (actor: Actor, kind: LinkKind): Actor[] =>
  uuidsAt(ownData(actor), LINK_FIELDS[kind]).flatMap((uuid) => actorAt(uuid) ?? []);

/** By uuid, the uuids of all that each actor has a link to or from. */
type Neighbours = Map<string, Set<string>>;

let kept: Neighbours | undefined;

function neighbours(): Neighbours {
  if (kept) return kept;
  const found: Neighbours = new Map();
  const join = (own: string, other: string) => found.set(own, (found.get(own) ?? new Set()).add(other));
  // Tokens are asked by their stored data first, since Foundry 14 builds their actors only on demand.
  const tokens = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter((token) => !token.actorLink && linksIn(Object(valueAt(token._source, "delta"))).length > 0),
  );
  for (const actor of [...game.actors, ...tokens.flatMap((token) => token.actor ?? [])]) {
    for (const other of linksIn(ownData(actor)).filter((uuid) => uuid !== actor.uuid && actorAt(uuid))) {
      join(actor.uuid, other);
      join(other, actor.uuid);
    }
  }
  // Before then, not every document exists.
  if (game.ready) kept = found;
  return found;
}

export const isLinked = (actor: Actor): boolean => neighbours().has(actor.uuid);

/** Whether a write to this actor may have made or ended a link. */
export const hasLinks = (actor: Actor): boolean => isLinked(actor) || linksIn(ownData(actor)).length > 0;

/** Call this whenever a link may have changed. Returns all who had one, or have now. */
export function forgetLinks(): Actor[] {
  const before = [...(kept?.keys() ?? [])];
  kept = undefined;
  return [...new Set([...before, ...neighbours().keys()])].flatMap((uuid) => actorAt(uuid) ?? []);
}

/** All others that an actor is linked with, however indirectly. */
export function companionsOf(actor: Actor): Actor[] {
  const group = new Set([actor.uuid]);
  for (const uuid of group) for (const other of neighbours().get(uuid) ?? []) group.add(other);
  return [...group].slice(1).flatMap((uuid) => actorAt(uuid) ?? []);
}

/** Whether `actor` carries or pulls `other`, however indirectly, or is it. */
export function moves(actor: Actor, other: Actor): boolean {
  const movers = new Set([other]);
  for (const one of movers)
    for (const next of [...linked(one, "carriers"), ...linked(one, "animals")]) movers.add(next);
  return movers.has(actor);
}

export const setLinks = (actor: Actor, kind: LinkKind, uuids: string[]): Promise<unknown> =>
  actor.update({ flags: { [MODULE]: { [LINK_FIELDS[kind]]: uuids.length > 0 ? uuids : null } } });
