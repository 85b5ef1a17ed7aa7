"""The Maze I, II and III, on a grid in which 0 is open and anything else a wall."""

from ._grids import Grid, as_array, as_ints
from ._library import error, ffi, lib, uncleared
from ._types import Cell, as_cell, for_c


def solve(grid: Grid, ball: Cell, hole: Cell) -> str:
    """The Maze III: the route of fewest cells into the hole, such as "lul", or "impossible"."""
    ints, ball, hole = as_ints(as_array(grid)), as_cell(ball), as_cell(hole)
    capacity = lib.maze3_answer_capacity(*ints.shape)
    out, cells = uncleared("char[]", capacity), ffi.from_buffer("int[]", ints)
    status = lib.maze3_solve(
        cells, *ints.shape, *for_c(ball), *for_c(hole), out, capacity, ffi.NULL
    )
    if status < 0:
        raise _refusal(status, ball, hole)
    return str(ffi.string(out), "ascii")


def stop_distance(grid: Grid, ball: Cell, goal: Cell) -> int | None:
    """The Maze II: the fewest cells rolled to come to rest on the goal, or None."""
    ints, ball, goal = as_ints(as_array(grid)), as_cell(ball), as_cell(goal)
    out, cells = ffi.new("uint32_t *"), ffi.from_buffer("int[]", ints)
    status = lib.maze3_stop_distance(cells, *ints.shape, *for_c(ball), *for_c(goal), out)
    if status < 0:
        raise _refusal(status, ball, goal)
    return out[0] if status == lib.MAZE3_OK else None


def can_stop(grid: Grid, ball: Cell, goal: Cell) -> bool:
    """The Maze I: whether the ball can come to rest on the goal."""
    return stop_distance(grid, ball, goal) is not None


def _refusal(status: int, ball: Cell, goal: Cell) -> Exception:
    blames_ball = status in (lib.MAZE3_ERR_START_OUTSIDE, lib.MAZE3_ERR_START_BLOCKED)
    return error(status, cell=ball if blames_ball else goal)
