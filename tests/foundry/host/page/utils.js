import {
  deepClone,
  diffObject,
  expandObject,
  getProperty,
  isEmpty,
  merge,
  randomID,
  setProperty,
} from "../common/objects.js";
import { Collection } from "./collection.js";
import { report, session } from "./session.js";
import { fromUuid, fromUuidSync } from "./uuid.js";

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const utils = {
  Collection,
  deepClone,
  diffObject,
  expandObject,
  fromUuid,
  fromUuidSync,
  getProperty,
  isEmpty,
  randomID,
  setProperty,
  hasProperty: (object, path) => getProperty(object, path) !== undefined,
  mergeObject: (original, other = {}, { inplace = true } = {}) =>
    merge(inplace ? original : deepClone(original), expandObject(other)),
  escapeHTML: (text) => String(text).replace(/[&<>"']/g, (character) => ENTITIES[character]),
  getRoute: (path) => `/${[session.routePrefix, path.replace(/^\/|\/$/g, "")].filter(Boolean).join("/")}`,
  saveDataToFile: (data, type, filename) => report("downloads", { data, type, filename }),
  readTextFromFile: (file) => file.text(),
  isNewerVersion: (a, b) => String(a).localeCompare(String(b), "en", { numeric: true }) > 0,
  debounce(callback, delay) {
    let timer;
    return function (...args) {
      clearTimeout(timer);
      timer = setTimeout(() => callback.apply(this, args), delay);
    };
  },
};
