"""Shortest routes through sliding-ball mazes: a ball rolls until something stops it.

`solve`, `stop_distance` and `can_stop` answer The Maze III, II and I. A `Board` has a game's own
rules. Cells are (row, col) from the top left.
"""

from ._board import Board
from ._drawing import Drawing
from ._library import Error, __version__
from ._maze import can_stop, solve, stop_distance
from ._text import TEXT_LEGEND
from ._types import (
    UNREACHABLE,
    Cell,
    CostRule,
    Edge,
    End,
    GoalRule,
    Mark,
    Outcome,
    Portal,
    Report,
    Route,
    Step,
    StepKind,
    Tile,
)

__all__ = [
    "TEXT_LEGEND",
    "UNREACHABLE",
    "Board",
    "Cell",
    "CostRule",
    "Drawing",
    "Edge",
    "End",
    "Error",
    "GoalRule",
    "Mark",
    "Outcome",
    "Portal",
    "Report",
    "Route",
    "Step",
    "StepKind",
    "Tile",
    "__version__",
    "can_stop",
    "solve",
    "stop_distance",
]
