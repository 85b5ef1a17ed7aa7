// Moving the ball.

import { readName } from "./balls.js";
import type { Handle } from "./handle.js";
import * as C from "./header.js";
import { field, fill, IN, LENGTH, OUT, output, readItems, writeLetters } from "./memory.js";
import { checkAnswer, type Query, writeQuery } from "./query.js";
import { letterOrNull } from "./questions.js";
import type { Cell, Letter } from "./types.js";
import { namesOfBits, readCell } from "./values.js";
import { failure, heap, lib } from "./wasm.js";

/**
 * The ball took a gem or a key, or opened a lock; or the gate or crack that it has just left
 * closed or collapsed.
 */
export type PlayEvent = (typeof C.EVENT_WORDS)[number];

/** Where play left the ball. A replay wins if `end` is `"goal"` and `moves` is its length. */
export interface Outcome {
  at: Cell;
  /** A blocked or endless move changes nothing, and is not counted. */
  end: (typeof C.END_WORDS)[number];
  moves: number;
  cells: number;
  /** The ball's heading when the last counted move ended. */
  heading: Letter | null;
  /** Each kind of thing that happened. */
  events: PlayEvent[];
  /** The name of the last ball that rolled, which `at` and `heading` are about. */
  ball: string;
}

/** A cell that the ball entered, or that a portal put it on. */
export interface Step {
  at: Cell;
  heading: Letter;
  how: (typeof C.STEP_WORDS)[number];
  events: PlayEvent[];
  ball: string;
}

/** An endless move. The steps from `loopStart` on repeat for ever. */
export interface Lap {
  steps: Step[];
  loopStart: number;
}

function readStep(address: number): Step {
  const { u8 } = heap;
  return {
    at: readCell(address),
    heading: String.fromCharCode(u8[address + C.Step.heading]) as Letter,
    how: C.STEP_WORDS[u8[address + C.Step.how]],
    events: namesOfBits(u8[address + C.Step.events], C.EVENT_WORDS),
    ball: readName(address + C.Step.ball),
  };
}

function readSteps(
  handle: Handle,
  moves: string,
  call: (steps: number, capacity: number) => number,
): Step[] {
  // A larger buffer would lift the limit, which must not depend on earlier calls.
  const most = Math.max(C.MAX_TRAIL, 8 * handle.rows * handle.cols);
  const capped = (steps: number, capacity: number) => call(steps, Math.min(capacity, most));
  const count = fill(C.Step.SIZE, capped, (status) => checkAnswer(status, handle.address, moves));
  return readItems(output.address, count, C.Step.SIZE, readStep);
}

export function play(handle: Handle, applies: boolean, moves: string, query?: Query): Outcome {
  const board = handle.address;
  writeQuery(board, query);
  const letters = writeLetters(moves);
  const status = applies
    ? lib.board_apply(board, IN, letters, moves.length, OUT, 0, 0, 0)
    : lib.board_play(board, IN, letters, moves.length, OUT, 0, 0, 0);
  checkAnswer(status, board, moves);
  return {
    at: readCell(OUT),
    end: C.END_WORDS[field(OUT, C.Outcome.end)],
    moves: field(OUT, C.Outcome.moves) >>> 0,
    cells: field(OUT, C.Outcome.cells) >>> 0,
    heading: letterOrNull(heap.u8[OUT + C.Outcome.heading]),
    events: namesOfBits(heap.u8[OUT + C.Outcome.events], C.EVENT_WORDS),
    ball: readName(OUT + C.Outcome.ball),
  };
}

export function trail(handle: Handle, moves: string, query?: Query): Step[] {
  const board = handle.address;
  writeQuery(board, query);
  const letters = writeLetters(moves);
  return readSteps(handle, moves, (steps, capacity) =>
    lib.board_play(board, IN, letters, moves.length, 0, steps, capacity, LENGTH),
  );
}

export function lap(handle: Handle, letter: Letter, query?: Query): Lap | null {
  const board = handle.address;
  writeQuery(board, query);
  const address = writeLetters(letter);
  if (letter.length !== 1) throw failure(C.ERR_BAD_LETTER);
  const code = heap.view.getInt8(address);
  const steps = readSteps(handle, letter, (steps, capacity) =>
    lib.board_lap(board, IN, code, steps, capacity, LENGTH, OUT),
  );
  return steps.length === 0 ? null : { steps, loopStart: field(OUT) };
}
