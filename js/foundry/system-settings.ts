// The game system's own settings, which Foundry's types don't know.
interface Untyped {
  settings: Map<string, unknown>;
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown): Promise<unknown>;
}

const settings = () => game.settings as unknown as Untyped;

/** `undefined` if this release of the system has no such setting. */
export const systemSetting = (key: string): unknown =>
  settings().settings.has(`${game.system.id}.${key}`) ? settings().get(game.system.id, key) : undefined;

export const saveSystemSetting = (key: string, value: unknown) => settings().set(game.system.id, key, value);
