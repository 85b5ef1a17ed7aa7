// Checks JavaScript's values and turns them into the library's, since WebAssembly would take
// anything for a number.

import * as C from "./header.js";
import { field, list, setField } from "./memory.js";
import type { BallRole, Cell } from "./types.js";
import { failure } from "./wasm.js";

export function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.slice(0, 5).map(describe).join(", ")}]`;
  if (value instanceof Map) return "a Map";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function mistake(what: string, wanted: string, value: unknown): TypeError {
  return new TypeError(`${what} must be ${wanted}, not ${describe(value)}`);
}

/** A `Map` keeps its entries apart from its properties, so they would all be ignored. */
function hasProperties(value: unknown): boolean {
  return typeof value === "object" && value !== null && !(value instanceof Map);
}

export function checkObject(value: object, what: string): void {
  if (!hasProperties(value)) throw mistake(what, "an object", value);
}

/** A switch, or `otherwise` if it is left out. */
export function flag(value: boolean | undefined, what: string, otherwise = false): boolean {
  if (value === undefined || typeof value === "boolean") return value ?? otherwise;
  throw mistake(what, "true or false", value);
}

/** A misspelt option would otherwise be ignored, and change the answer. */
export function checkKeys(options: object, known: readonly string[]): void {
  if (!hasProperties(options) || Array.isArray(options)) {
    throw mistake("options", `an object with any of ${known.join(", ")}`, options);
  }
  for (const key in options) {
    if (!known.includes(key)) throw mistake("an option", `one of ${known.join(", ")}`, key);
  }
}

export function whole(value: number, what: string): number {
  if (typeof value === "number" && value >>> 0 === value) return value;
  throw mistake(what, "a whole number below 2^32", value);
}

/** A 64-bit amount, in which `Infinity` is the most. */
export function amount(value: number | bigint, what: string): bigint {
  const most = 2n ** 64n - 1n;
  if (value === Infinity) return most;
  const isWhole = typeof value === "bigint" || Number.isInteger(value);
  if (isWhole && value >= 0 && value <= most) return BigInt(value);
  throw mistake(what, "a whole number below 2^64", value);
}

export function tileBits(tile: number, cell?: Cell): number {
  if (typeof tile === "number" && (tile & 0xffff) === tile) return tile;
  throw failure(C.ERR_BAD_TILE, cell, `${describe(tile)} is not a tile`);
}

/** One coordinate of a cell. One that is negative or huge stays outside every board. */
export function coordinate(cell: Cell, axis: 0 | 1): number {
  const value = cell?.length === 2 ? cell[axis] : Number.NaN;
  if (!Number.isInteger(value)) throw mistake("a cell", "[row, col] in whole numbers", cell);
  return Math.abs(value) < C.NOWHERE ? value : -1;
}

export function readCell(address: number): Cell {
  return [field(address, C.Cell.row), field(address, C.Cell.col)];
}

export function writeCell(address: number, cell: Cell): void {
  setField(address, C.Cell.row, coordinate(cell, 0));
  setField(address, C.Cell.col, coordinate(cell, 1));
}

export function writeCells(cells: readonly Cell[], what: string): number {
  if (!Array.isArray(cells) || typeof cells[0] === "number") {
    throw mistake(what, "an array of cells, such as [[0, 1]]", cells);
  }
  const address = list.reserve(C.Cell.SIZE * cells.length);
  for (let i = 0; i < cells.length; i++) writeCell(address + C.Cell.SIZE * i, cells[i]);
  return address;
}

/** The words for a family of the header's numbers, which follow on from the first. */
class Family<Word extends string> {
  constructor(
    readonly name: string,
    readonly first: number,
    readonly words: readonly Word[],
  ) {}

  number(word: Word): number {
    const index = this.words.indexOf(word);
    if (index < 0) throw mistake(this.name, this.words.map(describe).join(" or "), word);
    return this.first + index;
  }

  /** For a rule that may be left as it is. */
  optional(word: Word | undefined): number {
    return word === undefined ? C.INHERIT : this.number(word);
  }

  word(number: number): Word {
    return this.words[number - this.first];
  }
}

export const edges = new Family("edge", C.EDGE_WALL, C.EDGE_WORDS);
export const portalRules = new Family("a portal", C.PORTAL_ROLL, C.PORTAL_WORDS);
export const goalRules = new Family("goalRule", C.GOAL_CATCH, C.GOAL_WORDS);
export const gameStatuses = new Family("", C.GAME_PLAYING, C.GAME_WORDS);
export const costRules = new Family("costRule", C.COST_CELLS, C.COST_WORDS);
export const moveRules = new Family("moveRule", C.MOVE_ONE, C.MOVE_WORDS);
export const winRules = new Family("winRule", C.WIN_ALL, C.WIN_WORDS);
export const symmetries = new Family("symmetry", C.SYMMETRY_NONE, C.SYMMETRY_WORDS);
export const partNumbers = new Family("a part of an analysis", 0, C.PART_WORDS);
export const ballRoles = new Family(
  "a ball's role",
  C.ROLE_PLAYER,
  C.ROLE_WORDS.slice(C.ROLE_PLAYER) as BallRole[],
);

/** The names of the bits that are set, given the names from the lowest bit up. */
export function namesOfBits<Name>(bits: number, names: readonly Name[]): Name[] {
  return bits === 0 ? [] : names.filter((_, bit) => (bits >> bit) & 1);
}
