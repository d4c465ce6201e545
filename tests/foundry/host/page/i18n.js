import { expandObject, getProperty, merge } from "../common/objects.js";
import { report, session } from "./session.js";

// Foundry passes plain labels through `localize` too, so only text shaped like a key counts as missing.
const KEY = /^[\w-]+(\.[\w-]+)+$/;

export const i18n = {
  lang: session.language,
  translations: {},
  has: (key) => typeof getProperty(i18n.translations, key) === "string",
  localize(key) {
    if (i18n.has(key)) return getProperty(i18n.translations, key);
    if (KEY.test(key)) report("missingKeys", key);
    return key;
  },
  format: (key, data = {}) => i18n.localize(key).replace(/{([^}]+)}/g, (_, name) => data[name]),
  getListFormatter: (options) => new Intl.ListFormat(i18n.lang, options),
};

export async function loadTranslations() {
  for (const wanted of new Set(["en", i18n.lang])) {
    for (const { id, languages } of session.manifests) {
      for (const { path } of languages.filter(({ lang }) => lang === wanted)) {
        const response = await fetch(`modules/${id}/${path}`);
        if (response.ok) merge(i18n.translations, expandObject(await response.json()));
      }
    }
  }
}
