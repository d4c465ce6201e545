// Packs going down and coming up, and fights beginning and ending.
import { computeEncumbrance, type Item, type Report } from "../index.js";
import { contentsOf } from "../pack.js";
import { optionsOf, type SavedMember, type SavedParty } from "../saved-party.js";
import { attempt, type Toggle } from "../views/member.js";
import { rulesOf } from "../views/rules.js";
import { t } from "../words/translate.js";
import type { Changes } from "./roster.js";
import { newId } from "./storage.js";

function withIds(items?: readonly Item[] | null): Item[] | undefined {
  return items?.map((item) => ({
    ...item,
    id: item.id ?? (item.coin ? undefined : newId()),
    contents: withIds(item.contents),
  }));
}

/** Notes what is in the pack, so that whatever is gained while it is down counts as carried. */
function withPackNoted(party: SavedParty, member: SavedMember, layer: "fight" | "rulings"): SavedMember {
  const actor = { ...member.actor, items: withIds(member.actor.items) };
  const report = attempt(() => computeEncumbrance(actor, optionsOf(party, member))).answer;
  return { ...member, actor, [layer]: { ...member[layer], packContents: report && contentsOf(report) } };
}

/** What is done in a fight ends with it. */
export function withPack(party: SavedParty, member: SavedMember, isDown: boolean): SavedMember {
  const { pack, packContents: _, ...rulings } = member.rulings;
  const { packContents: __, ...fight } = member.fight;
  const lifted: SavedMember = party.inCombat
    ? {
        ...member,
        rulings: pack === "kept" ? { ...rulings, pack } : rulings,
        fight: { ...fight, pack: isDown ? "dropped" : "kept" },
      }
    : { ...member, rulings: { ...rulings, pack: isDown ? "dropped" : "auto" } };
  return isDown ? withPackNoted(party, lifted, party.inCombat ? "fight" : "rulings") : lifted;
}

export function withFight(party: SavedParty, inCombat: boolean): Changes {
  const begun = (member: SavedMember) =>
    member.rulings.pack === "dropped" ? member : withPackNoted(party, member, "fight");
  return { inCombat, members: party.members.map((member) => (inCombat ? begun(member) : { ...member, fight: {} })) };
}

export function packToggles(
  party: SavedParty,
  member: SavedMember,
  report: Report,
  put: (member: SavedMember) => void,
): Toggle[] {
  if (report.beast || !rulesOf(report, optionsOf(party)).dropPack) return [];
  const { rulings, fight } = member;
  const { pack: _, ...undecided } = fight;
  const keep: Toggle = {
    label: t("Panel.keepPack"),
    on: rulings.pack === "kept",
    // A pack that was left somewhere has to be picked up first.
    set:
      rulings.pack === "dropped"
        ? undefined
        : (on) => put({ ...member, rulings: { ...rulings, pack: on ? "kept" : "auto" }, fight: undecided }),
  };
  const inFight = (name: "surprised" | "ownTurn"): Toggle => ({
    label: t(`Panel.${name}`),
    on: fight[name] === true,
    set: (on) => put({ ...member, fight: { ...fight, [name]: on } }),
  });
  return [keep, ...(party.inCombat ? [inFight("surprised")] : []), ...(fight.surprised ? [inFight("ownTurn")] : [])];
}
