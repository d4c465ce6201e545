// Switches the game system's own encumbrance off, and back on.
import { leadsGMs } from "../sync/writer.js";
import { isCharacter, watchedActors } from "../world/scope.js";
import { savedValue, saveValue } from "../world/settings.js";
import { saveSystemSetting } from "./settings.js";
import { gameSystem } from "./system.js";
import { canTakeOver, hasTakenOver, presentTracking } from "./tracking.js";

/** Each actor's writer then removes the system's statuses from it, as it does from any that arrive later. */
export async function takeOver(): Promise<void> {
  const { tracking } = gameSystem();
  if (!tracking || !canTakeOver()) return;
  await saveValue("systemTracking", presentTracking());
  await saveSystemSetting(tracking.setting, tracking.off);
}

/** Resolves to whether there was anything to hand back. */
export async function handBack(): Promise<boolean> {
  const { tracking } = gameSystem();
  if (!tracking || !hasTakenOver()) return false;
  await saveSystemSetting(tracking.setting, savedValue("systemTracking"));
  return true;
}

/** Once the system's tracking is on again, however that was done, the take-over has ended. */
export async function afterTrackingChanged(): Promise<void> {
  const { tracking } = gameSystem();
  if (!tracking || presentTracking() === tracking.off || !game.user.isGM || !(await leadsGMs())) return;
  if (savedValue("systemTracking") !== undefined) await saveValue("systemTracking", undefined);
  // Our badges have gone, and the system would show its own only at each actor's next edit.
  for (const actor of watchedActors()) if (isCharacter(actor) || actor.hasPlayerOwner) await tracking.refresh?.(actor);
}
