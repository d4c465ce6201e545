/** The value in a JSON file as somebody saved it. The decoder drops a byte-order mark. */
export function parseSaved(bytes: Uint8Array): unknown {
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error("it isn't UTF-8 text; save it with that encoding");
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`it isn't valid JSON: ${messageOf(error)}`);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
