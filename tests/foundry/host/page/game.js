import { uuidOf, WORLD_TYPES } from "../common/store.js";
import { Collection, syncCollection } from "./collection.js";
import { i18n } from "./i18n.js";
import { session, store, system, v14 } from "./session.js";
import { createSettings } from "./settings.js";
import { socket } from "./socket.js";

class WorldCollection extends Collection {
  constructor(documentName) {
    super();
    this.documentName = documentName;
  }
  _sync() {
    syncCollection(this, this.documentName, store[this.documentName]);
  }
}

/** A locked pack of actors, each loaded on demand. */
class Compendium extends Collection {
  documentName = "Actor";
  locked = true;

  constructor(pack) {
    super();
    this.collection = pack;
    this.index = new Collection(
      store.packs[pack].map(({ _id, name, type }) => [
        _id,
        { _id, name, type, pack, uuid: uuidOf({ pack, type: "Actor" }, _id) },
      ]),
    );
  }
  async getDocument(id) {
    const source = store.packs[this.collection].find(({ _id }) => _id === id);
    if (source && !this.has(id)) this.set(id, new CONFIG.Actor.documentClass(source, { pack: this.collection }));
    return this.get(id);
  }
  getDocuments() {
    return Promise.all(this.index.map(({ _id }) => this.getDocument(_id)));
  }
}

const collections = new Collection(WORLD_TYPES.map((type) => [type, new WorldCollection(type)]));
const [users, worldSettings, actors, items, scenes, combats, messages] = collections;

const getter = (object, name, get) => Object.defineProperty(object, name, { get });
users.getDesignatedUser = (condition) =>
  users.filter(condition).sort((a, b) => b.role - a.role || (a.id > b.id ? 1 : -1))[0] ?? null;
getter(users, "activeGM", () => users.getDesignatedUser((user) => user.active && user.isGM));
getter(users, "players", () => users.filter((user) => !user.isGM));
getter(scenes, "active", () => scenes.find((scene) => scene.active));
getter(scenes, "viewed", () => canvas.scene ?? undefined);
getter(scenes, "current", () => scenes.viewed ?? scenes.active);
getter(combats, "active", () => combats.find((combat) => combat.isActive));

const build = v14 ? 366 : 346;

export const game = {
  ready: false,
  userId: session.user,
  version: `${session.generation}.${build}`,
  release: { generation: session.generation, build },
  world: { id: "test-world", title: "Test World" },
  system: { id: system.id, title: system.title, version: system.version },
  modules: new Collection(session.manifests.map((manifest) => [manifest.id, { ...manifest, active: true }])),
  settings: createSettings(worldSettings),
  i18n,
  socket,
  get user() {
    return this.users?.get(this.userId) ?? null;
  },
  get combat() {
    return this.combats?.active ?? null;
  },
};

/** Settings can be read in `init`; no other document exists until just before `setup`. */
export const loadSettings = () => worldSettings._sync();

export function loadDocuments() {
  const packs = new Collection(Object.keys(store.packs).map((pack) => [pack, new Compendium(pack)]));
  Object.assign(game, { collections, users, actors, items, scenes, combats, messages, packs });
  for (const collection of collections) collection._sync();
  for (const id of session.active) users.get(id).active = true;
  for (const collection of collections) for (const document of collection) document.prepareData();
}
