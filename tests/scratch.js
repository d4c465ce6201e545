import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** A folder that lasts as long as the process. `save` writes text or bytes as they are, and the rest as JSON. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "encumbrance-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const save = (name, content) => {
    const asItIs = typeof content === "string" || content instanceof Uint8Array;
    writeFileSync(join(folder, name), asItIs ? content : JSON.stringify(content));
    return name;
  };
  return { folder, save };
}
