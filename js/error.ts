import type { ErrorCode } from "../build/outputs.js";

/** Why a call was refused. The next call works as usual. */
export class EncumbranceError extends Error {
  override readonly name = "EncumbranceError";
  readonly code: ErrorCode;
  /** Where the fault is, such as `items[3].weight`; empty if it is in no one place. */
  readonly path: string;

  constructor(code: ErrorCode, path: string, message: string) {
    super(message);
    this.code = code;
    this.path = path;
  }
}
