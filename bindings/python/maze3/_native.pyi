from collections.abc import Mapping
from typing import Any, Self, final

import numpy as np
from numpy.typing import NDArray
from typing_extensions import disjoint_base

from ._arguments import AnyCell, AnyCostRule, AnyEdge, AnyGoalRule, AnyPortal, Cells, Grid
from ._types import (
    Cell,
    CostRule,
    Edge,
    GameStatus,
    GoalRule,
    Lap,
    Link,
    Outcome,
    Progress,
    Report,
    Route,
    Step,
)

__all__ = [
    "SLICE",
    "Level",
    "Search",
    "__version__",
    "can_stop",
    "check_size",
    "flip",
    "solve",
    "stop_distance",
]
__version__: str
SLICE: int

def solve(grid: Grid, ball: AnyCell, hole: AnyCell) -> str: ...
def stop_distance(grid: Grid, ball: AnyCell, goal: AnyCell) -> int | None: ...
def can_stop(grid: Grid, ball: AnyCell, goal: AnyCell) -> bool: ...
def flip(tile: int, flips: int) -> int: ...
def check_size(rows: int, cols: int) -> None: ...

@disjoint_base
class Level:
    keys: int
    work_limit: int
    memory_limit: int
    def __new__(cls, *args: Any, **kwargs: Any) -> Self: ...
    @property
    def shape(self) -> Cell: ...
    @property
    def gems(self) -> int: ...
    @property
    def game_status(self) -> GameStatus: ...
    @property
    def edge(self) -> Edge: ...
    @edge.setter
    def edge(self, edge: AnyEdge) -> None: ...
    @property
    def start(self) -> Cell | None: ...
    @start.setter
    def start(self, start: AnyCell | None) -> None: ...
    @property
    def goals(self) -> tuple[Cell, ...]: ...
    @goals.setter
    def goals(self, goals: Cells) -> None: ...
    @property
    def goal_rule(self) -> GoalRule: ...
    @goal_rule.setter
    def goal_rule(self, goal_rule: AnyGoalRule) -> None: ...
    @property
    def cost_rule(self) -> CostRule: ...
    @cost_rule.setter
    def cost_rule(self, cost_rule: AnyCostRule) -> None: ...
    def __getitem__(self, cell: AnyCell, /) -> int: ...
    def __setitem__(self, cell: AnyCell, tile: int, /) -> None: ...
    def tiles(self) -> NDArray[np.uint16]: ...
    def link(self, entrance: AnyCell, exit: AnyCell, portal: AnyPortal | None = None) -> None: ...
    def unlink(self, entrance: AnyCell) -> None: ...
    def links(self) -> list[Link]: ...
    def to_text(self) -> str: ...
    def load_walls(self, grid: Grid) -> None: ...
    def route(
        self,
        start: AnyCell | None = None,
        goals: Cells | None = None,
        *,
        goal_rule: AnyGoalRule | None = None,
        cost_rule: AnyCostRule | None = None,
    ) -> Route | None: ...
    def cost(
        self,
        start: AnyCell | None = None,
        goals: Cells | None = None,
        *,
        goal_rule: AnyGoalRule | None = None,
        cost_rule: AnyCostRule | None = None,
    ) -> int | None: ...
    def par(self) -> int | None: ...
    def costs_from_start(
        self,
        start: AnyCell | None = None,
        *,
        goal_rule: AnyGoalRule | None = None,
        cost_rule: AnyCostRule | None = None,
    ) -> NDArray[np.uint32]: ...
    def costs_to_goal(
        self,
        goals: Cells | None = None,
        *,
        goal_rule: AnyGoalRule | None = None,
        cost_rule: AnyCostRule | None = None,
    ) -> tuple[NDArray[np.uint32], NDArray[np.str_]]: ...
    def analyze(
        self,
        start: AnyCell | None = None,
        goals: Cells | None = None,
        *,
        goal_rule: AnyGoalRule | None = None,
        cost_rule: AnyCostRule | None = None,
    ) -> Report: ...
    def play(
        self,
        moves: str,
        start: AnyCell | None = None,
        goals: Cells | None = None,
        *,
        goal_rule: AnyGoalRule | None = None,
        cost_rule: AnyCostRule | None = None,
    ) -> Outcome: ...
    def trail(
        self,
        moves: str,
        start: AnyCell | None = None,
        goals: Cells | None = None,
        *,
        goal_rule: AnyGoalRule | None = None,
        cost_rule: AnyCostRule | None = None,
    ) -> list[Step]: ...
    def apply(
        self,
        moves: str,
        start: AnyCell | None = None,
        goals: Cells | None = None,
        *,
        goal_rule: AnyGoalRule | None = None,
        cost_rule: AnyCostRule | None = None,
    ) -> Outcome: ...
    def lap(
        self,
        letter: str,
        start: AnyCell | None = None,
        goals: Cells | None = None,
        *,
        goal_rule: AnyGoalRule | None = None,
        cost_rule: AnyCostRule | None = None,
    ) -> Lap | None: ...
    def copy_from(self, other: Level) -> None: ...
    def _equals(self, other: Level) -> bool: ...
    def _save(self) -> bytes: ...
    def _restore(self, saved: bytes) -> None: ...
    def _share(self, other: Level) -> None: ...
    def _load_tiles(self, grid: object, legend: list[tuple[int, Any]] | None) -> None: ...
    def _load_blank(self, rows: int, cols: int) -> None: ...
    def _load_text(self, text: bytes, symbols: list[tuple[str, int, str | None]]) -> None: ...
    def _picture(self, soft_locks: bool) -> str: ...

@final
class Search:
    def __new__(
        cls, shape: AnyCell | Level, par: int | str, options: Mapping[str, Any]
    ) -> Self: ...
    def run(self, work: int | None) -> Progress: ...
    def copy_into(self, level: Level, only_if_met: bool) -> bool: ...
