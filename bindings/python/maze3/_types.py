"""Tiles, rules and results. Every number comes from the C header."""

from enum import IntEnum, IntFlag
from operator import index
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._library import lib

Cell = tuple[int, int]

UNREACHABLE: int = lib.MAZE3_UNREACHABLE
"""The cost, in a table, of a cell that no route connects."""


def as_cell(cell: Cell) -> Cell:
    row, col = cell
    return index(row), index(col)


def for_c(cell: Cell) -> Cell:
    """A cell that C's unsigned numbers cannot hold becomes one that is outside every grid."""
    return cell if 0 <= cell[0] <= UNREACHABLE and 0 <= cell[1] <= UNREACHABLE else (UNREACHABLE, 0)


class Tile(IntEnum):
    """A tile is one kind, combined by `|` with any of the `NO_` side flags."""

    ICE = lib.MAZE3_TILE_ICE
    WALL = lib.MAZE3_TILE_WALL
    STOP = lib.MAZE3_TILE_STOP
    PIT = lib.MAZE3_TILE_PIT
    ARROW_DOWN = lib.MAZE3_TILE_ARROW_DOWN
    ARROW_LEFT = lib.MAZE3_TILE_ARROW_LEFT
    ARROW_RIGHT = lib.MAZE3_TILE_ARROW_RIGHT
    ARROW_UP = lib.MAZE3_TILE_ARROW_UP
    MIRROR_SLASH = lib.MAZE3_TILE_MIRROR_SLASH
    MIRROR_BACKSLASH = lib.MAZE3_TILE_MIRROR_BACKSLASH
    KIND_MASK = lib.MAZE3_TILE_KIND_MASK
    NO_EXIT_BOTTOM = lib.MAZE3_NO_EXIT_BOTTOM
    NO_EXIT_LEFT = lib.MAZE3_NO_EXIT_LEFT
    NO_EXIT_RIGHT = lib.MAZE3_NO_EXIT_RIGHT
    NO_EXIT_TOP = lib.MAZE3_NO_EXIT_TOP
    NO_ENTRY_BOTTOM = lib.MAZE3_NO_ENTRY_BOTTOM
    NO_ENTRY_LEFT = lib.MAZE3_NO_ENTRY_LEFT
    NO_ENTRY_RIGHT = lib.MAZE3_NO_ENTRY_RIGHT
    NO_ENTRY_TOP = lib.MAZE3_NO_ENTRY_TOP


class Edge(IntEnum):
    """What happens to a ball at the edge of the board."""

    WALL = lib.MAZE3_EDGE_WALL
    FALL = lib.MAZE3_EDGE_FALL
    WRAP = lib.MAZE3_EDGE_WRAP


class Portal(IntEnum):
    """What a ball does when it comes out of a portal."""

    ROLL = lib.MAZE3_PORTAL_ROLL
    STOP = lib.MAZE3_PORTAL_STOP


class GoalRule(IntEnum):
    """Whether a goal catches the ball in passing, or the ball must rest on it."""

    CATCH = lib.MAZE3_GOAL_CATCH
    REST = lib.MAZE3_GOAL_REST


class CostRule(IntEnum):
    """Whether a cost counts cells rolled or moves made."""

    CELLS = lib.MAZE3_COST_CELLS
    MOVES = lib.MAZE3_COST_MOVES


class End(IntEnum):
    """Why play ended."""

    REST = lib.MAZE3_END_REST
    GOAL = lib.MAZE3_END_GOAL
    BLOCKED = lib.MAZE3_END_BLOCKED
    FELL = lib.MAZE3_END_FELL
    ENDLESS = lib.MAZE3_END_ENDLESS


class StepKind(IntEnum):
    """How the ball got to a step of its trail."""

    ROLL = lib.MAZE3_STEP_ROLL
    WRAP = lib.MAZE3_STEP_WRAP
    PORTAL = lib.MAZE3_STEP_PORTAL


class Mark(IntFlag):
    """The bits of `Report.marks`."""

    POSITION = lib.MAZE3_MARK_POSITION
    SOFT_LOCK = lib.MAZE3_MARK_SOFT_LOCK
    OPTIMAL = lib.MAZE3_MARK_OPTIMAL


class Route(NamedTuple):
    letters: str
    cost: int


class Report(NamedTuple):
    cost: int | None
    optimal_routes: int
    positions: int
    soft_locks: int
    marks: NDArray[np.uint8]


class Step(NamedTuple):
    at: Cell
    heading: str
    how: StepKind


class Outcome(NamedTuple):
    """A replay wins if `end` is `End.GOAL` and `moves` is its length."""

    at: Cell
    moves: int
    cells: int
    end: End
    heading: str
