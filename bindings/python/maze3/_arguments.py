"""The types of arguments."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, TypedDict

from numpy.typing import NDArray

from ._numbers import CostRule, Edge, GoalRule, MoveRule, Portal, Role, Symmetry, WinRule

AnyCell = Sequence[int] | NDArray[Any]
Cells = AnyCell | Iterable[AnyCell]
Grid = NDArray[Any] | Sequence[Sequence[int]]
Text = str | Sequence[str] | Sequence[Sequence[str]]
Meaning = int | Role | tuple[int, Role]
Legend = Sequence[int] | NDArray[Any] | Mapping[int, int] | Mapping[str, Meaning]

AnyEdge = Edge | Literal["wall", "fall", "wrap"]
AnyPortal = Portal | Literal["roll", "stop"]
AnyGoalRule = GoalRule | Literal["catch", "rest"]
AnyCostRule = CostRule | Literal["cells", "moves"]
AnyMoveRule = MoveRule | Literal["one", "tilt"]
AnySymmetry = Symmetry | Literal["none", "left-right", "top-bottom", "half-turn"]
AnyWinRule = WinRule | Literal["all", "any"]
AnyRole = Role | Literal["player", "helper", "home"]


class Settings(TypedDict, total=False):
    """What a new board may be given besides its tiles."""

    edge: AnyEdge
    start: AnyCell
    goals: Cells
    goal_rule: AnyGoalRule
    cost_rule: AnyCostRule
    move_rule: AnyMoveRule
    win_rule: AnyWinRule
    keys: int
