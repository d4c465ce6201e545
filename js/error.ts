import type { ErrorCode, ErrorData, Message } from "../build/outputs.js";

/** Why a call was refused. The next call works as usual. */
export class EncumbranceError extends Error implements ErrorData {
  override readonly name = "EncumbranceError";
  declare readonly code: ErrorCode;
  /** Where the fault is, such as `items[3].weight`; empty if it is in no one place. */
  declare readonly path: string;
  /** What is wrong, as a key with arguments. With `item` and `found`, it words the error in another language. */
  declare readonly problem: Message;
  /** The name of the item that the fault is in. */
  declare readonly item?: string;
  /** The line of a typed list or a table, from 1. */
  declare readonly line?: number;
  /** What stood at `path`. */
  declare readonly found?: Message;

  constructor({ message, ...parts }: ErrorData) {
    super(message);
    Object.assign(this, parts);
  }

  /** An error's own `message` would be left out. */
  toJSON(): ErrorData & { name: string } {
    return { ...this, message: this.message };
  }
}

/** Such a fault is in no actor, and would be the same for every one. */
export const isInOptions = (error: unknown): boolean => Object(error).code === "invalid-options";
