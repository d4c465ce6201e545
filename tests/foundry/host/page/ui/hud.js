import { ApplicationV2, replaceContent } from "./application.js";
import { button, element, icon } from "./dom.js";

class BasePlaceableHUD extends ApplicationV2 {
  static DEFAULT_OPTIONS = { tag: "form", classes: ["placeable-hud"], window: { frame: false } };

  get document() {
    return this.object?.document;
  }
  bind(object) {
    this.object = object;
    return this.render({ force: true, position: { left: object.document.x, top: object.document.y } });
  }
}

export class TokenHUD extends BasePlaceableHUD {
  static DEFAULT_OPTIONS = {
    id: "token-hud",
    actions: {
      togglePalette() {
        this.element.querySelector(".palette").toggleAttribute("hidden");
      },
      effect(_event, target) {
        return this.actor?.toggleStatusEffect(target.dataset.statusId);
      },
    },
  };
  #form;

  get actor() {
    return this.document?.actor;
  }
  /** One form serves every token. */
  async _renderFrame() {
    this.#form ??= await super._renderFrame();
    return this.#form;
  }
  async _prepareContext() {
    return { ...this.document.toObject(), isGM: game.user.isGM };
  }
  async _renderHTML() {
    const offered = Object.values(CONFIG.statusEffects).filter(
      ({ hud }) => hud !== false && (hud?.actorTypes?.includes(this.actor?.type) ?? true),
    );
    const statuses = offered.map(({ id, img, name }) =>
      element("img", {
        class: "effect-control",
        src: img,
        alt: game.i18n.localize(name),
        "data-action": "effect",
        "data-status-id": id,
      }),
    );
    const control = (action, label) =>
      button({ class: "control-icon", "data-action": action, "aria-label": label }, icon("fa-solid"));
    return [
      element("div", { class: "col left" }, control("config", "Configure")),
      element("div", { class: "col middle" }),
      element(
        "div",
        { class: "col right" },
        control("togglePalette", "Status Effects"),
        element("div", { class: "palette status-effects", hidden: true }, ...statuses),
      ),
    ];
  }
  _replaceHTML(nodes, content) {
    replaceContent(nodes, content);
  }
}
