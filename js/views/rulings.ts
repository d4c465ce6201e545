// The game master's rulings on an actor. None is stored until the core has accepted it.
import { ANIMALS, SIZES } from "../../build/terms.js";
import { checkOptions, type Report } from "../index.js";
import { unitInWords } from "../words/load.js";
import { capitalised, t, termIn } from "../words/translate.js";
import { action, type Choice, checkbox, choice, entry, faultNote, field, withUnit } from "./controls.js";
import { type Child, h } from "./dom.js";
import { type ActorRulings, attempt, type Member } from "./member.js";
import { isCounted, summaryOf } from "./rules.js";

type Loads = Record<"normal" | "max", string>;

export interface RulingsState {
  fault?: string;
  /** A beast's own loads, while they aren't yet fit to store. */
  loads?: Loads;
}

const OWN_LOADS = "own";
/** These have a control here. */
const IN_THE_FORM = ["strength", "stats", "size", "fatigue", "extraLoad", "capacity", "unslowed", "ignore"];
/** These are no rulings, and show elsewhere. */
const SITUATION = [
  "inParty",
  "carriedBy",
  "pulledBy",
  "bodyWeight",
  "moved",
  "cache",
  "pack",
  "packBefore",
  "packContents",
  "packDroppedIn",
  "surprised",
  "ownTurn",
];

const choicesOf = (blank: string, group: string, words: readonly string[]): Choice[] => [
  ["", t(blank)],
  ...words.map((word): Choice => [word, capitalised(termIn(group, word))]),
];

/** What a macro has set, and the form has no field for. */
function otherRulings(names: string[], rulings: ActorRulings, rule: (changes: ActorRulings) => unknown): Child {
  return names
    .filter((name) => !IN_THE_FORM.includes(name))
    .map((name) =>
      h(
        "p",
        { class: "enc-title", "data-key": `ruling ${name}` },
        t("Panel.otherRuling", { name, value: JSON.stringify(rulings[name as keyof ActorRulings]) }),
        action("Panel.clear", () => rule({ [name]: null })),
      ),
    );
}

/** With no `report` the actor can't be read. The rulings then start open, since a Strength may be all that it lacks. */
export function drawRulings(
  { gm, options }: Member,
  report: Report | undefined,
  state: RulingsState,
  update: () => void,
): Child {
  if (!gm) return undefined;
  const { rulings } = gm;
  const rules = attempt(() => summaryOf(options.ruleset ?? report?.ruleset ?? "")).answer;
  const unit = report?.unit ?? options.unit ?? "lb";
  const rule = (override: ActorRulings) => {
    state.fault = attempt(() => checkOptions({ override })).fault;
    if (!state.fault) gm.rule(override);
    update();
  };
  const typed = (name: "strength" | "fatigue", props: Record<string, string | number>) =>
    entry(rulings[name], "onchange", (text) => rule({ [name]: text || null }), props);
  // A stored weight that is only a number is in the actor's own unit, which may not be the one on screen.
  const shown = (weight: unknown) =>
    withUnit(String(weight ?? ""), isCounted(unit) ? unit : (report?.bareUnit ?? "lb"));

  const stats = Object(rulings.stats) as Record<string, string | null>;
  const scores = [
    ...(rules?.scores ?? []),
    ...(rules?.optionalScores ?? []),
    ...Object.keys(stats).filter((name) => stats[name] !== null),
  ];
  const score = (name: string) =>
    field(
      termIn("Stat", name),
      entry(stats[name], "onchange", (text) => rule({ stats: { ...stats, [name]: text || null } as never }), {
        placeholder: t("Panel.asSheet"),
      }),
    );

  const stored = typeof rulings.capacity === "object" ? rulings.capacity : null;
  const loads = state.loads ?? (stored && { normal: shown(stored.normal), max: shown(stored.max) });
  const setLoads = (typed: Loads) => {
    const complete = typed.normal !== "" && typed.max !== "";
    state.loads = typed;
    rule({ capacity: complete ? typed : null });
    if (complete && !state.fault) state.loads = undefined;
  };
  const chooseCapacity = (animal: string) => {
    if (animal === OWN_LOADS) return setLoads({ normal: "", max: "" });
    state.loads = undefined;
    rule({ capacity: animal || null });
  };
  const load = (name: keyof Loads, label: string) =>
    loads &&
    field(
      t(label),
      entry(loads[name], "onchange", (text) => setLoads({ ...loads, [name]: withUnit(text, unit) }), {
        placeholder: unitInWords(unit),
      }),
    );
  const capacities: Choice[] = [
    ...choicesOf("Panel.noCapacity", "Animal", ANIMALS),
    [OWN_LOADS, t("Panel.ownCapacity")],
  ];

  // These are drawn for an actor that the core has refused, too, so they may be of any type.
  const size = typeof rulings.size === "string" ? rulings.size.trim().toLowerCase() : "";
  const sizes = choicesOf("Panel.asSheet", "Size", [...new Set([...SIZES, size || "medium"])]);
  const animal = String(rulings.capacity ?? "")
    .trim()
    .toLowerCase()
    .replaceAll(" ", "-");
  const set = Object.entries(rulings)
    .filter(
      ([name, value]) =>
        value != null && !SITUATION.includes(name) && (name !== "stats" || Object.values(stats).some(Boolean)),
    )
    .map(([name]) => name);

  return h(
    "details",
    { "data-key": "rulings", open: !report },
    h("summary", {}, t(set.length > 0 ? "Panel.rulingsSet" : "Panel.rulings", { count: set.length })),
    h(
      "div",
      { class: "enc-fields" },
      field(t("Panel.strengthField"), typed("strength", { placeholder: t("Panel.asSheet") })),
      [...new Set(scores)].filter((name) => name !== "strength").map(score),
      field(
        t("Panel.size"),
        choice(sizes, size, (size) => rule({ size: size || null })),
      ),
      field(t("Panel.fatigueField"), typed("fatigue", { type: "number", min: 0, placeholder: "0" })),
      field(
        t("Panel.extraLoad"),
        entry(shown(rulings.extraLoad), "onchange", (text) => rule({ extraLoad: withUnit(text, unit) || null }), {
          placeholder: t("Panel.extraLoadHint", { unit: unitInWords(unit) }),
        }),
      ),
      field(t("Panel.capacity"), choice(capacities, loads ? OWN_LOADS : animal, chooseCapacity)),
      load("normal", "Panel.normalLoad"),
      load("max", "Panel.maxLoad"),
    ),
    loads && !(loads.normal && loads.max) && h("p", { class: "enc-quiet" }, t("Panel.bothLoads")),
    faultNote(state.fault && `${state.fault}. ${t("Panel.notStored")}`),
    h(
      "p",
      {},
      checkbox({
        label: t("Panel.unslowed"),
        on: rulings.unslowed === true,
        set: (on) => gm.rule({ unslowed: on || null }),
      }),
    ),
    h(
      "p",
      {},
      checkbox({ label: t("Panel.ignore"), on: rulings.ignore === true, set: (on) => gm.rule({ ignore: on || null }) }),
    ),
    otherRulings(set, rulings, gm.rule),
  );
}
