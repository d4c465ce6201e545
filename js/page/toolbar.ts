import { UNITS } from "../../build/terms.js";
import example from "../../examples/party.json";
import type { PlainActor, Unit } from "../index.js";
import { HOUSE, newParty } from "../saved-party.js";
import { action, type Choice, checkbox, choice, entry, field } from "../views/controls.js";
import { type Child, h } from "../views/dom.js";
import { drawnFrom } from "../views/patch.js";
import { rulesetChoices, summaryOf } from "../views/rules.js";
import { unitInWords } from "../words/load.js";
import { t } from "../words/translate.js";
import { exportParty } from "./files.js";
import { languageChoice } from "./language.js";
import { withFight } from "./packs.js";
import { nameOfParty } from "./parties.js";
import { withNewcomers } from "./roster.js";
import { editHouseRules } from "./rules-dialog.js";
import type { PageState } from "./state.js";

function aboutTheParty(page: PageState): Child {
  const { parties } = page;
  const { party } = parties;
  const units: Choice[] = [["", t("Page.ownUnit")], ...UNITS.map((unit): Choice => [unit, unitInWords(unit)])];
  const addExample = () =>
    parties.add({ ...newParty(), ...withNewcomers(newParty(), example as PlainActor[]), name: t("Page.example") });
  const remove = () => page.tell({ text: t("Page.deleted", { name: nameOfParty(party) }), undo: parties.deleteOpen() });
  return h(
    "details",
    { "data-key": "more" },
    h("summary", {}, t("Page.more")),
    h(
      "div",
      { class: "toolbar" },
      field(
        t("Page.partyName"),
        entry(party.name, "onchange", (name) => parties.change({ name })),
      ),
      field(
        t("Page.unit"),
        choice(units, party.unit, (unit) => parties.change({ unit: unit as Unit })),
      ),
      languageChoice(page.redraw),
      action("HouseRules.open", () => editHouseRules(parties)),
      action("Page.print", () => print()),
      action("Page.export", () => exportParty(page)),
      action("Page.newParty", () =>
        parties.add({ ...newParty(), ruleset: party.ruleset, houseRules: party.houseRules }),
      ),
      action("Page.example", addExample),
      action("Page.delete", remove),
    ),
  );
}

export function drawToolbar(page: PageState): HTMLElement {
  const { parties } = page;
  const { party } = parties;
  const house: Choice[] = party.houseRules ? [[HOUSE, summaryOf(party.houseRules).info.name]] : [];
  const rules = () =>
    field(
      t("Page.rules"),
      choice([...house, ["", t("Page.ownRules")], ...rulesetChoices()], party.ruleset, (ruleset) =>
        parties.change({ ruleset }),
      ),
    );
  const all = parties.all().map(([id, own]): Choice => [id, nameOfParty(own)]);
  const step = (name: "undo" | "redo") =>
    h(
      "button",
      {
        type: "button",
        "aria-disabled": !parties.can(name) && "true",
        onclick: () => {
          parties.step(name);
          page.tell();
        },
      },
      t(`Page.${name}`),
    );
  return h(
    "header",
    { class: "enc" },
    h(
      "div",
      {},
      h(
        "div",
        { class: "enc-title" },
        h("h1", {}, t("Page.title")),
        h("div", { class: "enc-actions" }, step("undo"), step("redo")),
      ),
      h(
        "div",
        { class: "toolbar" },
        all.length > 1 &&
          h(
            "div",
            { "data-key": "parties" },
            field(
              t("Page.party"),
              choice(all, parties.openId, (id) => parties.open(id)),
            ),
          ),
        drawnFrom(h("div", { "data-key": "rules" }), [house, party.ruleset], rules),
        checkbox({
          label: t("Page.inCombat"),
          on: party.inCombat,
          set: (on) => parties.change(withFight(parties.party, on)),
        }),
      ),
      aboutTheParty(page),
    ),
  );
}
