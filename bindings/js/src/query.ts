import * as C from "./header.js";
import { IN, OUT, setField } from "./memory.js";
import type { Cell, CostRule, GoalRule } from "./types.js";
import { checkKeys, costRules, goalRules, readCell, writeCell, writeCells } from "./values.js";
import { check, failure, lib } from "./wasm.js";

/** What one question uses in place of the board's own start, goals and rules. */
export interface Query {
  start?: Cell;
  goals?: readonly Cell[];
  goalRule?: GoalRule;
  costRule?: CostRule;
  /** How much a search of a board that changes may spend. A unit of work is about a nanosecond. */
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

/** As `check`, for a question about the query at IN. The error names the start or goal at fault. */
export function checkAnswer(status: number, board: number): boolean {
  if (status >= 0) return status === C.OK;
  lib.board_explain(board, IN, 0, 0, status, OUT);
  const cell = readCell(OUT + C.Fault.cell);
  throw failure(status, cell[0] >>> 0 === C.NOWHERE ? undefined : cell);
}
