import { Hooks } from "../hooks.js";
import { Document } from "./document.js";

export class Combatant extends Document {
  static documentName = "Combatant";

  _resetFields() {
    super._resetFields();
    this.name ||= this.token?.name ?? this.actor?.name ?? "";
  }
  get combat() {
    return this.parent;
  }
  get token() {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }
  get actor() {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }
  get isDefeated() {
    return this.defeated;
  }
}

export class Combat extends Document {
  static documentName = "Combat";

  _resetFields() {
    super._resetFields();
    this.scene = game.scenes.get(this.scene) ?? null;
    this.previous ??= this.current;
    this._announced ??= this.current;
  }

  get started() {
    return this.round > 0;
  }
  get isActive() {
    return this.active && (!this.scene || this.scene.isView);
  }
  get turns() {
    const initiative = (combatant) => combatant.initiative ?? -Infinity;
    return this.combatants.contents.sort((a, b) => initiative(b) - initiative(a) || (a.id > b.id ? 1 : -1));
  }
  get combatant() {
    return this.turns[this.turn];
  }
  get current() {
    return {
      round: this.round,
      turn: this.turn,
      tokenId: this.combatant?.tokenId ?? null,
      combatantId: this.combatant?.id ?? null,
    };
  }
  getCombatantsByToken(token) {
    return this.combatants.filter(({ tokenId }) => tokenId === (token.id ?? token));
  }
  getCombatantsByActor(actor) {
    if (actor.isToken) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (actor.id ?? actor));
  }

  /** These hooks are local, and come before the write. */
  async #advance(hook, changes, options) {
    Hooks.callAll(hook, this, changes, ...(options ? [options] : []));
    await this.update(changes, options);
    return this;
  }
  startCombat() {
    return this.#advance("combatStart", { round: 1, turn: 0 });
  }
  nextRound() {
    return this.#advance("combatRound", { round: this.round + 1, turn: 0 }, { direction: 1 });
  }
  previousRound() {
    const round = Math.max(this.round - 1, 0);
    return this.#advance(
      "combatRound",
      { round, turn: round ? Math.max(this.turns.length - 1, 0) : null },
      { direction: -1 },
    );
  }
  nextTurn() {
    if (!this.started || this.turn + 1 >= this.turns.length) return this.nextRound();
    return this.#advance("combatTurn", { round: this.round, turn: this.turn + 1 }, { direction: 1 });
  }
  previousTurn() {
    if (!this.turn) return this.previousRound();
    return this.#advance("combatTurn", { round: this.round, turn: this.turn - 1 }, { direction: -1 });
  }
  endCombat() {
    return this.delete();
  }

  _onWrite(action, changes, { turnEvents }) {
    if (action !== "update" || !("round" in changes || "turn" in changes)) return;
    this.previous = this._announced;
    this._announced = this.current;
    if (this.started && turnEvents !== false) Hooks.callAll("combatTurnChange", this, this.previous, this.current);
  }
}
