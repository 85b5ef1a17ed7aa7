"""Loading, reading and editing a board."""

from collections.abc import Mapping, Sequence
from operator import index
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _text
from ._grids import Grid, as_array, as_unsigned, describe
from ._library import error, ffi, lib, owned
from ._lock import BoardLock
from ._types import Cell, Edge, Portal, Tile, as_cell, for_c

Source = Grid | str | Sequence[str]
Legend = Sequence[int] | NDArray[Any] | Mapping[str, int]

_NOT_A_TILE = 0xFFFF


def _tile_for_c(tile: int) -> int:
    return index(tile) if 0 <= index(tile) < _NOT_A_TILE else _NOT_A_TILE


class Level:
    """The half of `Board` that asks no questions."""

    start: Cell | None
    """Used when a question names no start. A load from text sets it, and any other clears it."""
    goals: Sequence[Cell]
    """Used when a question names no goals, likewise."""

    def __init__(
        self, grid: Source, legend: Legend | None = None, *, edge: Edge = Edge.WALL
    ) -> None:
        """See `load`."""
        self._handle = owned(lib.maze3_board_new(), lib.maze3_board_free)
        self._lock = BoardLock()
        self.load(grid, legend)
        self.edge = edge

    def load(self, grid: Source, legend: Legend | None = None) -> None:
        """Replaces the level, and resets the edge to a wall and the links to none.

        Numbers are `Tile` values, or index a `legend` of them. Text is read by `TEXT_LEGEND`, and
        a `legend` of characters adds to that.
        """
        lines: Any = grid
        if isinstance(lines, str) or (
            isinstance(lines, list | tuple) and lines and isinstance(lines[0], str)
        ):
            if not isinstance(legend, Mapping | None):
                raise TypeError("the legend of text maps characters to tiles")
            level = _text.read(lines, legend or {})
            self._load_tiles(as_array(level.tiles), None)
            self.start, self.goals = level.start, level.goals
            for one, other in level.portals:
                self.link(one, other)
                self.link(other, one)
        elif isinstance(legend, Mapping):
            raise TypeError("the legend of numbers is a list of tiles")
        else:
            self._load_tiles(as_array(lines), None if legend is None else list(legend))

    def load_walls(self, grid: Grid) -> None:
        """As `load`, from a grid in which 0 is ice and anything else a wall."""
        array = as_array(grid)
        self._load(array != 0 if array.dtype.kind == "O" else array, lib.maze3_board_load_walls)

    def _load_tiles(self, array: NDArray[Any], legend: list[int] | None) -> None:
        entries = (
            ffi.NULL
            if legend is None
            else ffi.new("maze3_tile[]", list(map(_tile_for_c, legend)) or 1)
        )
        status = self._load(
            as_unsigned(array), lib.maze3_board_load_tiles, entries, len(legend or ())
        )
        if status < 0:
            raise _blame_value(status, array, legend)

    def _load(self, array: NDArray[Any], load: Any, *arguments: Any) -> int:
        """Returns a status that blames a value, and raises any other."""
        grid, array = describe(array)
        with self._lock.mutex:
            self._lock.wait_for_readers()
            status: int = load(self._handle, grid, *arguments)
            if status == lib.MAZE3_OK:
                self._shape: Cell = (array.shape[0], array.shape[1])
                self._edge, self.start, self.goals = Edge.WALL, None, ()
                self._links: dict[Cell, Cell] = {}
        if status not in (lib.MAZE3_OK, lib.MAZE3_ERR_BAD_TILE, lib.MAZE3_ERR_NOT_IN_LEGEND):
            raise error(status)
        return status

    @property
    def shape(self) -> Cell:
        """Its rows and columns."""
        return self._shape

    @property
    def edge(self) -> Edge:
        """What happens to a ball at the edge."""
        return self._edge

    @edge.setter
    def edge(self, edge: Edge) -> None:
        edge = Edge(edge)
        self._edit(lib.maze3_board_set_edge, (), edge)
        self._edge = edge

    def __getitem__(self, cell: Cell) -> int:
        cell, tile = as_cell(cell), ffi.new("maze3_tile *")
        with self._lock:
            status = lib.maze3_board_get(self._handle, *for_c(cell), tile)
        if status < 0:
            raise error(status, cell=cell)
        return Tile(tile[0]) if tile[0] < Tile.KIND_MASK else int(tile[0])

    def __setitem__(self, cell: Cell, tile: int) -> None:
        self._edit(lib.maze3_board_set, (as_cell(cell),), _tile_for_c(tile))

    def link(self, entrance: Cell, exit: Cell, portal: Portal = Portal.ROLL) -> None:
        """Adds a one-way portal, in place of any that `entrance` has."""
        entrance, exit = as_cell(entrance), as_cell(exit)
        self._edit(lib.maze3_board_link, (entrance, exit), Portal(portal))
        self._links[entrance] = exit

    def unlink(self, entrance: Cell) -> None:
        """Removes the portal that starts at `entrance`, if there is one."""
        self._edit(lib.maze3_board_unlink, (as_cell(entrance),))
        self._links.pop(as_cell(entrance), None)

    def _edit(self, edit: Any, cells: Sequence[Cell], *numbers: int) -> None:
        places = [place for cell in cells for place in for_c(cell)]
        with self._lock.mutex:
            self._lock.wait_for_readers()
            status = edit(self._handle, *places, *numbers)
        if status < 0:
            raise error(
                status, cell=next(filter(self._is_outside, cells), cells[0] if cells else None)
            )

    def _is_outside(self, cell: Cell) -> bool:
        return not (0 <= cell[0] < self._shape[0] and 0 <= cell[1] < self._shape[1])

    def __reduce__(self) -> Any:
        """A shallow copy would share the C board, and not what is known of it here."""
        raise TypeError("a Board cannot be copied or pickled; load another from the same grid")


def _blame_value(status: int, array: NDArray[Any], legend: list[int] | None) -> Exception:
    """Finds what a load refused, by asking the library about each value."""
    trial = Level([[0]])

    def is_tile(value: int) -> bool:
        return bool(lib.maze3_board_set(trial._handle, 0, 0, _tile_for_c(value)) == lib.MAZE3_OK)

    if legend is None:
        refused = np.isin(array, [value for value in np.unique(array) if not is_tile(value)])
    elif status == lib.MAZE3_ERR_BAD_TILE:
        entry = next(entry for entry, value in enumerate(legend) if not is_tile(value))
        return error(status, f"{legend[entry]} at entry {entry} of the legend")
    else:
        refused = (array < 0) | (array >= len(legend))
    row, col = divmod(int(refused.argmax()), array.shape[1])
    return error(status, str(array[row, col]), (row, col))
