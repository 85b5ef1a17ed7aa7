import { fileURLToPath } from "node:url";
import { handleOf } from "../dist/board.js";
import { pool } from "../dist/handle.js";

export const root = fileURLToPath(new URL("../../..", import.meta.url));

/** Moves a board out of the library's memory, as making many newer ones would. */
export function evict(board) {
  pool.evict(handleOf(board));
  return board;
}

/** Seeded whole numbers below a bound. */
export function random(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

export const maze = [
  [0, 0, 0, 0, 0],
  [1, 1, 0, 0, 1],
  [0, 0, 0, 0, 0],
  [0, 1, 0, 0, 1],
  [0, 1, 0, 0, 0],
];
