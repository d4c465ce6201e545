import { iconEffects } from "../documents/effect.js";
import { Hooks } from "../hooks.js";
import { element } from "./dom.js";

const placeables = new WeakMap();

/** A token on the viewed scene. */
class Token {
  controlled = false;

  constructor(document) {
    this.document = document;
  }
  control({ releaseOthers = true } = {}) {
    if (!this.isOwner) return false;
    for (const other of releaseOthers ? canvas.tokens.controlled : []) if (other !== this) other.release();
    this.#setControlled(true);
    return true;
  }
  release() {
    if (canvas.tokens.hud.object === this) canvas.tokens.hud.close();
    this.#setControlled(false);
  }
  #setControlled(controlled) {
    if (this.controlled === controlled) return;
    this.controlled = controlled;
    drawBoard();
    Hooks.callAll("controlToken", this, controlled);
  }
}

for (const name of ["id", "name", "actor", "isOwner", "combatant", "inCombat"]) {
  Object.defineProperty(Token.prototype, name, {
    get() {
      return this.document[name];
    },
  });
}

export function placeableOf(document) {
  if (!placeables.has(document)) placeables.set(document, new Token(document));
  return placeables.get(document);
}

export const canvas = {
  ready: false,
  scene: null,
  tokens: {
    get placeables() {
      return canvas.scene?.tokens.map(placeableOf) ?? [];
    },
    get controlled() {
      return this.placeables.filter((token) => token.controlled);
    },
    get: (id) => canvas.scene?.tokens.get(id)?.object,
    releaseAll() {
      for (const token of this.controlled) token.release();
    },
  },
};

function drawToken(token) {
  const { uuid, x, y } = token.document;
  const icons = iconEffects(token.actor).map(({ img, name }) => element("img", { src: img, alt: name }));
  const attributes = {
    class: token.controlled ? "token controlled" : "token",
    style: `left: ${x}px; top: ${y}px`,
    "data-uuid": uuid,
    onclick: (event) => token.control({ releaseOthers: !event.shiftKey }),
    oncontextmenu(event) {
      event.preventDefault();
      if (token.control({ releaseOthers: !token.controlled })) canvas.tokens.hud.bind(token);
    },
  };
  return element("div", attributes, element("div", { class: "effects" }, ...icons), element("span", {}, token.name));
}

let drawn;

export function drawBoard() {
  const tokens = canvas.tokens.placeables.filter((token) => game.user.isGM || !token.document.hidden);
  // Most writes change nothing on the board, and redrawing would fetch each icon again.
  const picture = JSON.stringify(
    tokens.map(({ document, controlled, actor }) => [
      document.uuid,
      document.name,
      document.x,
      document.y,
      controlled,
      iconEffects(actor).map(({ img, name }) => [img, name]),
    ]),
  );
  if (picture !== drawn) document.getElementById("board").replaceChildren(...tokens.map(drawToken));
  drawn = picture;
}

export function viewScene(scene) {
  canvas.tokens.releaseAll();
  Object.assign(canvas, { scene: scene ?? null, ready: Boolean(scene) });
  drawBoard();
  if (scene) Hooks.callAll("canvasReady", canvas);
}
