import { deepClone } from "../common/objects.js";
import { Document } from "./documents/document.js";
import { Hooks } from "./hooks.js";
import { switches } from "./session.js";

export class Setting extends Document {
  static documentName = "Setting";

  _resetFields() {
    super._resetFields();
    this.value = JSON.parse(this.value);
  }
  _onWrite(action, changes, options, userId) {
    if (action === "delete" || (changes && !("value" in changes)) || (this.user && this.user !== game.userId)) return;
    if (switches.onChangeOnlyOnWriter && userId !== game.userId) return;
    try {
      game.settings.settings.get(this.key)?.onChange?.(this.value, options, userId);
    } catch (error) {
      Hooks.onError(`Error thrown in onChange of ${this.key}`, error);
    }
  }
}

export function createSettings(stored) {
  const settings = new Map();
  const menus = new Map();
  stored.getSetting = (id, user = null) => stored.find((setting) => setting.key === id && setting.user === user);
  stored.getItem = (id, user) => stored.getSetting(id, user)?._source.value ?? null;

  function registered(namespace, key) {
    const config = settings.get(`${namespace}.${key}`);
    if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
    return { ...config, user: config.scope === "user" ? game.userId : null };
  }
  const cast = ({ type }, value) =>
    [String, Number, Boolean].includes(type) && value !== null && value !== undefined ? type(value) : value;

  return {
    settings,
    menus,
    storage: new Map([
      ["client", localStorage],
      ["world", stored],
      ["user", stored],
    ]),
    register(namespace, key, data) {
      const id = `${namespace}.${key}`;
      settings.set(id, { scope: "client", default: null, ...data, id, namespace, key });
    },
    registerMenu(namespace, key, data) {
      if (!(data.type?.prototype instanceof foundry.applications.api.ApplicationV2))
        throw new Error("A menu's type must be a subclass of ApplicationV2");
      menus.set(`${namespace}.${key}`, { ...data, namespace, key: `${namespace}.${key}` });
    },
    get(namespace, key) {
      const config = registered(namespace, key);
      const text = this.storage.get(config.scope).getItem(config.id, config.user);
      return cast(config, text === null ? deepClone(config.default) : JSON.parse(text));
    },
    async set(namespace, key, given, options = {}) {
      const config = registered(namespace, key);
      const result = cast(config, given === undefined ? config.default : given);
      const value = JSON.stringify(result);
      if (config.scope !== "client") {
        if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
        const setting = stored.getSetting(config.id, config.user);
        await (setting
          ? setting.update({ value }, options)
          : Setting.create({ key: config.id, user: config.user, value }, options));
      } else if (localStorage.getItem(config.id) !== value) {
        localStorage.setItem(config.id, value);
        config.onChange?.(result, options);
        Hooks.callAll("clientSettingChanged", config.id, result, options);
      }
      return result;
    },
  };
}
