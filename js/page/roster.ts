// Who is in a party. Each function gives the changes to make, and leaves the party as it was.

import type { Item, PlainActor } from "../index.js";
import { idsIn } from "../party.js";
import { emptyCache, type SavedMember, type SavedParty } from "../saved-party.js";
import { nameOf } from "../words/load.js";
import { t } from "../words/translate.js";
import { newId } from "./storage.js";

export type Changes = Partial<SavedParty>;

export const CACHE = String(emptyCache().id);

export const idOf = ({ actor }: SavedMember): string => String(actor.id);

/** The cache is listed and edited as a member is, though it is none. */
export const cacheAsMember = ({ cache }: SavedParty): SavedMember => ({ actor: cache, rulings: {}, fight: {} });

export const membersAndCache = (party: SavedParty): SavedMember[] => [...party.members, cacheAsMember(party)];

export const nameOfMember = (member: SavedMember): string =>
  idOf(member) === CACHE ? t("Apply.cacheNowhere") : nameOf({ name: String(member.actor.name ?? "").trim() || null });

export function withMembers(party: SavedParty, changed: SavedMember[]): Changes {
  const latest = (member: SavedMember) => changed.find((own) => idOf(own) === idOf(member)) ?? member;
  return { members: party.members.map(latest), cache: latest(cacheAsMember(party)).actor };
}

export const withActor = (party: SavedParty, member: SavedMember, changes: PlainActor): Changes =>
  withMembers(party, [{ ...member, actor: { ...member.actor, ...changes } }]);

/** `renamed` gives what becomes of each id that the actor names; nothing ends the link. */
function relinked(actor: PlainActor, renamed: (id: string) => string | undefined): PlainActor {
  const links = (link: PlainActor["carriedBy"]) =>
    link == null ? undefined : idsIn(link).flatMap((id) => renamed(id) ?? []);
  const items = (list?: readonly Item[] | null): Item[] | undefined =>
    list?.map((item) => ({ ...item, sharedWith: links(item.sharedWith)?.[0], contents: items(item.contents) }));
  return { ...actor, carriedBy: links(actor.carriedBy), pulledBy: links(actor.pulledBy), items: items(actor.items) };
}

/** Newcomers get ids of their own, so that the same list can be added twice. */
export function withNewcomers(party: SavedParty, actors: PlainActor[]): Changes {
  const ids = actors.map(() => newId());
  const renamed = (id: string) => ids[actors.findIndex((actor) => String(actor.id) === id)];
  const newcomers = actors.map(({ inCombat: _, ...actor }, position) => ({
    actor: { ...relinked(actor, renamed), id: ids[position] },
    rulings: {},
    fight: {},
  }));
  // A party that begins with one game's characters plays by that game's rules, and so do those who are typed in later.
  const [first, ...others] = actors.map(({ ruleset }) => ruleset);
  const isAgreed = typeof first === "string" && others.every((own) => own === first) && party.members.length === 0;
  return { members: [...party.members, ...newcomers], ruleset: party.ruleset || (isAgreed ? first : "") };
}

export function withCopyOf(party: SavedParty, member: SavedMember): Changes {
  const name = t("Party.copy", { name: nameOfMember(member) });
  const copy = { ...member, actor: { ...relinked(member.actor, () => undefined), id: newId(), name } };
  return { members: party.members.toSpliced(party.members.indexOf(member) + 1, 0, copy) };
}

export function without(party: SavedParty, gone: SavedMember): Changes {
  const unlinked = (member: SavedMember) => ({
    ...member,
    actor: relinked(member.actor, (id) => (id === idOf(gone) ? undefined : id)),
  });
  return { members: party.members.filter((member) => member !== gone).map(unlinked) };
}
