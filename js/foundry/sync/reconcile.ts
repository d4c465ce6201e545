// Brings what is stored into line with the last computation if this tab is the writer, and else watches that it is done.
import type { Report } from "../../index.js";
import type { WantedEffects } from "../badge/wanted.js";
import { nextEffectWrite, type Write } from "../badge/writes.js";
import { leftoverStatuses } from "../game-system/tracking.js";
import { nextNote } from "../pack/notes.js";
import { liveActor, type Subject } from "../world/subject.js";
import { tellRefusal } from "./faults.js";
import { inSlices } from "./slices.js";
import { Turns } from "./turns.js";
import { election, onWritersChanged, ownersOf } from "./writer.js";

/** How long another tab may take over a write before it is asked whether it is still there. */
const GRACE = 2500;
/** Something that undoes this many writes in quick succession would go on for ever. */
const MOST_TRIES = 6;
const QUICK = 2000;

/** There is no report for an actor that isn't tracked or can't be read. */
export interface Computed {
  report?: Report;
  effects: WantedEffects;
}

/** Absent while an actor waits to be recomputed. */
const computed = new WeakMap<Subject, Computed>();
const tries = new WeakMap<Subject, { goal: string; counts: Map<string, number>; at: number }>();
const turns = new Turns<Subject>();
/** Those that need a write which is not this tab's to make. */
const waiting = new Set<Subject>();
let watching = false;

function removalOfLeftovers(actor: Actor): Write | undefined {
  const ids = leftoverStatuses(actor);
  if (ids.length === 0) return undefined;
  return { what: "leftovers", run: () => actor.deleteEmbeddedDocuments("ActiveEffect", ids) };
}

function nextWrite(subject: Subject): Write | undefined {
  const actor = liveActor(subject);
  const { report, effects } = computed.get(subject) ?? {};
  if (!actor || !effects) return undefined;
  return removalOfLeftovers(actor) ?? (report && nextNote(actor, report)) ?? nextEffectWrite(actor, effects);
}

/** A token waits for its base actor's writer, whose write may be all that it needs. */
function awaitsBase(actor: Actor): boolean {
  const base = actor.token?.baseActor;
  if (!base) return false;
  const isAnothers = () => !election.isWriter(ownersOf(base)) && election.hasWriter(ownersOf(base));
  return !computed.has(base) || (isAnothers() && nextWrite(base) !== undefined);
}

function mayTry(subject: Subject, { what }: Write): boolean {
  const last = tries.get(subject);
  const goal = JSON.stringify(computed.get(subject)?.effects);
  const counts = last?.goal === goal && performance.now() - last.at < QUICK ? last.counts : new Map<string, number>();
  counts.set(what, (counts.get(what) ?? 0) + 1);
  tries.set(subject, { goal, counts, at: performance.now() });
  return (counts.get(what) ?? 0) <= MOST_TRIES;
}

async function writeAll(subject: Subject) {
  for (let write = nextWrite(subject); write; write = nextWrite(subject)) {
    const actor = liveActor(subject);
    if (!actor || !election.isWriter(ownersOf(actor)) || awaitsBase(actor)) return wait(subject);
    if (!mayTry(subject, write)) return tellRefusal(actor);
    await election.whileWriting(write.run());
    Object.assign(tries.get(subject) ?? {}, { at: performance.now() });
  }
}

function wait(subject: Subject) {
  waiting.add(subject);
  if (watching) return;
  watching = true;
  setTimeout(() => {
    watching = false;
    for (const actor of [...waiting].map(liveActor)) if (actor) election.doubtWriter(ownersOf(actor));
    reconcileWaiting();
  }, GRACE);
}

const reconcileWaiting = () => void inSlices([...waiting], reconcile);
onWritersChanged(reconcileWaiting);

/** Tokens inherit what is written to their base actor, so it takes turns with them. They needn't with each other. */
function rivalsOf(subject: Subject): Subject[] {
  if (!(subject instanceof Actor)) return subject.baseActor ? [subject.baseActor] : [];
  return turns.busyKeys.filter((other) => !(other instanceof Actor) && other.baseActor === subject);
}

export function reconcile(subject: Subject): void {
  waiting.delete(subject);
  if (!liveActor(subject)?.isOwner || !nextWrite(subject)) return;
  // Foundry has shown any error already.
  turns.take(subject, () => writeAll(subject), rivalsOf(subject)).catch((error) => console.warn(error));
}

/** Nothing is written for an actor from when it changes until it has been recomputed. */
export const suspend = (subject: Subject): void => void computed.delete(subject);

export function resume(subject: Subject, result: Computed): void {
  computed.set(subject, result);
  reconcile(subject);
}
