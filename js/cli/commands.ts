// The commands that take actors.
import { isInOptions } from "../error.js";
import {
  applyMoves,
  assessParty,
  checkOptions,
  computeEncumbrance,
  type GivenMove,
  type Item,
  type Level,
  type Options,
  type PartyReport,
  rebalance,
  shareLoot,
  suggestDrops,
  toPlainActor,
} from "../index.js";
import { asInParty } from "../party.js";
import { t } from "../words/translate.js";
import { showDrops, showRebalancing, showShares } from "./advice.js";
import { type Flags, optionsOf } from "./arguments.js";
import { FileError, type Placed, readLoot, writeJson } from "./files.js";
import { complain, print } from "./output.js";
import { type Given, inItsFile, readParty } from "./party.js";
import { showItems, showMembers, showPace, showReport } from "./report.js";
import { asJson, plain } from "./terminal.js";

type Command = (files: string[], flags: Flags) => void;

/** One object for one actor, and otherwise a list. */
function printJson(answers: unknown[], isParty: boolean) {
  if (isParty || answers.length > 0) print(asJson(isParty ? answers : answers[0]));
}

function printEach<Answer>(answers: Answer[], isParty: boolean, flags: Flags, show: (answer: Answer) => string[]) {
  if (flags.json) printJson(answers, isParty);
  else if (answers.length > 0) print(answers.flatMap((answer) => ["", ...show(answer)]).slice(1));
}

function writeAfter(actors: object[], moves: GivenMove[], options: Options & { loot?: Item[] }, flags: Flags) {
  if (!flags.output || process.exitCode) return;
  writeJson(flags.output, applyMoves(actors, moves, options));
  if (!flags.json) print(["", t("Command.written", { file: plain(flags.output) })]);
}

/** Runs `plan` only if the whole party can be read. */
function withWholeParty(files: string[], options: Options, plan: (actors: object[], party: PartyReport) => void) {
  const { placed, actors, party } = readParty(files, options);
  try {
    if (!process.exitCode) plan(actors, party ?? assessParty(actors, options));
  } catch (error) {
    throw inItsFile(error, placed);
  }
}

const reportsOn = ({ actors, party }: Given, options: Options) =>
  party?.members ?? actors.map((actor) => computeEncumbrance(actor, options));

export const report: Command = (files, flags) => {
  const options = optionsOf(flags);
  const given = readParty(files, options);
  const { actors, isParty, party } = given;
  printEach(reportsOn(given, options), isParty, flags, showReport);
  if (party && actors.length > 1 && !flags.json) print(["", ...showPace(party)]);
};

const drop: Command = (files, flags) => {
  const options = optionsOf(flags);
  const { placed, actors, isParty, party } = readParty(files, options);

  const advise = ({ actor, place }: Placed, position: number) => {
    try {
      return suggestDrops(actor, {
        ...(party ? asInParty(actors, party, position, options) : options),
        target: flags.target as Level,
      });
    } catch (error) {
      if (isInOptions(error)) throw error;
      complain(new FileError(place, error));
      return [];
    }
  };
  const advice = placed.flatMap(advise);
  printEach(advice, isParty, flags, showDrops);
  writeAfter(
    actors,
    advice.flatMap(({ moves }, from) => moves.map((move) => ({ ...move, from }))),
    options,
    flags,
  );
};

const share: Command = (files, flags) => {
  if (!flags.loot && !flags.coins) throw new Error(t("Command.needsLoot"));
  // No coin is split, so the point could only be meant to mark thousands.
  if (/[.,]/.test(flags.coins ?? "")) throw new Error(t("Command.wholeCoins", { typed: flags.coins }));
  const coins = flags.coins ? [{ coin: "gp", quantity: flags.coins }] : [];
  const options = optionsOf(flags);
  const loot = [...(flags.loot ?? []).flatMap((file) => readLoot(file, options)), ...coins] as Item[];
  // Checked alone, so that a fault in the count is laid at its flag.
  checkOptions({ loot: coins as Item[] });
  withWholeParty(files, options, (actors, { members }) => {
    const plan = shareLoot(actors, loot, {
      ...options,
      maxLevel: flags["max-level"] as Level,
      keepPace: flags["keep-pace"],
    });
    print(flags.json ? asJson(plan) : showShares(plan, members));
    writeAfter(actors, plan.moves, { ...options, loot }, flags);
  });
};

const handRound: Command = (files, flags) => {
  const options = optionsOf(flags);
  withWholeParty(files, options, (actors) => {
    const plan = rebalance(actors, options);
    print(flags.json ? asJson(plan) : showRebalancing(plan));
    writeAfter(actors, plan.moves, options, flags);
  });
};

const pace: Command = (files, flags) =>
  withWholeParty(files, optionsOf(flags), (_, party) =>
    print(flags.json ? asJson(party) : [...showMembers(party), "", ...showPace(party)]),
  );

const items: Command = (files, flags) => {
  const options = optionsOf(flags);
  const given = readParty(files, options);
  if (!flags.json) return printEach(reportsOn(given, options), given.isParty, flags, showItems);
  printJson(
    given.actors.map((actor) => toPlainActor(actor, options)),
    given.isParty,
  );
};

export const COMMANDS = new Map(Object.entries({ drop, share, items, rebalance: handRound, party: pace }));
