// Which actors each of Foundry's writes may have touched. What it changed is never looked at.
import { notePenalisedKeys } from "../badge/forms.js";
import { isOurWrite, scrollNewLevel } from "../badge/writes.js";
import { refreshCards } from "../chat/cards.js";
import { gameSystem } from "../game-system/system.js";
import { afterTrackingChanged } from "../game-system/take-over.js";
import { MODULE, untypedHooks } from "../module.js";
import { changedFighters, forgetFights, noteLateSurprise } from "../pack/fights.js";
import { forgetLinks, hasLinks, isLinked } from "../party/links.js";
import { showInGameSettings } from "../windows/game-settings.js";
import { forgetRules } from "../world/rules.js";
import { isWatched, unlinkedActors, watchedActors } from "../world/scope.js";
import { liveActor, subjectOf, withUnlinkedTokens } from "../world/subject.js";
import { mark, markActor, markEveryActor } from "./recompute.js";
import { reconcile } from "./reconcile.js";
import { inSlices } from "./slices.js";
import { abandonTurns } from "./turns.js";

type Document = foundry.abstract.Document.Any;

/** The actor that a document is, or belongs to. */
function actorAround(document: Document | null): Actor | undefined {
  if (document instanceof TokenDocument) return document.actor ?? undefined;
  return document instanceof Actor ? document : document ? actorAround(document.parent) : undefined;
}

function markAll(actors: (Actor | null | undefined)[]) {
  const inWorld = actors.filter((actor): actor is Actor => Boolean(actor && !actor.pack));
  // A rider's load is its mount's too, and a link may have come or gone.
  for (const actor of [...inWorld, ...(inWorld.some(hasLinks) ? forgetLinks() : [])]) markActor(actor);
}

/** `changed` is given only for an update. */
function onWrite<Written>(type: string, listener: (document: Written, options: object, changed?: object) => void) {
  untypedHooks.on(`create${type}`, (document: Written, options: object = {}) => listener(document, options));
  untypedHooks.on(`update${type}`, (document: Written, changed: object, options: object = {}) =>
    listener(document, options, changed),
  );
  untypedHooks.on(`delete${type}`, (document: Written, options: object = {}) => listener(document, options));
}

let fightsChanged = false;

/** Once for a whole batch of writes, such as rolling initiative for everybody. */
function onFightsChanged() {
  forgetFights();
  if (fightsChanged || !game.ready) return;
  fightsChanged = true;
  queueMicrotask(() => {
    fightsChanged = false;
    const changed = changedFighters();
    mark(changed);
    markAll(changed.map(liveActor).filter((actor) => actor && isLinked(actor)));

    if (changed.length > 0) refreshCards();
  });
}

function onSettingChanged({ key }: Setting) {
  if (key === `${MODULE}.told` || ![MODULE, game.system.id].includes(key.split(".")[0] ?? "")) return;
  forgetRules();
  if (!game.ready) return;
  showInGameSettings(key);
  refreshCards();
  if (key === `${game.system.id}.${gameSystem().tracking?.setting}`) {
    // A system slows an actor when preparing it, and would go on doing so beside us until the next edit.
    void inSlices(watchedActors(), (actor) => actor.reset()).then(afterTrackingChanged);
  }
  markEveryActor();
}

/** From `init`, so that what we keep is let go before any other module's listener can ask for it. */
export function watchWhatIsKept(): void {
  // Settings can change before `ready`, and not every client runs their `onChange`.
  onWrite("Setting", onSettingChanged);
  for (const type of ["Combat", "Combatant", "Scene"]) onWrite(type, onFightsChanged);
  onWrite(
    "Token",
    (_token, _options, changed) => (!changed || "actorLink" in changed || "actorId" in changed) && onFightsChanged(),
  );
  onWrite("Actor", (_actor, _options, changed) => changed || onFightsChanged());
}

export function watchWorld(): void {
  for (const type of ["Actor", "ActorDelta"]) onWrite<Document>(type, (one) => markAll([actorAround(one)]));
  for (const type of ["Item", "ActiveEffect"])
    onWrite<Document>(type, (one, options) => {
      const actor = actorAround(one);
      if (!actor || !isOurWrite(options)) return markAll([actor]);
      notePenalisedKeys(actor);
      for (const subject of withUnlinkedTokens(subjectOf(actor))) reconcile(subject);
    });
  onWrite<TokenDocument>("Token", (token) => markAll(unlinkedActors([token].filter(isWatched))));
  onWrite<Scene>("Scene", (scene, _options, changed) => {
    if (!changed || "tokens" in changed) markAll(unlinkedActors(scene.tokens.filter(isWatched)));
  });
  // One that has gone can no longer be asked whether it had links.
  for (const hook of ["deleteToken", "deleteScene"] as const) Hooks.on(hook, () => markAll(forgetLinks()));
  Hooks.on("updateToken", (_token, changed) => {
    if ("actorLink" in changed || "actorId" in changed) markAll(forgetLinks());
  });
  onWrite<User>("User", (_user, _options, changed) => {
    if (!changed || "role" in changed) markEveryActor();
  });
  Hooks.on("updateActiveEffect", scrollNewLevel);
  Hooks.on("preCreateCombatant", (combatant) => noteLateSurprise(combatant));
  game.socket.on("connect", () => {
    abandonTurns();
    refreshCards();

    markEveryActor();
  });
  onFightsChanged();
  markEveryActor();
}
