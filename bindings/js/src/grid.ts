// Copies the caller's grid into the library's memory, and describes it there as a maze3_grid.

import * as C from "./header.js";
import { IN, input, OUT, setField } from "./memory.js";
import type { Tile } from "./types.js";
import { checkObject, describe, mistake, readCell, tileBits, whole } from "./values.js";
import { failure, heap, lib } from "./wasm.js";

/** An array of rows, or all the cells row by row with a width, as in a layer from Tiled. */
export type Grid<Value = number> =
  readonly ArrayLike<Value>[] | { readonly data: ArrayLike<Value>; readonly width: number };

/** A grid in which 0 or `false` is ice, and any other whole number or `true` is a wall. */
export type Walls = Grid<number | boolean>;

/** The tile for each value of a grid: an array, an object or a function. */
export type Legend = Readonly<Record<number, Tile>> | ((value: number) => Tile | undefined);

/** Copies `cols` values from `values[from]` on to the 32-bit fields from `to` on. */
type CopyRow = (
  values: ArrayLike<never>,
  from: number,
  cols: number,
  to: number,
  row: number,
) => void;

/** The library would refuse it too, but only after the copy. */
function checkSize(rows: number, cols: number): void {
  if (rows > C.MAX_SIDE || cols > C.MAX_SIDE || rows * cols > C.MAX_CELLS) {
    throw failure(C.ERR_TOO_LARGE);
  }
}

function describeGrid(rows: number, cols: number): number {
  checkSize(rows, cols);
  const address = input.reserve(4 * rows * cols);
  setField(IN, C.Grid.data, address);
  setField(IN, C.Grid.rows, rows);
  setField(IN, C.Grid.cols, cols);
  setField(IN, C.Grid.itemSize, 4);
  setField(IN, C.Grid.rowStride, 4 * cols);
  setField(IN, C.Grid.colStride, 4);
  return address >>> 2;
}

/** Whether all that the array can hold is 32-bit integers, which need no checks. */
function holdsIntegers(values: unknown): values is ArrayLike<number> {
  return (
    values instanceof Int32Array ||
    values instanceof Uint8Array ||
    values instanceof Uint16Array ||
    values instanceof Uint32Array ||
    values instanceof Int8Array ||
    values instanceof Int16Array
  );
}

function writeRows(rows: readonly ArrayLike<never>[], copy: CopyRow): void {
  const cols = rows[0]?.length ?? 0;
  const to = describeGrid(rows.length, cols);
  for (let row = 0; row < rows.length; row++) {
    const values = rows[row];
    if (values?.length !== cols) throw badRow(values, row, cols);
    copy(values, 0, cols, to + row * cols, row);
  }
}

function badRow(values: ArrayLike<unknown>, row: number, cols: number): TypeError {
  if (values?.length === undefined) return mistake(`row ${row}`, "an array", values);
  return new TypeError(`the grid is ragged: row ${row} has ${values.length} cells, not ${cols}`);
}

function write(grid: Grid<unknown>, copy: CopyRow, takesIntegersAsTheyAre: boolean): void {
  if (Array.isArray(grid)) {
    writeRows(grid, copy);
    return;
  }
  const { data, width } = (grid ?? {}) as { data: ArrayLike<never>; width: number };
  if (typeof data !== "object" || data?.length === undefined)
    throw mistake("a grid", "an array of rows, or { data, width }", grid);
  const rows = data.length && data.length / whole(width, "a grid's width");
  if (!Number.isInteger(rows)) {
    throw new TypeError(`the grid is ragged: ${data.length} cells do not make rows of ${width}`);
  }
  const to = describeGrid(rows, width);
  if (takesIntegersAsTheyAre && holdsIntegers(data)) heap.i32.set(data, to);
  else for (let row = 0; row < rows; row++) copy(data, row * width, width, to + row * width, row);
}

function isInt32(value: unknown): value is number {
  return typeof value === "number" && (value | 0) === value;
}

function copyWalls(
  values: ArrayLike<unknown>,
  from: number,
  cols: number,
  to: number,
  row: number,
) {
  const { i32 } = heap;
  let col = 0;
  // The copy takes as long as the search, so the usual cells go four at a time. No branch depends
  // on which are walls, since a CPU cannot predict that.
  for (; col + 4 <= cols; col += 4) {
    const a = values[from + col];
    const b = values[from + col + 1];
    const c = values[from + col + 2];
    const d = values[from + col + 3];
    if (!(isInt32(a) && isInt32(b) && isInt32(c) && isInt32(d))) break;
    i32[to + col] = a;
    i32[to + col + 1] = b;
    i32[to + col + 2] = c;
    i32[to + col + 3] = d;
  }
  for (; col < cols; col++) {
    const value = values[from + col];
    if (isInt32(value)) i32[to + col] = value;
    else if (typeof value === "boolean" || Number.isInteger(value)) i32[to + col] = value ? 1 : 0;
    else throw mistake(`cell [${row}, ${col}]`, "a whole number or a boolean", value);
  }
}

export function writeWalls(grid: Walls): void {
  write(grid, copyWalls, true);
}

function copyTiles(values: ArrayLike<Tile>, from: number, cols: number, to: number, row: number) {
  const { i32 } = heap;
  for (let col = 0; col < cols; col++) {
    const tile = values[from + col];
    i32[to + col] = (tile & 0xffff) === tile ? tile : tileBits(tile, [row, col]);
  }
}

export function writeTiles(grid: Grid): void {
  write(grid, copyTiles, true);
}

/** Throws an error that names the cell, if a load of the grid at IN refused a tile. */
export function checkTiles(status: number): number {
  if (status !== C.ERR_BAD_TILE) return status;
  throw failure(lib.grid_check(IN, 1, 0, 0, OUT), readCell(OUT));
}

/** The legend may call into this package, so it is done with before the library's memory is used. */
export function translate(grid: Grid, legend: Legend): Grid {
  if (typeof legend !== "function") checkObject(legend, "a legend");
  const lookUp = typeof legend === "function" ? legend : (value: number) => legend[value];
  const tile = (value: number, row: number, col: number) => {
    const found = lookUp(value);
    if (found !== undefined) return found;
    throw failure(C.ERR_NOT_IN_LEGEND, [row, col], `the legend has no tile for ${describe(value)}`);
  };
  const map = (values: ArrayLike<number>, each: (value: number, index: number) => Tile) => {
    const tiles = new Array<Tile>(values.length);
    for (let i = 0; i < values.length; i++) tiles[i] = each(values[i], i);
    return tiles;
  };
  if (!("data" in grid)) {
    checkSize(grid.length, grid[0]?.length);
    return grid.map((cells, row) => map(cells, (it, col) => tile(it, row, col)));
  }
  const { data, width } = grid;
  checkSize(width && data.length / width, width);
  return { data: map(data, (it, i) => tile(it, Math.floor(i / width), i % width)), width };
}
