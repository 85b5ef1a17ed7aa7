// What a generator is asked for, as a maze3_request.

import { type Board, handleOf } from "./board.js";
import * as C from "./header.js";
import { field, IN, input, setField } from "./memory.js";
import type {
  Cell,
  CostRule,
  Edge,
  GoalRule,
  MoveRule,
  PortalRule,
  Tile,
  WinRule,
} from "./types.js";
import {
  amount,
  checkKeys,
  coordinate,
  costRules,
  edges,
  flag,
  goalRules,
  moveRules,
  portalRules,
  symmetries,
  tileBits,
  whole,
  winRules,
  writeCells,
} from "./values.js";
import { check, heap, lib } from "./wasm.js";

/** A tile to place, and how often. One piece may fill every cell that is left over. */
export interface Piece {
  tile: Tile;
  count: number | "fill";
}

/** The level to make. The same request gives the same level on every platform. */
export interface LevelRequest {
  /** The size. With a template, leave it out. */
  rows?: number;
  cols?: number;
  /** The cost of the best route, or the greatest that is found within the budget. */
  par: number | "hardest";
  /** Any par up to this will do, and `"hardest"` ends on reaching it. */
  maxPar?: number;
  /** Picks one of the levels that fit. At first 0. */
  seed?: number | bigint;
  /** Unless `Tile.Wall` is listed, walls take 15% of the free cells. */
  pieces?: readonly Piece[];
  portalPairs?: number;
  portalRule?: PortalRule;
  /** How many players to place beside `"A"`, and how many helpers. */
  players?: number;
  helpers?: number;
  moveRule?: MoveRule;
  winRule?: WinRule;
  edge?: Edge;
  goalRule?: GoalRule;
  /** What par counts. At first `"moves"`, whatever the template counts. */
  costRule?: CostRule;
  /** Only one string of letters has the least cost. At first `true`. */
  oneRoute?: boolean;
  /** The level can be won from wherever the ball rests. At first `true`. */
  noSoftLocks?: boolean;
  /** The best route needs every placed portal pair, ball and tile but walls, pits and gems. */
  allUsed?: boolean;
  /** Every placed wall is next to a cell where a ball can rest. */
  noIdleWalls?: boolean;
  /** The least number of decisions that the route must have. */
  minDecisions?: number;
  /** How the placed walls are symmetric. */
  symmetry?: (typeof C.SYMMETRY_WORDS)[number];
  /** The level has no goal, and is won by taking every gem. */
  lastGemWins?: boolean;
  /** A level to fill in. Its links, balls, goals, keys and tiles other than bare ice are kept. */
  template?: Board;
  /** Cells on which nothing is placed. */
  keepBare?: readonly Cell[];
  /** The work after which to give up. A unit is roughly a nanosecond; at first 2e9. */
  budget?: number;
  /** A board is passed over if a question about it needs more work than this. */
  boardBudget?: number;
}

const SWITCHES = ["oneRoute", "noSoftLocks", "allUsed", "noIdleWalls"] as const;
const KEYS = [
  ...SWITCHES,
  ...["par", "minDecisions", "symmetry"],
  ...["rows", "cols", "maxPar", "seed", "pieces", "portalPairs", "portalRule", "edge", "goalRule"],
  ...["costRule", "lastGemWins", "template", "keepBare", "budget", "boardBudget"],
  ...["players", "helpers", "moveRule", "winRule"],
];

/** A copy that the caller's later changes do not reach. */
export function copyRequest(request: LevelRequest): LevelRequest {
  checkKeys(request, KEYS);
  const { pieces, keepBare, template } = request;
  if (template !== undefined) handleOf(template);
  return {
    ...request,
    pieces: pieces?.map((piece) => ({ ...piece })),
    keepBare: keepBare?.map((cell) => [coordinate(cell, 0), coordinate(cell, 1)]),
    template: template?.clone(),
  };
}

/** A count, or the word for the header's special value, which no count may pass as. */
function countOr(word: string, value: number | string, what: string): number {
  return value === word ? C.FILL : Math.min(whole(value as number, what), C.FILL - 1);
}

function writePieces(pieces: readonly Piece[]): number {
  const address = input.reserve(C.Piece.SIZE * pieces.length);
  pieces.forEach((piece, i) => {
    checkKeys(piece, ["tile", "count"]);
    const { tile, count } = piece;
    setField(address + C.Piece.SIZE * i, C.Piece.tile, tileBits(tile));
    setField(address + C.Piece.SIZE * i, C.Piece.count, countOr("fill", count, "a piece's count"));
  });
  return address;
}

/** Puts the request at IN. */
export function writeRequest(request: LevelRequest): void {
  const { rows = 0, cols = 0, par, pieces = [], keepBare = [], template } = request;
  const board = template === undefined ? 0 : handleOf(template).address;
  check(
    lib.request_init(IN, whole(rows, "rows"), whole(cols, "cols"), countOr("hardest", par, "par")),
  );
  const set = (key: keyof typeof C.Request, value: number) => setField(IN, C.Request[key], value);
  const setAmount = (key: "seed" | "budget" | "boardBudget") => {
    const value = request[key];
    if (value !== undefined) heap.view.setBigUint64(IN + C.Request[key], amount(value, key), true);
  };
  set("maxPar", whole(request.maxPar ?? 0, "maxPar"));
  setAmount("seed");
  set("pieces", writePieces(pieces));
  set("pieceCount", pieces.length);
  for (const key of ["portalPairs", "players", "helpers", "minDecisions"] as const)
    set(key, whole(request[key] ?? 0, key));
  if (request.portalRule !== undefined) set("portalRule", portalRules.number(request.portalRule));
  set("edge", edges.optional(request.edge));
  set("goalRule", goalRules.optional(request.goalRule));
  set("moveRule", moveRules.optional(request.moveRule));
  set("winRule", winRules.optional(request.winRule));
  if (request.costRule !== undefined) set("costRule", costRules.number(request.costRule));
  let demands = field(IN, C.Request.demands);
  for (const demand of SWITCHES) {
    const bit = 1 << C.DEMAND_WORDS.indexOf(demand);
    demands = flag(request[demand], demand, (demands & bit) !== 0) ? demands | bit : demands & ~bit;
  }
  set("symmetry", symmetries.number(request.symmetry ?? "none"));
  set("demands", demands);
  set("lastGemWins", flag(request.lastGemWins, "lastGemWins") ? 1 : 0);
  set("templateBoard", board);
  set("keepBare", writeCells(keepBare, "keepBare"));
  set("keepBareCount", keepBare.length);
  setAmount("budget");
  setAmount("boardBudget");
}
