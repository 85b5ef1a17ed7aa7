// The parts of a level beside its tiles, read from and written to a maze3_board.

import * as C from "./header.js";
import { field, fill, IN, LENGTH, OUT, output, readItems } from "./memory.js";
import { writeQuery } from "./query.js";
import type { Cell, CostRule, Edge, GoalRule, Link, MoveRule, WinRule } from "./types.js";
import {
  checkKeys,
  coordinate,
  costRules,
  edges,
  goalRules,
  moveRules,
  portalRules,
  readCell,
  whole,
  winRules,
  writeCells,
} from "./values.js";
import { check, failure, heap, lib } from "./wasm.js";

export interface Rules {
  /** At first `"catch"`. */
  goalRule?: GoalRule;
  /** At first `"cells"`. */
  costRule?: CostRule;
  /** At first `"one"`. */
  moveRule?: MoveRule;
  /** At first `"all"`. */
  winRule?: WinRule;
}

export interface Settings extends Rules {
  start?: Cell | null;
  goals?: readonly Cell[];
  links?: readonly Link[];
  /** At first `"wall"`. */
  edge?: Edge;
  /** How many keys the ball holds. */
  keys?: number;
}

export const RULES = ["goalRule", "costRule", "moveRule", "winRule"];
export const SETTINGS = ["start", "goals", "links", "edge", "keys", ...RULES];

export function setUp(board: number, settings: Settings): void {
  const { start, goals, links, edge, keys } = settings;
  if (start !== undefined) setStart(board, start);
  if (goals !== undefined) setGoals(board, goals);
  if (links !== undefined) for (const link of links) addLink(board, link);
  if (edge !== undefined) setEdge(board, edge);
  if (keys !== undefined) setKeys(board, keys);
  setRules(board, settings);
}

export function setRules(board: number, { goalRule, costRule, moveRule, winRule }: Rules): void {
  if (goalRule !== undefined || costRule !== undefined) {
    check(lib.board_set_rules(board, goalRules.optional(goalRule), costRules.optional(costRule)));
  }
  if (moveRule !== undefined || winRule !== undefined) {
    check(
      lib.board_set_ball_rules(board, moveRules.optional(moveRule), winRules.optional(winRule)),
    );
  }
}

export function setEdge(board: number, edge: Edge): void {
  check(lib.board_set_edge(board, edges.number(edge)));
}

export function setKeys(board: number, keys: number): void {
  check(lib.board_set_keys(board, whole(keys, "keys")));
}

export function setStart(board: number, cell: Cell | null): void {
  if (cell === null) check(lib.board_set_start(board, C.NOWHERE, C.NOWHERE));
  else check(lib.board_set_start(board, coordinate(cell, 0), coordinate(cell, 1)), cell);
}

/** Throws an error that names the first of the cells that is off the board. */
function checkCells(status: number, board: number, cells: readonly Cell[]): void {
  if (status >= 0) return;
  const isOutside = (cell: Cell) =>
    lib.board_get(board, coordinate(cell, 0), coordinate(cell, 1), 0) === C.ERR_CELL_OUTSIDE;
  throw failure(status, cells.find(isOutside));
}

export function setGoals(board: number, goals: readonly Cell[]): void {
  checkCells(lib.board_set_goals(board, writeCells(goals, "goals"), goals.length), board, goals);
}

export function readGoals(board: number): Cell[] {
  writeQuery(board);
  const goals = field(IN, C.Query.goals) >>> 0;
  return readItems(goals, field(IN, C.Query.goalCount), C.Cell.SIZE, readCell);
}

export function addLink(board: number, link: Link): void {
  checkKeys(link, ["from", "to", "rule"]);
  const { from, to, rule = "roll" } = link;
  const status = lib.board_link(
    board,
    coordinate(from, 0),
    coordinate(from, 1),
    coordinate(to, 0),
    coordinate(to, 1),
    portalRules.number(rule),
  );
  checkCells(status, board, [from, to]);
}

export function readLinks(board: number): Required<Link>[] {
  const count = fill(C.Link.SIZE, (links, capacity) =>
    lib.board_links(board, links, capacity, LENGTH),
  );
  return readItems(output.address, count, C.Link.SIZE, (link) => ({
    from: readCell(link + C.Link.from),
    to: readCell(link + C.Link.to),
    rule: portalRules.word(field(link, C.Link.portalRule)),
  }));
}

export function readTiles(board: number, cells: number): Uint16Array {
  const tiles = output.reserve(2 * cells);
  check(lib.board_tiles(board, tiles, cells));
  return new Uint16Array(heap.u8.buffer, tiles, cells).slice();
}

export function readEdge(board: number): Edge {
  check(lib.board_edge(board, OUT));
  return edges.word(field(OUT));
}

export function readKeys(board: number): number {
  check(lib.board_keys(board, OUT));
  return field(OUT) >>> 0;
}

export function readRules(board: number): Required<Rules> {
  writeQuery(board);
  check(lib.board_ball_rules(board, OUT, OUT + 4));
  return {
    moveRule: moveRules.word(field(OUT)),
    winRule: winRules.word(field(OUT, 4)),
    goalRule: goalRules.word(field(IN, C.Query.goalRule)),
    costRule: costRules.word(field(IN, C.Query.costRule)),
  };
}

export function readStart(board: number): Cell | null {
  writeQuery(board);
  return field(IN, C.Query.start) >>> 0 === C.NOWHERE ? null : readCell(IN);
}
