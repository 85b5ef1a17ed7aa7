"""Generating levels."""

import random
from collections.abc import Mapping
from typing import Literal, TypedDict, Unpack

from ._arguments import (
    AnyCell,
    AnyCostRule,
    AnyEdge,
    AnyGoalRule,
    AnyMoveRule,
    AnyPortal,
    AnySymmetry,
    AnyWinRule,
    Cells,
)
from ._board import Board
from ._errors import Error
from ._native import Search
from ._numbers import ERR_NO_LEVEL, SLICE, Demand, State
from ._results import Progress

Par = int | Literal["hardest"]


class NotFoundError(Error):
    """The generator spent its budget. `nearest` is the best level that it found, if any."""

    __module__ = "maze3"
    nearest: Board | None
    progress: Progress


class Options(TypedDict, total=False):
    max_par: int
    seed: int | None
    pieces: Mapping[int, int | Literal["fill"]]
    portal_pairs: int
    portal: AnyPortal
    players: int
    helpers: int
    move_rule: AnyMoveRule
    win_rule: AnyWinRule
    edge: AnyEdge
    goal_rule: AnyGoalRule
    cost_rule: AnyCostRule
    demands: Demand
    min_decisions: int
    symmetry: AnySymmetry
    last_gem_wins: bool
    keep_bare: Cells
    budget: int
    board_budget: int


class Generator:
    """Looks for a level a slice at a time. It takes the arguments of `generate`."""

    seed: int
    """With the same arguments, this gives the same level on every platform."""

    def __init__(self, shape: AnyCell | Board, par: Par, **options: Unpack[Options]) -> None:
        for name in options.keys() - Options.__annotations__.keys():
            names = ", ".join(Options.__annotations__)
            raise TypeError(f"unexpected keyword argument {name!r}: the generator takes {names}")
        seed = options.get("seed")
        self.seed = random.getrandbits(64) if seed is None else seed
        self._search = Search(shape, par, {**options, "seed": self.seed})

    def run(self, work: int | None = SLICE) -> Progress:
        """Does this much work, by default about 2 ms of it. With None, it runs to the end."""
        return self._search.run(work)

    def level(self) -> Board | None:
        """The level, if one that meets the request has been found."""
        return self._board(only_if_met=True)

    def nearest(self) -> Board | None:
        """The best solvable level so far, which misses what `Progress.unmet` says."""
        return self._board(only_if_met=False)

    def advice(self) -> str:
        """Why no level meets the request so far, and what would help. It is empty if one does."""
        return self._search.advice()

    def _board(self, only_if_met: bool) -> Board | None:
        board = Board.__new__(Board)
        return board if self._search.copy_into(board, only_if_met) else None


def generate(shape: AnyCell | Board, par: Par, **options: Unpack[Options]) -> Board:
    """A new level of `shape`, which is (rows, cols) or a template to fill in.

    Its par is `par`, or anything up to `max_par`, or the "hardest" that the budget finds. `pieces`
    maps tiles to how many to place. Without a `seed`, it takes one from `random`. It raises
    `NotFoundError` if the budget runs out first.
    """
    generator = Generator(shape, par, **options)
    progress = generator.run(None)
    if progress.state == State.FOUND and (level := generator.level()):
        return level
    message = f"none of the {progress.boards} boards within the budget fits: {generator.advice()}"
    if progress.par is not None:
        missed = " and ".join(str(demand.name) for demand in progress.unmet)
        message += f". The nearest has par {progress.par} and misses {missed}"
    error = NotFoundError(message, ERR_NO_LEVEL)
    error.nearest, error.progress = generator.nearest(), progress
    raise error
