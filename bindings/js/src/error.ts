import type * as C from "./header.js";
import type { Cell } from "./types.js";

/** The name of a `MAZE3_ERR_` status, such as `"START_BLOCKED"`. */
export type ErrorCode = (typeof C.ERRORS)[keyof typeof C.ERRORS];

/** Input that the library refuses, or a limit that it reached. */
export class Maze3Error extends Error {
  override name = "Maze3Error";

  constructor(
    readonly code: ErrorCode,
    message: string,
    /** The cell that was refused, if the fault lies in one. */
    readonly cell?: Cell,
  ) {
    super(cell ? `${message}: [${cell[0]}, ${cell[1]}]` : message);
  }
}

/** Text that is not a level. Lines and columns count from 1. */
export class TextError extends Maze3Error {
  override name = "TextError";

  constructor(
    code: ErrorCode,
    cause: string,
    readonly line: number,
    readonly column: number,
  ) {
    super(code, `line ${line}, column ${column}: ${cause}`);
  }
}
