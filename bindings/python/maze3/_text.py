"""Turns Python's forms of text, and of a legend for it, into what the library reads."""

import reprlib
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

import numpy as np

from ._errors import Error
from ._grids import check_unmasked
from ._native import Level
from ._numbers import ERR_BAD_LAYOUT, Role, Tile


def _usual_tile(character: str) -> int:
    level = Level()
    level._load_text(character.encode(), [])
    return level[0, 0]


TEXT_LEGEND: Mapping[str, int] = MappingProxyType(
    {character: _usual_tile(character) for character in ".#oxv<>^/\\-|$kL=%"}
)
"""The tile of each character. S, P and H are balls, G and F goals, and 1 to 9 portals."""


def as_text(source: Any) -> str | None:
    """The text of a string, of lines or of rows of characters. Anything else gives None."""
    if isinstance(source, str):
        return source
    if isinstance(source, np.ndarray) and source.dtype.kind == "U":
        check_unmasked(source)
        return as_text(source.tolist())
    if not isinstance(source, list | tuple) or not source or not _is_line(source[0]):
        return None
    return "\n".join(_line(row, line) for row, line in enumerate(source))


def symbols(legend: Any) -> list[tuple[str, int, Role]]:
    """Each character, with its tile and its role."""
    if not isinstance(legend, Mapping):
        raise TypeError("the legend of text maps characters to tiles")
    found: list[tuple[str, int, Role]] = []
    for character, meaning in legend.items():
        if not isinstance(character, str) or len(character) != 1:
            raise TypeError(f"the legend of text maps single characters, and has {character!r}")
        match meaning:
            case Role():
                found.append((character, Tile.ICE, meaning))
            case (tile, Role() as role):
                found.append((character, tile, role))
            case _:
                found.append((character, meaning, Role.NONE))
    return found


def _is_line(row: Any) -> bool:
    return isinstance(row, str) or (
        isinstance(row, list | tuple) and len(row) > 0 and isinstance(row[0], str)
    )


def _line(row: int, line: Any) -> str:
    if isinstance(line, str):
        return line.rstrip("\r\n")
    if not _is_line(line):
        raise TypeError(f"the first row is text, and row {row} is {reprlib.repr(line)}")
    for col, character in enumerate(line):
        if not isinstance(character, str) or len(character) != 1:
            message = f"a cell of text is one character, not {character!r} at cell {row, col}"
            raise Error(message, ERR_BAD_LAYOUT, (row, col))
    return "".join(line).rstrip("\r\n")
