import type { GameSystem } from "../system.js";

export default {
  ids: ["adnd2e"],
  // It always works these out from its own total, and they are all that it has keys for.
  automation: () => ({ penalties: ["movement", "attack", "armorClass"] }),
} satisfies GameSystem;
