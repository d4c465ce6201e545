// The open party, as the views that Foundry has too want it.

import type { Item, PlainActor } from "../index.js";
import { idsIn, LINK_FIELDS } from "../party.js";
import { emptyCache, optionsOf, purseOf, type SavedMember, type SavedParty } from "../saved-party.js";
import { newHoard } from "../views/hoard-form.js";
import type { Links, Member } from "../views/member.js";
import type { Party } from "../views/party.js";
import type { Applier, Plan } from "../views/plan.js";
import { t } from "../words/translate.js";
import { afterMoves, rowsOf } from "./belongings.js";
import { packToggles, withPack } from "./packs.js";
import { CACHE, cacheAsMember, idOf, nameOfMember, withMembers } from "./roster.js";
import type { PageState } from "./state.js";

const linkedTo = new WeakMap<PlainActor, string[]>();

function linksOf(actor: PlainActor): string[] {
  const known =
    linkedTo.get(actor) ??
    [actor.carriedBy, actor.pulledBy, ...rowsOf(actor).map(({ item }) => item.sharedWith)].flatMap(idsIn);
  linkedTo.set(actor, known);
  return known;
}

/** A member's options, with those whom it may be carrying. */
export function optionsAmong(party: SavedParty, member: SavedMember): Member["options"] {
  const named = party.members.flatMap(({ actor }) => linksOf(actor));
  const linked = party.members.filter((own) => linksOf(own.actor).length > 0 || named.includes(idOf(own)));
  const others = linked.includes(member) ? linked.filter((own) => own !== member) : [];
  return {
    ...optionsOf(party, member),
    companions: others.map((own) => ({ actor: own.actor, options: optionsOf(party, own) })),
  };
}

/** Gear has to say that it is, since loot is otherwise treasure. */
const lootIn = (cache: PlainActor): Item[] => [
  ...(cache.items ?? []).map(
    (item): Item => (item.coin || (item.weight ?? item.slots ?? item.bulk) == null ? item : { kind: "gear", ...item }),
  ),
  ...purseOf(cache),
];

function carryOut({ parties }: PageState, { kind, members, moves, loot, left = [] }: Plan) {
  const { party } = parties;
  const isCacheFetched = kind === "split" && party.hoard.finds.length > 0;
  const cache = cacheAsMember(isCacheFetched ? { ...party, cache: emptyCache() } : party);
  const involved = [...members.flatMap(({ key }) => party.members.find((own) => idOf(own) === key) ?? []), cache];
  const leftOver = left.map((portion) => ({ ...portion, from: "loot" as const, to: null }));
  const withCache = [...moves, ...leftOver].map((move) => ({ ...move, to: move.to ?? members.length }));
  const hoard = kind === "split" ? { ...newHoard(), slowing: party.hoard.slowing } : party.hoard;
  parties.change({ ...afterMoves(party, involved, withCache, loot), hoard });
}

function applier(page: PageState): Applier {
  const planned = page.parties.party;
  return (plan) => async () => {
    // The party's views follow a moment after an edit, so this button may be from before one.
    if (page.parties.party !== planned) return page.tell({ text: t("Apply.changed"), isFault: true });
    carryOut(page, plan);
    const isCached = plan.kind === "drop" || Boolean(plan.left?.length);
    page.tell({ text: [`${t(`Apply.Card.${plan.kind}`)}.`, isCached && t("Page.cached")].filter(Boolean).join(" ") });
  };
}

export function membersOf(page: PageState): Member[] {
  const { parties } = page;
  const { party } = parties;
  const everyone = party.members.map((member) => ({ key: idOf(member), name: nameOfMember(member) }));
  const apply = applier(page);
  const view = (member: SavedMember): Member => {
    const key = idOf(member);
    const edit = (change: (latest: SavedMember) => SavedMember, group?: string) =>
      parties.change(
        withMembers(parties.party, parties.party.members.filter((own) => idOf(own) === key).map(change)),
        group,
      );
    const set = (changes: PlainActor) => edit((own) => ({ ...own, actor: { ...own.actor, ...changes } }));
    const named = (link: PlainActor["carriedBy"]) =>
      idsIn(link).flatMap((id) => everyone.find((own) => own.key === id) ?? []);
    const links: Links = {
      carriers: named(member.actor.carriedBy),
      animals: named(member.actor.pulledBy),
      bodyWeight: member.actor.bodyWeight,
      candidates: () => everyone.filter((own) => own.key !== key),
      set: (kind, keys) => set({ [LINK_FIELDS[kind]]: keys }),
      setBodyWeight: (bodyWeight) => set({ bodyWeight }),
    };
    return {
      key,
      name: nameOfMember(member),
      actor: member.actor,
      options: optionsAmong(party, member),
      links,
      apply,
      hasOwnItemList: true,
      party: () => members.filter(({ gm }) => !gm?.rulings.ignore),
      gm: {
        key,
        rulings: member.rulings,
        rule: (changes) => edit((own) => ({ ...own, rulings: { ...own.rulings, ...changes } })),
      },
      owner: {
        dropPack: () => edit((own) => withPack(parties.party, own, true), "drop packs"),
        pickUpPack: () => edit((own) => withPack(parties.party, own, false), "pick up packs"),
        toggles: (report) => packToggles(party, member, report, (changed) => edit(() => changed)),
      },
    };
  };
  const members = party.members.map(view);
  return members;
}

export function partyOf(page: PageState, open: (id: string) => void): Party {
  const { parties } = page;
  // The view types into its own copy.
  const hoard = structuredClone(parties.party.hoard);
  const cache = { key: CACHE, name: t("Apply.cacheNowhere") };
  const loot = lootIn(parties.party.cache);
  return {
    members: membersOf(page),
    chosen: page.chosen && idOf(page.chosen),
    open: ({ key }) => open(key),
    hoard,
    save: () => parties.change({ hoard: structuredClone(hoard) }, "hoard"),
    apply: applier(page),
    finds: { lootOf: () => loot, offers: loot.length > 0 ? [[t("Party.fetch", cache), () => [cache]]] : [] },
  };
}
