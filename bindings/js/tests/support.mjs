import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { handleOf } from "../dist/board.js";
import { pool } from "../dist/handle.js";

export const root = fileURLToPath(new URL("../../..", import.meta.url));

/** The C header's numbers, without their prefix. */
export const header = Object.fromEntries(
  [
    ...readFileSync(`${root}/include/maze3.h`, "utf8").matchAll(/#define MAZE3_(\w+) (-?\d+)\n/g),
  ].map(([, name, value]) => [name, Number(value)]),
);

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
