// The questions that search, all through one solver.

import type { Handle } from "./handle.js";
import * as C from "./header.js";
import { field, fill, IN, LENGTH, OUT, output, readItems, readLetters } from "./memory.js";
import { checkAnswer, type Query, writeQuery } from "./query.js";
import type { Cell, Letter } from "./types.js";
import {
  amount,
  checkKeys,
  checkObject,
  coordinate,
  flag,
  partNumbers,
  readCell,
} from "./values.js";
import { allocated, check, failure, heap, lib, readText } from "./wasm.js";

export interface Route {
  /** Such as `"lul"`. Of the routes of least cost, it is the first alphabetically. */
  letters: string;
  cost: number;
}

export interface Analysis {
  /** The least cost, or `null` if the level cannot be won. */
  cost: number | null;
  /** How many strings of letters have that cost. It is rounded past 2^53, and stops at 2^64. */
  optimalRoutes: number;
  /** How many cells have `Mark.Position`. */
  positions: number;
  /** How many cells have `Mark.SoftLock`. */
  softLocks: number;
  /** At how many moves of the route a worse move was possible. */
  decisions: number;
  /** Each cell's `Mark` bits, row by row. */
  marks: Uint8Array;
}

/** A cost for each cell. */
export class CostTable {
  constructor(
    /** Row by row, with -1 where there is no route. */
    readonly costs: Int32Array,
    readonly cols: number,
  ) {}

  cost(cell: Cell): number | null {
    return orNull(this.costs[this.index(cell)]);
  }

  protected index(cell: Cell): number {
    const col = coordinate(cell, 1);
    const index = coordinate(cell, 0) * this.cols + col;
    if (col >= 0 && col < this.cols && index >= 0 && index < this.costs.length) return index;
    throw failure(C.ERR_CELL_OUTSIDE, cell);
  }
}

/** A cost and a first move for each cell. */
export class HintTable extends CostTable {
  constructor(
    costs: Int32Array,
    cols: number,
    /** Row by row, each letter's character code, or 0. */
    readonly hints: Uint8Array,
  ) {
    super(costs, cols);
  }

  /** The route's first letter from there, or `null` on a goal or with no route. */
  hint(cell: Cell): Letter | null {
    return letterOrNull(this.hints[this.index(cell)]);
  }
}

export function letterOrNull(code: number): Letter | null {
  return code === 0 ? null : (String.fromCharCode(code) as Letter);
}

function orNull(cost: number): number | null {
  return cost === -1 ? null : cost;
}

const solver = allocated(lib.solver_new());
let hasUsualLimit = true;

/** Sets up the solver and the query at IN, and gives the board. */
function prepare(handle: Handle, query?: Query): number {
  const board = handle.address;
  writeQuery(board, query);
  if (query?.limit !== undefined || !hasUsualLimit) {
    const limit = query?.limit ?? {};
    checkKeys(limit, ["work", "bytes"]);
    const { work = C.DEFAULT_WORK_LIMIT, bytes = C.DEFAULT_MEMORY_LIMIT } = limit;
    check(lib.solver_set_limit(solver, amount(work, "limit.work"), amount(bytes, "limit.bytes")));
    hasUsualLimit = query?.limit === undefined;
  }
  return board;
}

export function route(handle: Handle, query?: Query): Route | null {
  const board = prepare(handle, query);
  const status = lib.solver_route(solver, board, IN, output.address, output.size, LENGTH, OUT);
  if (status === C.ERR_BUFFER_TOO_SMALL) {
    fill(1, (letters, capacity) => lib.solver_last_route(solver, letters, capacity, LENGTH));
  } else if (!checkAnswer(status, board)) return null;
  return { letters: readLetters(field(LENGTH)), cost: field(OUT) >>> 0 };
}

export function par(handle: Handle, query?: Query): number | null {
  const board = prepare(handle, query);
  const isSolvable = checkAnswer(lib.solver_route(solver, board, IN, 0, 0, 0, OUT), board);
  return isSolvable ? field(OUT) >>> 0 : null;
}

export function costsFromStart(handle: Handle, query?: Query): CostTable {
  const board = prepare(handle, query);
  const cells = handle.rows * handle.cols;
  const costs = output.reserve(4 * cells);
  checkAnswer(lib.solver_costs_from_start(solver, board, IN, costs, cells), board);
  return new CostTable(heap.i32.slice(costs / 4, costs / 4 + cells), handle.cols);
}

export function costsToGoal(handle: Handle, query?: Query): HintTable {
  const board = prepare(handle, query);
  const cells = handle.rows * handle.cols;
  const costs = output.reserve(5 * cells);
  checkAnswer(lib.solver_costs_to_goal(solver, board, IN, costs, costs + 4 * cells, cells), board);
  const { buffer } = heap.u8.slice(costs, costs + 5 * cells);
  const hints = new Uint8Array(buffer, 4 * cells);
  return new HintTable(new Int32Array(buffer, 0, cells), handle.cols, hints);
}

export interface AnalysisOptions extends Query {
  /** The only parts to find, which can take far less work. The rest is then 0 or `null`. */
  parts?: readonly (typeof C.PART_WORDS)[number][];
}

export function analyze(handle: Handle, options: AnalysisOptions = {}): Analysis {
  checkObject(options, "options");
  const { parts = C.PART_WORDS, ...query } = options;
  const bits = [...parts].reduce((bits, part) => bits | (1 << partNumbers.number(part)), 0);
  const board = prepare(handle, query);
  const cells = handle.rows * handle.cols;
  const marks = output.reserve(cells);
  checkAnswer(lib.solver_analyze_parts(solver, board, IN, bits, OUT, marks, cells), board);
  return {
    cost: orNull(field(OUT, C.Report.cost)),
    optimalRoutes: Number(heap.view.getBigUint64(OUT + C.Report.optimalRoutes, true)),
    positions: field(OUT, C.Report.positions),
    softLocks: field(OUT, C.Report.softLocks),
    decisions: field(OUT, C.Report.decisions),
    marks: heap.u8.slice(marks, marks + cells),
  };
}

export function outOfReach(handle: Handle, query?: Query): Cell[] {
  const board = prepare(handle, query);
  const count = fill(
    C.Cell.SIZE,
    (cells, capacity) => lib.solver_out_of_reach(solver, board, IN, cells, capacity, LENGTH),
    (status) => checkAnswer(status, board),
  );
  return readItems(output.address, count, C.Cell.SIZE, readCell);
}

/** What a picture shows beside the level. At first that is the route alone. */
export interface Layers {
  route?: boolean;
  softLocks?: boolean;
}

export function draw(handle: Handle, options: Query & Layers = {}): string {
  checkObject(options, "options");
  const { route, softLocks, ...query } = options;
  const board = prepare(handle, query);
  const layers =
    (flag(route, "route", true) ? C.DRAW_ROUTE : 0) |
    (flag(softLocks, "softLocks") ? C.DRAW_SOFT_LOCKS : 0);
  const length = handle.rows * (handle.cols + 1);
  const picture = output.reserve(length + 1);
  checkAnswer(lib.solver_draw(solver, board, IN, layers, picture, length + 1, 0), board);
  return readText(picture, length);
}
