"""Questions about a board."""

from collections.abc import Sequence
from typing import Any, Self, TypedDict, Unpack

import numpy as np
from numpy.typing import NDArray

from ._drawing import Drawing
from ._grids import Grid
from ._level import Legend, Level, Source
from ._library import error, ffi, lib, owned, uncleared
from ._types import (
    Cell,
    CostRule,
    Edge,
    End,
    GoalRule,
    Outcome,
    Report,
    Route,
    Step,
    StepKind,
    Tile,
    as_cell,
    for_c,
)

Goals = Cell | Sequence[Cell]


class Rules(TypedDict, total=False):
    goal_rule: GoalRule
    cost_rule: CostRule


class _Query:
    """A maze3_query, and the cells that it was made from."""

    def __init__(
        self,
        board: Level,
        start: Cell | None,
        goals: Any,
        goal_rule: GoalRule = GoalRule.CATCH,
        cost_rule: CostRule = CostRule.CELLS,
    ) -> None:
        start = board.start if start is None else start
        if start is None:
            raise TypeError("no start: give one, or set the board's `start`")
        goals = list(board.goals if goals is None else goals)
        is_one_cell = goals and not hasattr(goals[0], "__len__")
        self.start, self.goals = (
            as_cell(start),
            list(map(as_cell, [goals] if is_one_cell else goals)),
        )
        self._cells = ffi.new("maze3_cell[]", list(map(for_c, self.goals)))
        self.c = ffi.new(
            "maze3_query *", (for_c(self.start), self._cells, len(self.goals), goal_rule, cost_rule)
        )


