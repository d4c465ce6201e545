// A form for what tables usually change. Each field is one place in the rules' JSON, and a blank one changes nothing.

import type { Kind, LevelSummary, RulesetSummary } from "../../index.js";
import { valueAt } from "../../paths.js";
import { labelOf, unitInWords } from "../../words/load.js";
import { numeral, t } from "../../words/translate.js";
import { type Choice, checkbox, choice, entry, field } from "../controls.js";
import { type Child, h } from "../dom.js";
import { attempt } from "../member.js";
import { isCounted, rulesetChoices, summaryOf } from "../rules.js";

export type Json = Record<string, unknown>;

/** The rules as they are, and a way to set some dotted paths in them. `undefined` takes a path out. */
interface Form {
  rules: Json;
  set(changes: Json): void;
}

/** What is left empty goes too. */
export function withValue(rules: Json, path: string, value: unknown): Json {
  const [key = "", ...rest] = path.split(".");
  const inner = typeof rules[key] === "object" ? { ...rules[key] } : {};
  const part = rest.length > 0 ? withValue(inner, rest.join("."), value) : value;
  const isEmpty = part === undefined || (typeof part === "object" && Object.keys(Object(part)).length === 0);
  const { [key]: _, ...others } = rules;
  return isEmpty ? others : { ...rules, [key]: part };
}

/** The core reads `2,5` and `1/2` from text, and says what is wrong with the rest. */
const typed = (text: string) =>
  text === "" ? undefined : /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text.replace("−", "-");

function figure({ rules, set }: Form, label: string, path: string, inherited?: number | null): Child {
  const placeholder = inherited == null ? "" : numeral(inherited);
  const value = valueAt(rules, path);
  return field(
    label,
    entry(value === false ? "" : value, "oninput", (text) => set({ [path]: typed(text) }), { placeholder }),
  );
}

/** A field for the top of a fraction, so that no arithmetic is done here. */
function share(
  form: Form,
  label: string,
  path: string,
  whole: number,
  inherited: number | undefined,
  also: (isSet: boolean) => Json = () => ({}),
): Child {
  const written = valueAt(form.rules, path);
  const [top, bottom] = String(written ?? "").split("/");
  const isOurs = bottom === String(whole);
  const take = (text: string) =>
    form.set({ ...also(text !== ""), [path]: text ? `${text.replace(/\s*%$/, "")}/${whole}` : undefined });
  const placeholder =
    written && !isOurs ? t("Panel.bulkFactor", { factor: written }) : inherited === undefined ? "" : numeral(inherited);
  return field(label, entry(isOurs ? top : "", "oninput", take, { placeholder }));
}

function coins(form: Form, { coinUnit, coinsPer }: RulesetSummary): Child {
  const path = isCounted(coinUnit) ? "counting.coinsPerSlot" : coinUnit === "kg" ? "coinsPerKilogram" : "coinsPerPound";
  const label = t(isCounted(coinUnit) ? "RulesForm.coinsPerSlot" : "RulesForm.coinsPer", {
    unit: unitInWords(coinUnit),
  });
  return figure(form, label, path, coinsPer);
}

function worn({ rules, set }: Form, kind: Kind): Child {
  const path = `exemptions.house-worn-${kind}`;
  const now = valueAt(rules, path) ? String(valueAt(rules, `${path}.times`) ?? 0) : "";
  const shares: Choice[] = [
    ["", t("RulesForm.unchanged")],
    ["1/2", t("RulesForm.half")],
    ["0", t("RulesForm.nothing")],
  ];
  if (shares.every(([times]) => times !== now)) shares.push([now, t("Panel.bulkFactor", { factor: now })]);
  const choose = (times: string) => set({ [path]: times ? { kind, worn: true, times: typed(times) } : undefined });
  return field(t(`RulesForm.worn.${kind}`), choice(shares, now, choose));
}

function level(form: Form, own: LevelSummary, { movement, info, scores }: RulesetSummary): Child {
  const at = `levels.${own.level}`;
  const unit = unitInWords(info.unit);
  const withoutRest = (isSet: boolean) =>
    Object.fromEntries(own.movementParts.map((key) => [`${at}.movement.${key}`, isSet ? false : undefined]));
  const isOnlyALimit = own.limit !== null && scores.length === 0;
  return h(
    "fieldset",
    { "data-key": own.level },
    h("legend", {}, labelOf(own)),
    h(
      "div",
      { class: "enc-fields" },
      own.perStrength !== null &&
        figure(form, t("RulesForm.perStrength", { unit }), `${at}.perStrength`, own.perStrength),
      own.inclusive !== null &&
        figure(form, t(isOnlyALimit ? "RulesForm.limit" : "RulesForm.plus", { unit }), `${at}.limit`, own.limit ?? 0),
      movement !== null &&
        share(
          form,
          t("RulesForm.movement", { rate: movement }),
          `${at}.movement.times`,
          movement,
          own.effects.movement,
          withoutRest,
        ),
      figure(form, t("RulesForm.attack"), `${at}.effects.attack`, own.effects.attack ?? 0),
      figure(form, t("RulesForm.armorClass"), `${at}.effects.armorClass`, own.effects.armorClass ?? 0),
    ),
  );
}

export function drawRulesForm(form: Form): Child {
  const { rules, set } = form;
  const baseId = String(rules.extends ?? "");
  const base = attempt(() => summaryOf(baseId)).answer;
  const starts: Choice[] = [...(base ? [] : [[baseId, baseId || t("RulesForm.noBase")] as const]), ...rulesetChoices()];
  const first = [
    field(
      t("RulesForm.base"),
      choice(starts, baseId, (id) => set({ extends: id || undefined })),
    ),
    field(
      t("RulesForm.name"),
      entry(rules.name, "oninput", (name) => set({ name: name || undefined })),
    ),
  ];
  if (!base) return [h("div", { class: "enc-fields" }, first), h("p", { class: "enc-quiet" }, t("RulesForm.onlyText"))];
  const toggle = (key: string, inherited: boolean) =>
    checkbox({
      label: t(`RulesForm.${key}`),
      on: Boolean(rules[key] ?? inherited),
      set: (on) => set({ [key]: on === inherited ? undefined : on }),
    });
  return [
    h(
      "div",
      { class: "enc-fields" },
      first,
      coins(form, base),
      share(form, t("RulesForm.limits"), "limitsTimes", 100, 100),
      worn(form, "armor"),
      worn(form, "clothing"),
    ),
    h(
      "div",
      { class: "enc-situation" },
      toggle("weightlessCoins", base.coinsPer === null),
      toggle("dropPack", base.dropPack),
    ),
    base.levels.filter((own) => own.level !== "none").map((own) => level(form, own, base)),
  ];
}
