// Several balls, read from and written to a maze3_board.

import * as C from "./header.js";
import { fill, LENGTH, OUT, output, readItems } from "./memory.js";
import type { Ball, BallRole, Cell } from "./types.js";
import { ballRoles, coordinate, mistake, readCell } from "./values.js";
import { check, failure, heap, lib } from "./wasm.js";

export function readName(address: number): string {
  return String.fromCharCode(heap.u8[address]);
}

function nameCode(name: string): number {
  if (typeof name === "string" && /^[A-Z]$/.test(name)) return name.charCodeAt(0);
  throw mistake("a ball's name", '"A" to "Z"', name);
}

export function readBalls(board: number): Ball[] {
  const count = fill(C.Ball.SIZE, (balls, capacity) =>
    lib.board_balls(board, balls, capacity, LENGTH),
  );
  return readItems(output.address, count, C.Ball.SIZE, (ball) => ({
    name: readName(ball + C.Ball.name),
    at: readCell(ball + C.Ball.at),
    role: ballRoles.word(heap.u8[ball + C.Ball.role]),
  }));
}

export function placeBall(board: number, cell: Cell, role: BallRole, name?: string): string {
  const [row, col, code] = [
    coordinate(cell, 0),
    coordinate(cell, 1),
    name === undefined ? 0 : nameCode(name),
  ];
  check(lib.board_place_ball(board, row, col, ballRoles.number(role), code, OUT), cell);
  return readName(OUT);
}

export function removeBall(board: number, name: string): void {
  const status = lib.board_remove_ball(board, nameCode(name));
  if (status < 0) throw failure(status, undefined, undefined, `ball ${name}`);
}
