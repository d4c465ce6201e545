const MOST_BYTES = 64 * 2 ** 20;

/** Call this before reading a file, so that a huge one is refused at once. */
export function checkFileSize(bytes: number): void {
  if (bytes > MOST_BYTES) throw new Error("it is larger than the limit of 64 MiB");
}

/** The value in a JSON file as somebody saved it. The decoder drops a byte-order mark. */
export function parseSaved(bytes: Uint8Array): unknown {
  checkFileSize(bytes.length);
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error("it isn't UTF-8 text; save it with that encoding");
  }
  if (text.trim() === "") throw new Error("it is empty");
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`it isn't valid JSON: ${withLine(messageOf(error), text)}`);
  }
}

/** An editor shows lines, and the parser counts characters. */
function withLine(message: string, text: string): string {
  const line = (_: string, position: string) => `at line ${text.slice(0, Number(position)).split("\n").length}`;
  return message.replace(/(?:in JSON )?at position (\d+).*/, line).replace(/\s+/g, " ");
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
