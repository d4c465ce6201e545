// An actor's part in the fights that are going on. No hook marks a start or an end for everyone, so it is worked out
// from the combats as they stand.
import type { Packed, PlainActor } from "../../index.js";
import { flagOf, MODULE } from "../module.js";
import { hasDropPackRule } from "../world/rules.js";
import { setting } from "../world/settings.js";
import { type Subject, subjectOf } from "../world/subject.js";

interface Roster {
  combatants: Map<Subject, Combatant[]>;
  /** Those whose turn it is. */
  acting: Set<Combatant | null | undefined>;
}

function rosterOf(combats: Combat[]): Roster {
  const combatants = new Map<Subject, Combatant[]>();
  for (const one of combats.flatMap((combat) => combat.combatants.contents)) {
    // A combatant whose token is gone falls back on the base actor, which is in no fight.
    if (!one.actor || (one.tokenId && !one.token)) continue;
    combatants.set(subjectOf(one.actor), [...(combatants.get(subjectOf(one.actor)) ?? []), one]);
  }
  return { combatants, acting: new Set(combats.map(({ combatant }) => combatant)) };
}

/** Of every combat. It is kept, so that a big fight isn't searched once for each of its fighters. */
let kept: Roster | undefined;

function roster(combats?: Combat[]): Roster {
  if (combats) return rosterOf(combats);
  kept ??= rosterOf(game.combats.contents);
  return kept;
}

/** Call this whenever a combat, or what a combatant stands for, may have changed. */
export function forgetFights(): void {
  kept = undefined;
}

export const combatantsOf = (actor: Actor, combats?: Combat[]): Combatant[] =>
  roster(combats).combatants.get(subjectOf(actor)) ?? [];

/** The actor's combatants in fights that have begun. */
export const fightersOf = (actor: Actor, combats?: Combat[]): Combatant[] =>
  combatantsOf(actor, combats).filter((one) => one.combat?.started);

const hasSurpriseStatus = ({ actor }: Combatant) => actor?.statuses.has(setting("surprisedStatus").trim()) ?? false;
const isInFirstRound = ({ combat }: Combatant) => (combat?.round ?? 0) <= 1;

export const isSurprised = (combatant: Combatant): boolean =>
  Boolean(flagOf(combatant, "surprised") ?? (isInFirstRound(combatant) && hasSurpriseStatus(combatant)));

/** What the pack held when a fight put it down. */
export const packContentsIn = (fighters: Combatant[]): Packed[] | undefined =>
  fighters.map((one) => flagOf(one, "packContents")).find(Array.isArray);

export function situationOf(actor: Actor, combats?: Combat[]): PlainActor {
  const fighters = fightersOf(actor, combats);
  if (fighters.length === 0) return { inCombat: false, surprised: false, ownTurn: false };
  const droppedByHand = flagOf(actor, "pack") === "dropped";
  return {
    inCombat: true,
    surprised: fighters.some(isSurprised),
    ownTurn: fighters.some((one) => roster(combats).acting.has(one)),
    ...(!droppedByHand && { packContents: packContentsIn(fighters) }),
    ...(!droppedByHand && fighters.some((one) => flagOf(one, "packOn")) && { pack: "kept" }),
  };
}

let lastSeen = new Map<Subject, string>();

/** Those whose part in a fight has changed since this was last asked, however that came about. */
export function changedFighters(): Subject[] {
  const { combatants, acting } = roster();
  const stateOf = (one: Combatant) => [
    one.id,
    one.combat?.started,
    isSurprised(one),
    acting.has(one),
    flagOf(one, "packOn"),
    !flagOf(one, "packContents"),
    flagOf(one, "surprised"),
  ];
  const before = lastSeen;
  const now = new Map([...combatants].map(([subject, own]) => [subject, String(own.map(stateOf))]));
  lastSeen = now;
  return [...new Set([...before.keys(), ...now.keys()])].filter((subject) => before.get(subject) !== now.get(subject));
}

export const noteSurprise = (combatant: Combatant, surprised = true) =>
  combatant.setFlag(MODULE, "surprised", surprised);

/** For a latecomer, the encounter starts on arrival. */
export function noteLateSurprise(combatant: Combatant): void {
  if (!isInFirstRound(combatant) && hasDropPackRule() && hasSurpriseStatus(combatant))
    combatant.updateSource({ flags: { [MODULE]: { surprised: true } } });
}
