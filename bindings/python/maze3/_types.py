"""Tiles, rules and results. The numbers are those of the C header."""

from enum import Enum, IntEnum, IntFlag, auto
from numbers import Integral
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ._errors import BAD_RULE, Error

Cell = tuple[int, int]

UNREACHABLE: int = 0xFFFF_FFFF
"""The cost, in a table, of a cell that no route connects."""


class Tile(IntEnum):
    """A tile is one kind, combined by `|` with any of the `NO_` side flags, `GEM` and `KEY`."""

    ICE = 0
    WALL = 1
    STOP = 2
    PIT = 3
    ARROW_DOWN = 4
    ARROW_LEFT = 5
    ARROW_RIGHT = 6
    ARROW_UP = 7
    MIRROR_SLASH = 8
    MIRROR_BACKSLASH = 9
    LOCK = 10
    GATE = 11
    CRACK = 12
    KIND_MASK = 0xF
    NO_EXIT_BOTTOM = 0x10
    NO_EXIT_LEFT = 0x20
    NO_EXIT_RIGHT = 0x40
    NO_EXIT_TOP = 0x80
    NO_ENTRY_BOTTOM = 0x100
    NO_ENTRY_LEFT = 0x200
    NO_ENTRY_RIGHT = 0x400
    NO_ENTRY_TOP = 0x800
    GEM = 0x1000
    KEY = 0x2000


class Flip(IntFlag):
    """How a map editor has flipped a tile. As in Tiled, the diagonal flip comes first."""

    DIAGONAL = 1
    HORIZONTAL = 2
    VERTICAL = 4


class Role(Enum):
    """What a character in a legend may stand for, besides a tile."""

    START = auto()
    GOAL = auto()


class _Rule(IntEnum):
    """Wherever a rule is taken, so is its name, such as "moves"."""

    @classmethod
    def _parse(cls, value: object) -> Self:
        for rule in cls:
            if isinstance(value, str) and value.upper() == rule.name:
                return rule
            # Some tiles have the numbers of edges.
            if not isinstance(value, Tile) and isinstance(value, Integral) and int(value) == rule:
                return rule
        names = " or ".join(repr(rule.name.lower()) for rule in cls)
        raise Error(f"the rule must be a `{cls.__name__}`, {names}, not {value!r}", BAD_RULE)


class Edge(_Rule):
    """What happens to a ball at the edge of the board."""

    WALL = 10
    FALL = 11
    WRAP = 12


class Portal(_Rule):
    """What a ball does when it comes out of a portal."""

    ROLL = 20
    STOP = 21


class GoalRule(_Rule):
    """Whether a goal catches the ball in passing, or the ball must rest on it."""

    CATCH = 30
    REST = 31


class CostRule(_Rule):
    """Whether a cost counts cells rolled or moves made."""

    CELLS = 40
    MOVES = 41


class GameStatus(IntEnum):
    """Whether `apply` has won or lost the game."""

    PLAYING = 0
    WON = 1
    LOST = 2


class End(IntEnum):
    """Why play ended."""

    REST = 0
    GOAL = 1
    BLOCKED = 2
    FELL = 3
    ENDLESS = 4


class StepKind(IntEnum):
    """How the ball got to a step of its trail."""

    ROLL = 0
    WRAP = 1
    PORTAL = 2


class Mark(IntFlag):
    """The bits of `Report.marks`."""

    POSITION = 1
    SOFT_LOCK = 2
    OPTIMAL = 4


class Event(IntFlag):
    """What changed at a step: on its cell, or for CLOSE and COLLAPSE on the cell just left."""

    GEM = 1
    KEY = 2
    UNLOCK = 4
    CLOSE = 8
    COLLAPSE = 16


class Demand(IntFlag):
    """What a generated level must have. PAR is always demanded."""

    ONE_ROUTE = 1
    NO_SOFT_LOCKS = 2
    ALL_USED = 4
    PAR = 8


class State(IntEnum):
    """Whether a generator has finished, and how."""

    SEARCHING = 0
    FOUND = 1
    GAVE_UP = 2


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


class Route(NamedTuple):
    letters: str
    cost: int


class Report(NamedTuple):
    cost: int | None
    optimal_routes: int
    positions: int
    soft_locks: int
    marks: NDArray[np.uint8]


class _Eventful:
    """Adds `events` by name only, as `os.stat_result` does with its later fields."""

    _events = 0

    @property
    def events(self) -> Event:
        """What was taken, opened or closed."""
        return Event(self._events)

    def __repr__(self) -> str:
        fields = super().__repr__()
        return f"{fields[:-1]}, events={self.events!r})" if self._events else fields


class _Step(NamedTuple):
    at: Cell
    heading: str
    how: StepKind


class Step(_Eventful, _Step):
    """A cell that the ball entered or a portal put it on."""


class Lap(NamedTuple):
    """An endless move: its steps from `loop_start` on repeat for ever."""

    steps: list[Step]
    loop_start: int


class _Outcome(NamedTuple):
    at: Cell
    moves: int
    cells: int
    end: End
    heading: str


class Outcome(_Eventful, _Outcome):
    """A replay wins if `end` is `End.GOAL` and `moves` is its length."""
