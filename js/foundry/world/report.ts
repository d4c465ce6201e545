import { type Companions, computeEncumbrance, type Options, type Report } from "../../index.js";
import type { LinkKind } from "../../party.js";
import { situationOf } from "../pack/fights.js";
import { companionsOf, isLinked, linked } from "../party/links.js";
import { nameFor } from "../party/roster.js";
import { liveOptions } from "./rules.js";

/** The core's options for a live actor as one of a party: the world's settings, its links, and its part in `combats` (by default, all). */
export function memberOptions(actor: Actor, combats?: Combat[]): Options {
  const uuids = (kind: LinkKind) => linked(actor, kind).map(({ uuid }) => uuid);
  const links = isLinked(actor) && { id: actor.uuid, name: nameFor(actor) };
  return {
    ...liveOptions(),
    forPlayer: !game.user.isGM,
    override: { ...situationOf(actor, combats), ...links, carriedBy: uuids("carriers"), pulledBy: uuids("animals") },
  };
}

/** The same for the actor alone, with whoever it carries or shares a load with. */
export function optionsFor(actor: Actor, combats?: Combat[]): Options & Companions {
  const companions = companionsOf(actor).map((other) => ({ actor: other, options: memberOptions(other, combats) }));
  return { ...memberOptions(actor, combats), ...(companions.length > 0 && { companions }) };
}

/** @throws {EncumbranceError} If the actor can't be read. */
export const reportOf = (actor: Actor, combats?: Combat[]): Report =>
  computeEncumbrance(actor, optionsFor(actor, combats));

/** For callers that pass over an unreadable actor: the GM hears of it when it is recomputed. */
export function reportIfReadable(actor: Actor, combats?: Combat[]): Report | undefined {
  try {
    return reportOf(actor, combats);
  } catch {
    return undefined;
  }
}