class Board(Level):
    """A level under a game's own rules. Any number of threads may use one.

    Questions take a `start`, and one goal or a list of `goals`; those default to the board's own.
    They also take `goal_rule` and `cost_rule`, which default to The Maze III's: CATCH and CELLS.
    """

    def __init__(
        self, grid: Source, legend: Legend | None = None, *, edge: Edge = Edge.WALL
    ) -> None:
        """See `load`."""
        super().__init__(grid, legend, edge=edge)
        self._idle_solvers: list[Any] = []

    @classmethod
    def from_walls(cls, grid: Grid) -> Self:
        """A board from a grid in which 0 is ice and anything else a wall."""
        board = cls([[0]])
        board.load_walls(grid)
        return board

    def route(
        self, start: Cell | None = None, goals: Goals | None = None, **rules: Unpack[Rules]
    ) -> Route | None:
        """The letters of least cost, and of those the first alphabetically, if there are any."""
        query, cost = _Query(self, start, goals, **rules), ffi.new("uint32_t *")
        with self._lock:
            capacity = lib.maze3_answer_capacity(*self._shape)
            out = uncleared("char[]", capacity)
            status = self._ask(lib.maze3_solver_route, query, out, capacity, ffi.NULL, cost)
        return Route(ffi.string(out).decode(), cost[0]) if self._is_solved(status, query) else None

    def cost(
        self, start: Cell | None = None, goals: Goals | None = None, **rules: Unpack[Rules]
    ) -> int | None:
        """The route's cost alone, which is faster to find."""
        query, cost = _Query(self, start, goals, **rules), ffi.new("uint32_t *")
        with self._lock:
            status = self._ask(lib.maze3_solver_route, query, ffi.NULL, 0, ffi.NULL, cost)
        return cost[0] if self._is_solved(status, query) else None

    def costs_from_start(
        self, start: Cell | None = None, **rules: Unpack[Rules]
    ) -> NDArray[np.uint32]:
        """For each cell, the cost if it were the only goal, or `UNREACHABLE`."""
        query = _Query(self, start, (), **rules)
        with self._lock:
            costs = np.empty(self._shape, np.uint32)
            status = self._ask(
                lib.maze3_solver_costs_from_start,
                query,
                ffi.from_buffer("uint32_t[]", costs),
                costs.size,
            )
        self._is_solved(status, query)
        return costs

    def costs_to_goal(
        self, goals: Goals | None = None, **rules: Unpack[Rules]
    ) -> tuple[NDArray[np.uint32], NDArray[np.str_]]:
        """For each cell, the cost if it were the start, and that route's first letter or ""."""
        query = _Query(self, (0, 0), goals, **rules)
        with self._lock:
            costs, hints = np.empty(self._shape, np.uint32), np.empty(self._shape, np.uint8)
            tables = ffi.from_buffer("uint32_t[]", costs), ffi.from_buffer(hints)
            status = self._ask(lib.maze3_solver_costs_to_goal, query, *tables, costs.size)
        self._is_solved(status, query)
        return costs, hints.astype(np.uint32).view("U1")

    def analyze(
        self, start: Cell | None = None, goals: Goals | None = None, **rules: Unpack[Rules]
    ) -> Report:
        """Counts optimal routes, positions and soft-locks, and gives each cell's `Mark` bits."""
        query, out = _Query(self, start, goals, **rules), ffi.new("maze3_report *")
        with self._lock:
            marks = np.empty(self._shape, np.uint8)
            status = self._ask(
                lib.maze3_solver_analyze,
                query,
                out,
                ffi.from_buffer("uint8_t[]", marks),
                marks.size,
            )
        cost = out.cost if self._is_solved(status, query) else None
        return Report(cost, out.optimal_routes, out.positions, out.soft_locks, marks)

    def play(
        self,
        moves: str,
        start: Cell | None = None,
        goals: Goals | None = None,
        **rules: Unpack[Rules],
    ) -> Outcome:
        """Plays letters until they run out or one ends in anything but a plain rest."""
        out = ffi.new("maze3_outcome *")
        self._play(moves, _Query(self, start, goals, **rules), out, ffi.NULL, 0, ffi.NULL)
        heading = out.heading.decode().strip("\0")
        return Outcome((out.at.row, out.at.col), out.moves, out.cells, End(out.end), heading)

    def trail(
        self,
        moves: str,
        start: Cell | None = None,
        goals: Goals | None = None,
        **rules: Unpack[Rules],
    ) -> list[Step]:
        """Each cell that `play` takes the ball into, and each portal exit."""
        query, count = _Query(self, start, goals, **rules), ffi.new("size_t *", 64)
        while True:
            steps = ffi.new("maze3_step[]", count[0])
            if self._play(moves, query, ffi.NULL, steps, len(steps), count):
                return [
                    Step((step.at.row, step.at.col), step.heading.decode(), StepKind(step.how))
                    for step in steps[0 : count[0]]
                ]

    def draw(
        self, start: Cell | None = None, goals: Goals | None = None, **rules: Unpack[Rules]
    ) -> Drawing:
        """The board, and its route if it has a start and a goal: as text, or SVG in a notebook."""
        start = self.start if start is None else as_cell(start)
        goals = _Query(self, (0, 0), goals).goals
        route = self.route(start, goals, **rules) if start and goals else None
        moves, at = [], start
        for letter in route.letters if route else "":
            moves.append((letter, self.trail(letter, at, goals, **rules)))
            at = moves[-1][1][-1].at
        rows, cols = self._shape
        tiles = [[self[row, col] for col in range(cols)] for row in range(rows)]
        return Drawing(tiles, dict(self._links), start, goals, moves)

    def __str__(self) -> str:
        return str(self.draw())

    def __repr__(self) -> str:
        return f"<maze3.Board of {self._shape[0]} by {self._shape[1]}>"

    def _repr_svg_(self) -> str | None:
        return self.draw().svg() if max(self._shape) <= 256 else None

    def _ask(self, question: Any, query: _Query, *outputs: Any) -> int:
        """The caller holds the lock. Each call in progress has a solver of its own."""
        try:
            solver = self._idle_solvers.pop()
        except IndexError:
            solver = owned(lib.maze3_solver_new(), lib.maze3_solver_free)
        status: int = question(solver, self._handle, query.c, *outputs)
        self._idle_solvers.append(solver)
        return status

    def _play(self, moves: str, query: _Query, *outputs: Any) -> bool:
        """Whether the outputs were large enough."""
        letters = str.encode(moves, "ascii", "replace")
        with self._lock:
            status = lib.maze3_board_play(self._handle, query.c, letters, len(letters), *outputs)
        if status == lib.MAZE3_ERR_BAD_LETTER:
            place = len(moves) - len(moves.lstrip("dlru"))
            raise error(status, f"{moves[place]!r} at index {place}")
        return status != lib.MAZE3_ERR_BUFFER_TOO_SMALL and self._is_solved(status, query)

    def _is_solved(self, status: int, query: _Query) -> bool:
        """Raises an error's exception, with the cell at fault."""
        if status >= 0:
            return bool(status == lib.MAZE3_OK)
        cell = None
        if status in (lib.MAZE3_ERR_START_OUTSIDE, lib.MAZE3_ERR_START_BLOCKED):
            cell = query.start
        elif status == lib.MAZE3_ERR_GOAL_OUTSIDE:
            cell = next(filter(self._is_outside, query.goals), None)
        elif status == lib.MAZE3_ERR_GOAL_BLOCKED:
            inside = (goal for goal in query.goals if not self._is_outside(goal))
            cell = next(
                (goal for goal in inside if self[goal] & Tile.KIND_MASK in (Tile.WALL, Tile.PIT)),
                None,
            )
        raise error(status, cell=cell)
