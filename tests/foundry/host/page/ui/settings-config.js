import { ApplicationV2, replaceContent } from "./application.js";
import { button, element, icon } from "./dom.js";

const text = (key) => game.i18n.localize(key ?? "");

function row({ name, hint }, control) {
  return element(
    "div",
    { class: "form-group" },
    element("label", { for: control.id || null }, text(name)),
    control,
    element("p", { class: "hint" }, text(hint)),
  );
}

function field({ id, namespace, key, type, choices }) {
  const value = game.settings.get(namespace, key);
  const names = { name: id, id: `settings-config-${id}` };
  if (type === Boolean) return element("input", { ...names, type: "checkbox", checked: value });
  if (!choices) return element("input", { ...names, type: type === Number ? "number" : "text", value });
  return element(
    "select",
    names,
    ...Object.entries(choices).map(([choice, label]) =>
      element("option", { value: choice, selected: choice === String(value) }, text(label)),
    ),
  );
}

async function save(_event, _form, { object }) {
  for (const [id, value] of Object.entries(object)) {
    const { namespace, key } = game.settings.settings.get(id);
    if (value !== game.settings.get(namespace, key)) await game.settings.set(namespace, key, value);
  }
}

export class SettingsConfig extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "settings-config",
    tag: "form",
    window: { title: "Game Settings" },
    position: { width: 560 },
    form: { handler: save, closeOnSubmit: true },
  };

  async _renderHTML() {
    const { isGM } = game.user;
    const menus = [...game.settings.menus.values()].filter(({ restricted }) => isGM || !restricted);
    const settings = [...game.settings.settings.values()].filter(
      ({ config, scope }) => config && (isGM || scope !== "world"),
    );
    const opener = (menu) =>
      button({ "data-key": menu.key, onclick: () => new menu.type().render(true) }, icon(menu.icon), text(menu.label));
    return [
      ...menus.map((menu) => row(menu, opener(menu))),
      ...settings.map((setting) => row(setting, field(setting))),
      button({ type: "submit" }, "Save Changes"),
    ];
  }
  _replaceHTML(nodes, content) {
    replaceContent(nodes, content);
  }
}
