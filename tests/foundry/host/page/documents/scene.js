import { deepClone } from "../../common/objects.js";
import { embedded } from "../../common/schema.js";
import { byId, syntheticSource } from "../../common/store.js";
import { store, v14 } from "../session.js";
import { placeableOf, viewScene } from "../ui/board.js";
import { Document } from "./document.js";

export class Scene extends Document {
  static documentName = "Scene";

  get isView() {
    return canvas.scene === this;
  }
  async view() {
    viewScene(this);
    return this;
  }
}

/** A view of the token's stored differences from its base actor. */
export class ActorDelta {
  static documentName = "ActorDelta";
  documentName = "ActorDelta";

  constructor(token, actor) {
    Object.assign(this, {
      id: token.id,
      uuid: `${token.uuid}.ActorDelta.${token.id}`,
      parent: token,
      syntheticActor: actor,
    });
    for (const [name] of embedded("Actor")) {
      const own = (id) => byId(this._source[name], id);
      this[name] = Object.assign(actor[name], {
        manages: (id) => Boolean(own(id)),
        isTombstone: (id) => Boolean(own(id)?._tombstone),
      });
    }
  }
  get _source() {
    return this.parent._source.delta;
  }
  get flags() {
    return this._source.flags;
  }
  toObject() {
    return deepClone(this._source);
  }
  update(changes, options) {
    return this.syntheticActor.update(changes, options);
  }
}

/** The unlinked tokens whose actor somebody has asked for. Until then, v14 hasn't built it. */
const built = new WeakSet();

export class TokenDocument extends Document {
  static documentName = "Token";

  _adopt(source) {
    super._adopt(source);
    const merged = syntheticSource(store, this._source);
    if (!merged) this.delta = null;
    else if (this.delta?.syntheticActor.id === merged._id) this.delta.syntheticActor._adopt(merged);
    else this.delta = new ActorDelta(this, new CONFIG.Actor.documentClass(merged, { parent: this, stored: true }));
  }
  prepareData() {
    super.prepareData();
    this.delta?.syntheticActor.prepareData();
  }

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }
  get isLazyDelta() {
    return v14 ? !this.actorLink && !built.has(this) : undefined;
  }
  get actor() {
    built.add(this);
    return this.actorLink ? this.baseActor : (this.delta?.syntheticActor ?? null);
  }
  get isLinked() {
    return this.actorLink;
  }
  get object() {
    return this.parent?.isView ? placeableOf(this) : null;
  }
  get combatant() {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }
  get inCombat() {
    return Boolean(this.combatant);
  }
  hasStatusEffect(statusId) {
    return this.actor?.statuses.has(statusId) ?? false;
  }
}
