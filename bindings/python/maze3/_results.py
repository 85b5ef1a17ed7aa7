"""What questions and moves give."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._numbers import Demand, End, Event, Portal, Role, State, StepKind

Cell = tuple[int, int]


class Progress(NamedTuple):
    """`par` and `unmet` describe the nearest level so far."""

    state: State
    work: int
    budget: int
    boards: int
    par: int | None
    unmet: Demand


class Link(NamedTuple):
    entrance: Cell
    exit: Cell
    portal: Portal


class Ball(NamedTuple):
    name: str
    at: Cell
    role: Role


class Route(NamedTuple):
    letters: str
    cost: int


class Report(NamedTuple):
    cost: int | None
    optimal_routes: int
    positions: int
    soft_locks: int
    marks: NDArray[np.uint8]
    decisions: int


class Step(NamedTuple):
    """A cell that the ball entered or a portal put it on."""

    at: Cell
    heading: str
    how: StepKind
    events: Event
    ball: str


class Lap(NamedTuple):
    """An endless move: its steps from `loop_start` on repeat for ever."""

    steps: list[Step]
    loop_start: int


class Outcome(NamedTuple):
    """A replay wins if `end` is `End.GOAL` and `moves` is its length."""

    at: Cell
    moves: int
    cells: int
    end: End
    heading: str
    events: Event
    ball: str
    """The name of the last ball that rolled, which `at` and `heading` are about."""
