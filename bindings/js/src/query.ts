import { readName } from "./balls.js";
import * as C from "./header.js";
import { field, IN, OUT, setField, writeLetters } from "./memory.js";
import type { Cell, CostRule, GoalRule } from "./types.js";
import {
  checkKeys,
  costRules,
  describe,
  goalRules,
  readCell,
  writeCell,
  writeCells,
} from "./values.js";
import { check, failure, heap, lib } from "./wasm.js";

/** What one question uses in place of the board's own start, goals and rules. */
export interface Query {
  start?: Cell;
  goals?: readonly Cell[];
  goalRule?: GoalRule;
  costRule?: CostRule;
  /** How much a search may spend, where it has a limit. A unit of work is about a nanosecond. */
  limit?: { work?: number; bytes?: number };
}

const KEYS = ["start", "goals", "goalRule", "costRule", "limit"];

/** Puts the board's own maze3_query at IN, with the caller's changes. */
export function writeQuery(board: number, query?: Query): void {
  check(lib.board_query(board, IN));
  if (query === undefined) return;
  checkKeys(query, KEYS);
  const { start, goals, goalRule, costRule } = query;
  if (start !== undefined) writeCell(IN, start);
  if (goals !== undefined) {
    setField(IN, C.Query.goals, writeCells(goals, "goals"));
    setField(IN, C.Query.goalCount, goals.length);
  }
  if (goalRule !== undefined) setField(IN, C.Query.goalRule, goalRules.number(goalRule));
  if (costRule !== undefined) setField(IN, C.Query.costRule, costRules.number(costRule));
}

/** As `check`, for a question about the query at IN. The error names the part that is at fault. */
export function checkAnswer(status: number, board: number, moves = ""): boolean {
  if (status >= 0) return status === C.OK;
  lib.board_explain(board, IN, writeLetters(moves), moves.length, status, OUT);
  const [cell, letter] = [readCell(OUT + C.Fault.cell), field(OUT, C.Fault.letter) - 1];
  if (letter >= 0)
    throw failure(status, undefined, undefined, `${describe(moves[letter])} at index ${letter}`);
  const ball =
    heap.u8[OUT + C.Fault.ball] === 0 ? undefined : `ball ${readName(OUT + C.Fault.ball)}`;
  throw failure(status, cell[0] >>> 0 === C.NOWHERE ? undefined : cell, undefined, ball);
}
