// Where things stand in JSON text.

import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";
import { keysOf } from "../paths.js";

const lineAt = (text: string, offset: number) => text.slice(0, offset).split("\n").length;

/** The line of a path such as `table.16[2]`, or else of the nearest part around it that the text has. */
export function lineOf(text: string, path: string): number | undefined {
  const steps = keysOf(path);
  const root = parseTree(text);
  for (; root && steps.length > 0; steps.pop()) {
    const node = findNodeAtLocation(root, steps);
    if (node) return lineAt(text, node.offset);
  }
  return undefined;
}

/** The first key that one object has twice. Parsing keeps only its last value. */
export function repeatedKey(
  text: string,
  node: Node | undefined = parseTree(text),
): { key: string; line: number } | undefined {
  const seen = new Set<string>();
  for (const child of node?.children ?? []) {
    const key = child.type === "property" ? child.children?.[0]?.value : undefined;
    if (seen.has(key)) return { key, line: lineAt(text, child.offset) };
    if (key !== undefined) seen.add(key);
    const inner = repeatedKey(text, child);
    if (inner) return inner;
  }
  return undefined;
}
