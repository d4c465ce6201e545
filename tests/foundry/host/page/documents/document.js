// biome-ignore-all lint/complexity/noThisInStatic: Foundry's static methods act on the subclass that they are called on
import { deepClone, getProperty, isPlain, mapValues, merge } from "../../common/objects.js";
import { LEVELS, mayWrite, userLevel } from "../../common/permissions.js";
import { cleanChanges, cleanSource, collectionName, EMBEDDED, embedded } from "../../common/schema.js";
import { uuidOf } from "../../common/store.js";
import { Collection, syncCollection } from "../collection.js";
import { _del, toWire } from "../deletion.js";
import { profile, store, switches, system, v14 } from "../session.js";
import { write } from "../write.js";

/** A prepared value as data. Only the keys of `shape` are kept, which stands in for the schema. */
function serialise(value, shape) {
  if (value instanceof Document) return value.id;
  if (value instanceof Set || Array.isArray(value)) return [...value].map((entry) => serialise(entry));
  if (!isPlain(value)) return value;
  return mapValues(isPlain(shape) ? shape : value, (_, key) => serialise(value[key], shape?.[key]));
}

function checkScope(scope) {
  if (!["core", "world", system.id].includes(scope) && !game.modules.get(scope)?.active) {
    throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
  }
}

export class Document {
  constructor(data = {}, { parent = null, pack = parent?.pack ?? null, stored = false } = {}) {
    Object.defineProperties(this, { parent: { value: parent }, pack: { value: pack }, apps: { value: {} } });
    for (const [name] of embedded(this.documentName)) this[name] = new Collection();
    this._adopt(stored ? data : cleanSource(this.documentName, data, profile));
    if (stored) this._resetFields();
    else this.prepareData();
  }

  static get implementation() {
    return CONFIG[this.documentName].documentClass;
  }
  static createDocuments(data, context) {
    return write("create", this.documentName, data, context);
  }
  static updateDocuments(updates, context) {
    return write("update", this.documentName, updates, context);
  }
  static deleteDocuments(ids, context) {
    return write("delete", this.documentName, ids, context);
  }
  static async create(data, context) {
    const created = await this.createDocuments([data].flat(), context);
    return Array.isArray(data) ? created : created[0];
  }

  get documentName() {
    return this.constructor.documentName;
  }
  get id() {
    return this._source._id;
  }
  get uuid() {
    return uuidOf({ parentUuid: this.parent?.uuid, pack: this.pack, type: this.documentName }, this.id);
  }
  get inCompendium() {
    return Boolean(this.pack);
  }
  get isEmbedded() {
    return Boolean(this.parent);
  }

  /** Points this document and its children at their stored data. */
  _adopt(source = this._source) {
    this._source = source;
    for (const [name, type] of embedded(this.documentName))
      syncCollection(this[name], type, source[name], { parent: this });
  }
  _resetFields() {
    for (const [key, value] of Object.entries(this._source)) {
      if (!EMBEDDED[this.documentName]?.[key] && key !== "delta") this[key] = deepClone(value);
    }
  }
  prepareData() {
    this._resetFields();
    for (const [name] of embedded(this.documentName)) for (const child of this[name]) child.prepareData();
  }
  reset() {
    this.prepareData();
  }

  toObject(source = true) {
    if (source) return deepClone(this._source);
    // A system without data models has no schema to filter by.
    const whole = switches.toObjectKeepsDerived || !system.dataModels;
    return mapValues(this._source, (stored, key) => {
      if (this[key] instanceof Collection) return this[key].map((child) => child.toObject(false));
      return key === "delta"
        ? deepClone(stored)
        : serialise(this[key], key === "system" && !whole ? stored : undefined);
    });
  }
  toJSON() {
    return this.toObject();
  }
  updateSource(changes) {
    this._adopt(merge(this._source, cleanChanges(this.documentName, toWire(changes), profile)));
    this.prepareData();
  }
  clone(changes = {}, { keepId = false } = {}) {
    const data = merge(this.toObject(), cleanChanges(this.documentName, changes, profile));
    return new this.constructor({ ...data, _id: keepId ? this.id : null }, { parent: this.parent, pack: this.pack });
  }

  getUserLevel(user = game.user) {
    return userLevel(store, this.uuid, user.id);
  }
  testUserPermission(user, permission, { exact = false } = {}) {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const wanted = LEVELS[permission] ?? permission;
    return exact ? level === wanted : level >= wanted;
  }
  canUserModify(user, action, data = {}) {
    const operation = { action, type: this.documentName, parentUuid: this.parent?.uuid, pack: this.pack };
    return mayWrite(store, user._source, operation, action === "create" ? this._source : { ...data, _id: this.id });
  }
  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }
  get visible() {
    return this.testUserPermission(game.user, "LIMITED");
  }
  get limited() {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }
  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  async update(changes = {}, options = {}) {
    return (
      await this.constructor.updateDocuments([{ ...changes, _id: this.id }], {
        ...options,
        parent: this.parent,
        pack: this.pack,
      })
    )[0];
  }
  async delete(options = {}) {
    return (await this.constructor.deleteDocuments([this.id], { ...options, parent: this.parent, pack: this.pack }))[0];
  }

  getEmbeddedCollection(type) {
    const collection = this[collectionName(this.documentName, type) ?? type];
    if (!collection)
      throw new Error(`${type} is not a valid embedded Document within the ${this.documentName} Document`);
    return collection;
  }
  getEmbeddedDocument(type, id) {
    return this.getEmbeddedCollection(type).get(id);
  }
  createEmbeddedDocuments(type, data, options) {
    return write("create", type, data, { ...options, parent: this });
  }
  updateEmbeddedDocuments(type, updates, options) {
    return write("update", type, updates, { ...options, parent: this });
  }
  deleteEmbeddedDocuments(type, ids, options) {
    return write("delete", type, ids, { ...options, parent: this });
  }

  getFlag(scope, key) {
    checkScope(scope);
    return getProperty(this.flags[scope], key);
  }
  async setFlag(scope, key, value) {
    checkScope(scope);
    const path = switches.setFlagReplacesObjects && isPlain(value) ? key.replace(/[^.]+$/, "==$&") : key;
    return this.update({ [`flags.${scope}.${path}`]: value });
  }
  async unsetFlag(scope, key) {
    checkScope(scope);
    return this.update(
      v14 ? { [`flags.${scope}.${key}`]: _del } : { [`flags.${scope}.${key.replace(/[^.]+$/, "-=$&")}`]: null },
    );
  }
}
