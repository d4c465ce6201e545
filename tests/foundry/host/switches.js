/** Behaviour that nobody has confirmed in a real Foundry. Each is named so that `false` is the likelier answer. */
export const SWITCHES = {
  bootAwaitsModules: "`init` waits for a module's top-level await",
  wasmHasWrongMime: ".wasm is served as application/octet-stream",
  assetsOnOtherOrigin: "module files redirect to a versioned path on another origin",
  insecureContext: "as over plain HTTP: no navigator.locks, navigator.clipboard, crypto.randomUUID or crypto.subtle",
  emptyDiffFiresHook: "an update that changes nothing is sent, and fires its hook",
  itemWriteFiresUpdateActor: "writing an item also fires updateActor",
  parentWriteFiresChildHooks: "children written through their parent fire their own hooks",
  staleActorInHooks: "the actor is prepared again only after the hooks of its items and effects",
  deleteCombatFiresDeleteCombatant: "deleting a combat fires deleteCombatant for each combatant",
  syntheticWriteFiresTokenHooks: "writing through token.actor also fires updateActorDelta and updateToken",
  baseWriteFiresSyntheticHooks: "writing a base actor also fires updateActor for its unlinked tokens",
  tombstoneBlocksId: "creating an id over its tombstone is a duplicate-id error",
  statusEffectShowsIcon: "v14's fromStatusEffect sets showIcon to ALWAYS",
  toObjectKeepsDerived: "toObject(false) includes derived fields that the schema lacks",
  setFlagReplacesObjects: "setFlag replaces an object instead of merging into it",
  onChangeOnlyOnWriter: "a world setting's onChange runs only on the client that saved it",
  firstSaveFiresUpdateSetting: "a setting's first save fires updateSetting instead of createSetting",
  secondTabAnnounced: "a user's second tab fires userConnected again",
  queryReachesEveryTab: "every tab of a user runs a query, and the first answer wins",
  quenchMissingOnV14: "Quench does not load on v14",
};

const all = (value) => Object.freeze(Object.fromEntries(Object.keys(SWITCHES).map((name) => [name, value])));

export const LIKELY = all(false);
export const CONTRARY = all(true);

export function resolveSwitches(chosen = {}) {
  const unknown = Object.keys(chosen).filter((name) => !(name in SWITCHES));
  if (unknown.length) throw new Error(`Unknown switches: ${unknown.join(", ")}`);
  return { ...LIKELY, ...chosen };
}
