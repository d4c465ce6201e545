// Removes everything that the module wrote.

import { roleOf, wearsOurs } from "./badge/writes.js";
import { handBack } from "./game-system/take-over.js";
import { isV14, MODULE, valueAt } from "./module.js";
import { finish, unfinishedCards } from "./moving/record.js";
import { everyActor } from "./world/scope.js";
import { savedValue, saveSetting, saveValue } from "./world/settings.js";

const LONGEST_WAIT = 60_000;

const isFlagged = (document: { _source: object }) => valueAt(document._source, `flags.${MODULE}`) !== undefined;

async function unflag(documents: Iterable<Actor | Item | Combatant>) {
  const deletion = isV14() ? { [MODULE]: valueAt(globalThis, "_del") } : { [`-=${MODULE}`]: null };
  for (const document of documents) {
    // Asked only now, since a token loses what it inherited along with its base actor.
    if (isFlagged(document))
      await (document as { update(changes: object): Promise<unknown> }).update({ flags: deletion });
  }
}

type Stored = { _id?: string; flags?: object; items?: Stored[]; effects?: Stored[] };

function withoutOurs(stored: Stored): Stored {
  const { flags, items, effects } = stored;
  return {
    ...stored,
    ...(flags && { flags: Object.fromEntries(Object.entries(flags).filter(([scope]) => scope !== MODULE)) }),
    ...(items && { items: items.filter((item) => !roleOf(item)).map(withoutOurs) }),
    ...(effects && { effects: effects.filter((effect) => !roleOf(effect)) }),
  };
}

/** A token that is linked keeps the differences that it had before, and gets them back if it is unlinked again. */
export async function cleanLinkedToken(token: TokenDocument): Promise<void> {
  const { delta } = token.toObject() as { delta?: Stored | null };
  if (!token.actorLink || !delta) return;
  const cleaned = withoutOurs(delta);
  if (JSON.stringify(cleaned) !== JSON.stringify(delta))
    await token.update({ delta: cleaned } as object, { diff: false, recursive: false });
}

/** Waits for the writer, which may be another tab. Resolves to false if it takes too long. */
async function waitUntil(isDone: () => boolean) {
  const deadline = performance.now() + LONGEST_WAIT;
  while (!isDone()) {
    if (performance.now() > deadline) return false;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return true;
}

/** The one setting that stays is the one that stops it all from being written again. Resolves to whether all is gone. */
export async function removeEverything(): Promise<boolean> {
  await saveSetting("scope", "nobody");
  for (const message of unfinishedCards()) await finish(message);
  // The writer takes the effects off once nobody is tracked.
  const effectsAreGone = await waitUntil(() => !everyActor().some(wearsOurs));
  // The record of a move is all that can finish it.
  if (!effectsAreGone || unfinishedCards().length > 0) return false;
  for (const actor of everyActor()) await unflag([actor, ...actor.items]);
  for (const scene of game.scenes) for (const token of scene.tokens) await cleanLinkedToken(token);
  await unflag(game.items);
  for (const combat of game.combats) await unflag(combat.combatants);
  const cards = game.messages.filter(isFlagged).map(({ id }) => id);
  if (cards.length > 0) await ChatMessage.deleteDocuments(cards);
  if (await handBack()) {
    // The writer then clears our note of the take-over, which it can't do once that setting is deleted.
    if (!(await waitUntil(() => savedValue("systemTracking") === undefined))) return false;
  }
  const stored = game.settings.storage.get("world") as Iterable<Setting>;
  for (const setting of [...stored])
    if (setting.key.startsWith(`${MODULE}.`) && setting.key !== `${MODULE}.scope`) await setting.delete();
  await saveValue("hoards", undefined);
  return true;
}
