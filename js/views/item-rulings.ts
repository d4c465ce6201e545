// The game master's rulings on an item. Each starts as "As on the sheet", and can be set back to that.
import { KINDS } from "../../build/terms.js";
import type { Kind, RulesetSummary } from "../index.js";
import { unitInWords } from "../words/load.js";
import { t } from "../words/translate.js";
import { action, type Choice, choice, entry, field } from "./controls.js";
import { type Child, h } from "./dom.js";
import type { ItemRulings, Named, Ruled } from "./member.js";
import { isCounted } from "./rules.js";

const BULKS = ["bulky", "very-bulky"];
const NONE: Required<ItemRulings> = {
  equipment: null,
  carried: null,
  kind: null,
  bulk: null,
  slots: null,
  encumbrance: null,
  standard: null,
  keep: null,
  sharedWith: null,
};

const bulkInWords = (bulk: string) =>
  BULKS.includes(bulk) ? t(`Panel.${bulk}`) : t("Panel.bulkFactor", { factor: bulk });

/** For an item that has no sheet to go by. */
export const bulkChoices = (): Choice[] => [
  ["", t("Party.notBulky")],
  ...BULKS.map((bulk): Choice => [bulk, bulkInWords(bulk)]),
];

export function rulingsInWords({
  equipment,
  carried,
  kind,
  bulk,
  slots,
  encumbrance,
  standard,
  keep,
  sharedWith,
}: ItemRulings): string[] {
  const rulings = [
    equipment != null && t(equipment ? "Panel.equipment" : "Panel.pack"),
    carried != null && t(carried ? "Panel.carried" : "Panel.leftBehind"),
    KINDS.includes(kind as Kind) && t(`Kind.${kind}`),
    bulk != null && bulkInWords(String(bulk)),
    slots != null && t("Panel.takesUp", { value: slots }),
    encumbrance != null && t("Panel.countsAs", { value: encumbrance }),
    standard != null && t("Panel.standardItem", { standard }),
    keep === true && t("Panel.keep"),
    sharedWith != null && t("Panel.shared"),
  ];
  return rulings.filter((ruling) => ruling !== false);
}

export function drawItemRulings(
  { rulings, rule }: Ruled<ItemRulings>,
  { countsBulk, info: { unit } }: RulesetSummary,
  partners: Named[] = [],
): Child {
  const select = (
    label: string,
    choices: Choice[],
    chosen: unknown,
    choose: (value: string) => ItemRulings,
    blank = "Panel.asSheet",
  ) =>
    field(
      t(label),
      choice([["", t(blank)], ...choices], String(chosen ?? ""), (value) => rule(choose(value))),
    );
  const bulks = [...new Set([...BULKS, String(rulings.bulk ?? "bulky")])].map(
    (bulk): Choice => [bulk, bulkInWords(bulk)],
  );
  const carried: Choice[] = [
    ["true", t("Panel.carried")],
    ["false", t("Panel.leftBehind")],
  ];
  return h(
    "div",
    { class: "enc-fields" },
    select(
      "Panel.kind",
      KINDS.map((kind) => [kind, t(`Kind.${kind}`)]),
      rulings.kind,
      (kind) => ({ kind: (kind as Kind) || null }),
    ),
    isCounted(unit)
      ? field(
          t("Panel.slotsField", { unit: unitInWords(unit) }),
          entry(rulings.slots, "onchange", (slots) => rule({ slots: slots || null }), {
            type: "number",
            min: 0,
            step: "any",
            placeholder: t("Panel.asSheet"),
          }),
        )
      : select("Panel.bulk", bulks, rulings.bulk, (bulk) => ({ bulk: bulk || null })),
    select("Panel.carried", carried, rulings.carried, (value) => ({ carried: value ? value === "true" : null })),
    select(
      "Panel.advice",
      [["true", t("Panel.keep")]],
      rulings.keep,
      (keep) => ({ keep: keep ? true : null }),
      "Panel.mayGo",
    ),
    partners.length > 0 &&
      select(
        "Panel.sharedWith",
        partners.map(({ key, name }) => [key, name]),
        rulings.sharedWith,
        (key) => ({ sharedWith: key || null }),
        "Link.nobody",
      ),
    !countsBulk && unit !== "bulk" && rulings.bulk != null && h("p", { class: "enc-quiet" }, t("Panel.bulkIgnored")),
    action("Panel.clearRulings", () => rule(NONE), { "aria-disabled": rulingsInWords(rulings).length === 0 && "true" }),
  );
}
