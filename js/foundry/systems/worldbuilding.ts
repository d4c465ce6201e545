import mapping from "../../../src/readers/systems/mappings/worldbuilding.json";
import type { GameSystem } from "../system.js";

export default { ids: ["worldbuilding"], mapping } satisfies GameSystem;
