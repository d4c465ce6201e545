import { Hooks } from "../hooks.js";
import { system, v14 } from "../session.js";
import { sheetOf } from "../ui/sheets.js";
import { applyChanges, changesOf } from "./changes.js";
import { Document } from "./document.js";
import { ActiveEffect, statusEntry } from "./effect.js";

export class Item extends Document {
  static documentName = "Item";

  get actor() {
    return this.parent;
  }
  prepareData() {
    super.prepareData();
    system.prepareItem?.(this);
  }
}

export class Actor extends Document {
  static documentName = "Actor";

  prepareData() {
    super.prepareData();
    this.overrides = {};
    this.statuses = new Set(this.appliedEffects.flatMap((effect) => [...effect.statuses]));
    const changes = this.appliedEffects.flatMap(changesOf);
    const apply = (test) => applyChanges(this, changes.filter(test));
    // A system's own second pass stands in for v14's final phase.
    const late = ({ key, phase }) => (v14 ? phase === "final" : system.appliesLate?.(key));
    try {
      system.prepareBase?.(this);
      apply((change) => change.phase === "initial");
      system.prepareDerived?.(this);
      apply(late);
    } catch (error) {
      Hooks.onError(`Failed data preparation for ${this.uuid}`, error);
    }
  }

  *allApplicableEffects() {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }
  get appliedEffects() {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }
  get temporaryEffects() {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  get isToken() {
    return Boolean(this.parent);
  }
  get token() {
    return this.parent;
  }
  get inCombat() {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }
  get sheet() {
    return sheetOf(this);
  }
  getRollData() {
    return this.system;
  }

  getDependentTokens({ scenes = game.scenes.contents, linked = false } = {}) {
    if (this.pack) return [];
    const tokens = [scenes].flat().flatMap((scene) => scene.tokens.contents);
    if (this.isToken) return tokens.filter((token) => token === this.token);
    return tokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked));
  }
  getActiveTokens(linked = false, document = false) {
    const tokens = this.getDependentTokens({ scenes: canvas.scene ?? [], linked });
    return document ? tokens : tokens.map((token) => token.object);
  }

  async toggleStatusEffect(statusId, { active, overlay = false } = {}) {
    const { _id } = statusEntry(statusId);
    const present = this.effects.filter((effect) =>
      _id ? effect.id === _id : effect.statuses.size === 1 && effect.statuses.has(statusId),
    );
    if (present.length) {
      if (active) return true;
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        present.map(({ id }) => id),
      );
      return false;
    }
    if (active === false) return undefined;
    const effect = await ActiveEffect.fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return ActiveEffect.create(effect, { parent: this, keepId: true });
  }
}
