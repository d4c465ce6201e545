import { styleText } from "node:util";
import stringWidth from "fast-string-width";
import type { Level } from "../index.js";

import { t } from "../words/translate.js";

type Style = Parameters<typeof styleText>[0];

const COLOURS: Record<Level, Style> = {
  none: "green",
  light: "cyan",
  moderate: "yellow",
  heavy: "red",
  severe: "magenta",
  overloaded: "redBright",
};

/** Control characters, line breaks, spaces of no width, and the marks that turn text around. */
const UNPRINTABLE = /[\p{Cc}\u200b\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Somebody's text, unable to move the cursor or fake a line. */
export const plain = (text: string): string => text.replace(UNPRINTABLE, escaped);

export function paint(style: Style, text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, plain(text)) : plain(text);
}

export const paintLevel = (level: Level, text: string): string => paint(COLOURS[level], text);

export const asJson = (value: unknown): string[] => JSON.stringify(value, null, 2).split("\n").map(plain);

/** Lines up cells in columns; those from `firstNumber` on are set to the right. */
export function columns(rows: string[][], firstNumber = Number.POSITIVE_INFINITY): string[] {
  const cells = rows.map((row) => row.map(plain));
  const widths = (cells[0] ?? []).map((_, at) =>
    cells.reduce((width, row) => Math.max(width, stringWidth(row[at] ?? "")), 0),
  );
  const pad = (cell: string, at: number) => {
    const space = " ".repeat((widths[at] ?? 0) - stringWidth(cell));
    return at < firstNumber ? cell + space : space + cell;
  };
  return cells.map((row) => row.map(pad).join("  ").trimEnd());
}

const MARGIN = [
  "Command.inventory",
  "Panel.equipment",
  "Command.marks",
  "Panel.room",
  "Panel.effects",
  "Panel.pack",
  "Command.heaviest",
  "Command.warnings",
  "Command.takes",
  "Command.left",
  "Panel.equipped",
  "Panel.packed",
] as const;

/** A heading in the margin, beside its lines. */
export function section(heading: (typeof MARGIN)[number], lines: string[]): string[] {
  const width = Math.max(...MARGIN.map((key) => stringWidth(t(key)))) + 2;
  const padded = (text: string) => text + " ".repeat(width - stringWidth(text));
  return lines.map((line, at) => `  ${paint("dim", padded(at === 0 ? t(heading) : ""))}${line}`);
}

/** Joins phrases into lines that fit beside a heading. */
export function wrapped(phrases: string[]): string[] {
  const lines: string[] = [];
  for (const phrase of phrases.map(plain)) {
    const last = lines.at(-1);
    if (last !== undefined && stringWidth(last + phrase) < 64) lines[lines.length - 1] = `${last} · ${phrase}`;
    else lines.push(phrase);
  }
  return lines;
}

/** Breaks text into lines between its words, in any script. */
export function folded(text: string, width: number): string[] {
  const lines = [""];
  for (const word of text.split(/(?<=[ 、。])/)) {
    if (stringWidth(lines.at(-1) + word.trimEnd()) > width && lines.at(-1)) lines.push("");
    lines[lines.length - 1] += word;
  }
  return lines.map((line) => line.trimEnd());
}
