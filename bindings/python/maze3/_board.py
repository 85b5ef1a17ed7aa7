"""Making, loading, copying and showing a board. Its questions and edits are native."""

from collections.abc import Mapping
from typing import Any, Self, Unpack

from . import _grids, _text
from ._arguments import AnyCell, AnyCostRule, AnyGoalRule, Cells, Grid, Legend, Settings, Text
from ._drawing import Drawing
from ._native import Level, check_size


class Board(Level):
    """A level under a game's own rules. Any number of threads may use one.

    Questions take a `start`, one goal or a list of `goals`, a `goal_rule` and a `cost_rule`. Each
    defaults to the board's own, and its rules are at first The Maze III's: CATCH and CELLS.
    """

    def __init__(
        self, grid: Grid | Text, legend: Legend | None = None, **settings: Unpack[Settings]
    ) -> None:
        """See `load`. The keywords set `edge`, `start`, `goals`, `keys` and the four rules."""
        self.load(grid, legend)
        self._set(settings)

    @classmethod
    def from_walls(cls, grid: Grid, **settings: Unpack[Settings]) -> Self:
        """A board from a grid in which 0 is ice and anything else a wall."""
        board = cls([[0]])
        board.load_walls(grid)
        return board._set(settings)

    @classmethod
    def blank(cls, rows: int, cols: int, **settings: Unpack[Settings]) -> Self:
        """A board that is all ice."""
        board = cls([[0]])
        board._load_blank(rows, cols)
        return board._set(settings)

    def load(self, grid: Grid | Text, legend: Legend | None = None) -> None:
        """Replaces the level, and resets the edge to a wall and the links to none.

        Numbers are `Tile` values, or look one up in a `legend`, which is a list or a dict. Text is
        read by `TEXT_LEGEND`, and a `legend` of characters adds to that. A rule that the text does
        not state is the one last set on the board.
        """
        text = _text.as_text(grid)
        if text is not None:
            symbols = [] if legend is None else _text.symbols(legend)
            self._load_text(text.encode(errors="surrogatepass"), symbols)
        elif legend is None:
            self._load_tiles(grid, None)
        elif isinstance(legend, Mapping):
            self._load_tiles(*_grids.look_up(grid, legend, check_size))
        elif isinstance(legend, set | frozenset):
            raise TypeError("a legend is a list or a dict, since a set has no order")
        else:
            self._load_tiles(grid, list(enumerate(legend)))

    def copy(self) -> Self:
        """Another board that holds all the same. They share memory until either is edited."""
        board = Level.__new__(type(self))
        board._share(self)
        vars(board).update(vars(self))
        return board

    __copy__ = copy

    def __eq__(self, other: object) -> bool:
        """Whether they hold the same level, with the same status."""
        return self._equals(other) if isinstance(other, Level) else NotImplemented

    def __hash__(self) -> int:
        """A board can change, so as a key it stands for itself and not for its level."""
        return id(self)

    def __reduce__(self) -> tuple[Any, ...]:
        arguments = type(self), self._save(), self.work_limit, self.memory_limit
        return _restore, arguments, self.__getstate__()

    def draw(
        self,
        start: AnyCell | None = None,
        goals: Cells | None = None,
        *,
        goal_rule: AnyGoalRule | None = None,
        cost_rule: AnyCostRule | None = None,
        soft_locks: bool = False,
    ) -> Drawing:
        """The board, and its route if it has a start and a goal: as text, or SVG in a notebook."""
        settings: dict[str, Any] = {
            "start": start,
            "goals": goals,
            "goal_rule": goal_rule,
            "cost_rule": cost_rule,
        }
        if goals is not None and start is None:
            settings["start"] = self.start  # Other goals begin a new game, as in a question.
        return Drawing(self.copy()._set(settings), soft_locks)

    def __str__(self) -> str:
        return str(self.draw())

    def __repr__(self) -> str:
        return "<maze3.Board of {} by {}>".format(*self.shape)

    def _repr_svg_(self) -> str | None:
        return self.draw().svg() if max(self.shape) <= 256 else None

    def _set(self, settings: Mapping[str, Any]) -> Self:
        for name, value in settings.items():
            if name not in Settings.__annotations__:
                names = ", ".join(Settings.__annotations__)
                raise TypeError(f"unexpected keyword argument {name!r}: a board takes {names}")
            if value is not None:
                setattr(self, name, value)
        return self


def _restore(kind: type[Board], saved: bytes, work_limit: int, memory_limit: int) -> Board:
    """Opens a pickle of version 2."""
    board = Level.__new__(kind)
    board._restore(saved)
    board.work_limit, board.memory_limit = work_limit, memory_limit
    return board


def _unpickle(kind: type[Board], lasting: dict[str, int], text: str) -> Board:
    """Opens a pickle of version 1, in which `lasting` has the game's rules and the limits."""
    board = Level.__new__(kind)
    for name, value in lasting.items():
        setattr(board, name, value)
    board._load_text(text.encode(), [])
    return board
