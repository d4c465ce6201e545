import { Hooks } from "../hooks.js";
import { button, icon } from "./dom.js";

function drawTool(tool) {
  const onclick = (event) => {
    if (tool.toggle) tool.active = !tool.active;
    tool.onChange?.(event, tool.toggle ? tool.active : true);
  };
  return button(
    { class: "control tool", "data-tool": tool.name, "aria-label": game.i18n.localize(tool.title), onclick },
    icon(tool.icon),
  );
}

export const controls = {
  controls: {},
  /** As in Foundry, modules are asked for their tools again only on `reset`. */
  render({ reset = false } = {}) {
    if (reset) {
      const select = { name: "select", title: "Select Tokens", icon: "fa-solid fa-expand", order: 1 };
      this.controls = { tokens: { name: "tokens", layer: "tokens", title: "Token Controls", tools: { select } } };
      Hooks.callAll("getSceneControlButtons", this.controls);
    }
    const shown = (record) =>
      Object.values(record)
        .filter(({ visible }) => visible !== false)
        .sort((a, b) => a.order - b.order);
    document.getElementById("scene-controls").replaceChildren(
      ...shown(this.controls)
        .flatMap(({ tools }) => shown(tools))
        .map(drawTool),
    );
  },
};
