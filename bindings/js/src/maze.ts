// One call on a grid of walls.

import { type Walls, writeWalls } from "./grid.js";
import * as C from "./header.js";
import { field, IN, LENGTH, OUT, output, readLetters } from "./memory.js";
import type { Cell } from "./types.js";
import { coordinate } from "./values.js";
import { failure, lib } from "./wasm.js";

function refusal(status: number, start: Cell, goal: Cell): Error {
  if (status === C.ERR_START_OUTSIDE || status === C.ERR_START_BLOCKED)
    return failure(status, start);
  if (status === C.ERR_GOAL_OUTSIDE || status === C.ERR_GOAL_BLOCKED) return failure(status, goal);
  return failure(status);
}

/**
 * The Maze III. The ball rolls until a wall stops it or it drops into the hole. Gives the route of
 * fewest cells, such as `"lul"`, or `null` if there is none.
 */
export function solve(grid: Walls, ball: Cell, hole: Cell): string | null {
  writeWalls(grid);
  const rows = field(IN, C.Grid.rows);
  const cols = field(IN, C.Grid.cols);
  // This is maze3_answer_capacity(), since the buffer is never tiny.
  const letters = output.reserve(rows * cols);
  const status = lib.solve(
    field(IN, C.Grid.data),
    rows,
    cols,
    coordinate(ball, 0),
    coordinate(ball, 1),
    coordinate(hole, 0),
    coordinate(hole, 1),
    letters,
    output.size,
    LENGTH,
  );
  if (status < 0) throw refusal(status, ball, hole);
  return status === C.OK ? readLetters(field(LENGTH)) : null;
}

/**
 * The Maze II: the fewest cells rolled to come to rest on the goal, or `null` if the ball cannot,
 * which answers The Maze I.
 */
export function stopDistance(grid: Walls, ball: Cell, goal: Cell): number | null {
  writeWalls(grid);
  const status = lib.stop_distance(
    field(IN, C.Grid.data),
    field(IN, C.Grid.rows),
    field(IN, C.Grid.cols),
    coordinate(ball, 0),
    coordinate(ball, 1),
    coordinate(goal, 0),
    coordinate(goal, 1),
    OUT,
  );
  if (status < 0) throw refusal(status, ball, goal);
  return status === C.OK ? field(OUT) : null;
}
