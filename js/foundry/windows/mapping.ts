import { checkOptions, computeEncumbrance, type Mapping, type Report } from "../../index.js";
import { mergeOptions } from "../../options.js";
import { action, choice, field } from "../../views/controls.js";
import { h } from "../../views/dom.js";
import { JsonEditor, spelled } from "../../views/json-editor.js";
import { faultInFull } from "../../words/faults.js";
import { labelOf, loadInWords, piecesInWords } from "../../words/load.js";
import { numeral, t, termIn } from "../../words/translate.js";
import { gameSystem } from "../game-system/system.js";
import { flagOf, MODULE } from "../module.js";
import { onRecomputed } from "../sync/recompute.js";
import { optionsFor } from "../world/report.js";
import { ownMapping } from "../world/rules.js";
import { saveValue } from "../world/settings.js";
import { download, footer, NodeWindow, windowOptions } from "./node-window.js";
import { pathList } from "./paths.js";

const EXAMPLE: Mapping = {
  strength: "system.abilities.str.value",
  item: { weight: "system.weight", quantity: "system.quantity" },
};

function reading(report: Report) {
  const { inventory, unit, strength, movement, items, warnings } = report;
  const facts = {
    label: labelOf(inventory),
    load: loadInWords(inventory.load, unit),
    strength: strength ?? "–",
    size: termIn("Size", report.size),
  };
  const rows = items.map((item) => `${piecesInWords(item, item.quantity)}: ${loadInWords(item.load, unit)}`);
  return [
    h(
      "p",
      {},
      h("strong", {}, t("Mapping.reading", { ...facts, movement: movement === null ? "–" : numeral(movement) })),
    ),
    h("ul", {}, ...[...warnings.map(faultInFull), ...rows].map((text) => h("li", {}, text))),
  ];
}

/** With no actor to try it on, only the mapping's own form can be checked. */
function preview(system: Mapping, actor: Actor | undefined, strength: string | undefined) {
  checkOptions({ system });
  if (!actor) return h("p", {}, t("Mapping.noActor"));
  return reading(computeEncumbrance(actor, mergeOptions(optionsFor(actor), { system, override: { strength } })));
}

export class MappingWindow extends NodeWindow {
  static override DEFAULT_OPTIONS = windowOptions("Mapping", "fa-sitemap", 620);
  #stopListening?: () => void;

  protected draw() {
    const actors = game.actors.contents.sort((a, b) => a.name.localeCompare(b.name));
    const first = canvas.tokens?.controlled[0]?.actor ?? actors.find(({ items }) => items.size > 0);
    const chooser = choice(
      actors.map(({ id, name }) => [id, name]),
      first?.id ?? "",
    );
    const chosen = () => game.actors.get(chooser.value);
    const mapping = ownMapping() ?? gameSystem().mapping ?? EXAMPLE;
    /** By actor's id, as typed. Like the mapping, they are stored only by Save. */
    const strengths = new Map<string, string>();
    const editor = new JsonEditor(t("Mapping.title"), spelled(mapping), (value) => {
      for (const strength of strengths.values()) checkOptions({ override: { strength } });
      return preview(value, chosen(), strengths.get(chooser.value));
    });
    const strength = h("input", { type: "text", placeholder: t("Mapping.fromSheet") });
    const paths = h("div", { class: "encumbrance-paths" });

    const showActor = () => {
      const actor = chosen();
      strength.value = strengths.get(chooser.value) ?? String((actor && flagOf(actor, "strength")) ?? "");
      paths.replaceChildren(...(actor ? pathList(actor) : []));
      editor.check();
    };
    showActor();
    chooser.addEventListener("change", showActor);
    strength.addEventListener("input", () => {
      strengths.set(chooser.value, strength.value.trim());
      editor.check();
    });
    this.#stopListening?.();
    this.#stopListening = onRecomputed((actor) => actor === chosen() && editor.check());

    const save = async (value: object | undefined) => {
      await saveValue("mapping", value);
      await this.close();
    };
    const saveIfSound = async () => {
      const checked = editor.check();
      if (!checked) return;
      for (const [id, typed] of strengths)
        await game.actors.get(id)?.update({ flags: { [MODULE]: { strength: typed || null } } });
      await save(checked);
    };
    return [
      h("p", { class: "hint" }, t("Mapping.text")),
      editor.box,
      field(t("Mapping.actor"), chooser),
      field(t("Mapping.ownStrength"), strength),
      h("details", {}, h("summary", {}, t("Mapping.paths")), paths),
      editor.verdict,
      footer(
        editor.fileButtons("mapping.json", download),
        ownMapping() && action("Mapping.remove", () => save(undefined)),
        action("Mapping.save", saveIfSound),
      ),
    ];
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#stopListening?.();
  }
}
