"""Shortest routes through sliding-ball mazes: a ball rolls until something stops it.

`solve`, `stop_distance` and `can_stop` answer The Maze III, II and I. A `Board` has a game's own
rules, and `generate` makes one. Cells are (row, col) from the top left.
"""

# This comes first, since it keeps the classes the same if the package is imported afresh.
from ._native import __version__, can_stop, flip, solve, stop_distance

# isort: split
from ._board import Board
from ._drawing import Drawing
from ._errors import Error, LimitError, TextError
from ._generator import Generator, NotFoundError, generate
from ._numbers import (
    UNREACHABLE,
    CostRule,
    Demand,
    Edge,
    End,
    Event,
    Flip,
    GameStatus,
    GoalRule,
    Mark,
    MoveRule,
    Part,
    Portal,
    Role,
    State,
    StepKind,
    Symmetry,
    Tile,
    WinRule,
)
from ._results import Ball, Cell, Lap, Link, Outcome, Progress, Report, Route, Step
from ._text import TEXT_LEGEND

__all__ = [
    "TEXT_LEGEND",
    "UNREACHABLE",
    "Ball",
    "Board",
    "Cell",
    "CostRule",
    "Demand",
    "Drawing",
    "Edge",
    "End",
    "Error",
    "Event",
    "Flip",
    "GameStatus",
    "Generator",
    "GoalRule",
    "Lap",
    "LimitError",
    "Link",
    "Mark",
    "MoveRule",
    "NotFoundError",
    "Outcome",
    "Part",
    "Portal",
    "Progress",
    "Report",
    "Role",
    "Route",
    "State",
    "Step",
    "StepKind",
    "Symmetry",
    "TextError",
    "Tile",
    "WinRule",
    "__version__",
    "can_stop",
    "flip",
    "generate",
    "solve",
    "stop_distance",
]
