"""Reads a level from lines of text."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._grids import check_rows
from ._library import Error, error, lib
from ._types import Cell, Tile

PORTALS = "123456789"

TEXT_LEGEND: Mapping[str, int] = MappingProxyType(
    {
        **dict(zip(".#oxv<>^/\\", Tile, strict=False)),
        "-": Tile.NO_EXIT_TOP | Tile.NO_ENTRY_TOP | Tile.NO_EXIT_BOTTOM | Tile.NO_ENTRY_BOTTOM,
        "|": Tile.NO_EXIT_LEFT | Tile.NO_ENTRY_LEFT | Tile.NO_EXIT_RIGHT | Tile.NO_ENTRY_RIGHT,
    }
)
"""The tile of each character. S is the start, G and F are goals, and 1 to 9 pairs of portals."""


class Level(NamedTuple):
    tiles: NDArray[Any]
    start: Cell | None = None
    goals: tuple[Cell, ...] = ()
    portals: tuple[tuple[Cell, Cell], ...] = ()


def read(text: str | Sequence[str], extra: Mapping[str, int]) -> Level:
    """`extra` adds to the usual characters, and overrides them."""
    legend = {**dict.fromkeys("SGF" + PORTALS, Tile.ICE), **TEXT_LEGEND, **extra}
    padding = "".join(space for space in " \t\r\n" if space not in legend)
    lines = text.split("\n") if isinstance(text, str) else text
    joined = "\n".join(line.rstrip(padding) for line in lines)
    rows = joined.removeprefix("\ufeff").strip("\n").split("\n")
    shape = check_rows(rows)
    characters = np.array(rows).view("U1").reshape(shape)

    def find(wanted: str) -> list[Cell]:
        found = np.isin(characters, [character for character in wanted if character not in extra])
        return [(row, col) for row, col in np.argwhere(found).tolist()]

    used, positions = np.unique(characters, return_inverse=True)
    unknown = ~np.isin(characters, list(legend))
    if unknown.any():
        row, col = np.argwhere(unknown)[0].tolist()
        raise error(
            lib.MAZE3_ERR_NOT_IN_LEGEND, f"unknown character {rows[row][col]!r}", (row, col)
        )
    starts, pairs = find("S"), [find(digit) for digit in PORTALS if digit in used]
    if len(starts) > 1:
        raise Error(f"a second start at cell {starts[1]}", lib.MAZE3_ERR_BAD_TILE, starts[1])
    for pair in pairs:
        if len(pair) not in (0, 2):
            message = f"portals come in pairs, and the one at cell {pair[-1]} has no partner"
            raise Error(message, lib.MAZE3_ERR_BAD_TILE, pair[-1])
    tiles = np.array([legend[character] for character in used])[positions].reshape(shape)
    portals = tuple((pair[0], pair[1]) for pair in pairs if pair)
    return Level(tiles, starts[0] if starts else None, tuple(find("GF")), portals)
