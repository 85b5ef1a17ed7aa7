"""Makes a packed array of any grid that the native module does not read itself.

No value is truncated, and no mask is dropped.
"""

import os
import re
import reprlib
from collections.abc import Callable, Mapping, Sequence
from itertools import chain
from numbers import Real
from operator import index
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._errors import Error
from ._numbers import ERR_BAD_LAYOUT, ERR_NOT_IN_LEGEND
from ._results import Cell

CheckSize = Callable[[int, int], None]
"""Refuses a shape. The native module calls this one, so it is passed in and not imported."""

_HUGE = 2**62
"""Larger numbers are clipped to this, which is still a wall and still no tile."""


def packed(grid: Any, has_legend: bool, check_size: CheckSize) -> NDArray[Any]:
    """A plain, aligned, C-ordered array of native integers or bools."""
    if not has_legend and isinstance(grid, list | tuple) and grid and all(map(_is_text, grid)):
        raise TypeError("these rows are text in bytes: decode them, or give a legend")
    array = (_from_rows if isinstance(grid, list | tuple) else _from_array)(grid, check_size)
    return np.require(array, array.dtype.newbyteorder("="), ["C", "A", "E"])


def look_up(
    grid: Any, legend: Mapping[Any, Any], check_size: CheckSize
) -> tuple[NDArray[Any], list[tuple[int, Any]]]:
    """A grid of indices and the entries that they pick, for a legend that may have gaps."""
    for number in legend:
        if not hasattr(number, "__index__"):
            raise TypeError(f"the legend of numbers maps integers to tiles, and has {number!r}")
    array = packed(grid, True, check_size)
    numbers, indices = np.unique(array, return_inverse=True)
    indices, used = indices.reshape(array.shape), numbers.tolist()
    is_missing = np.array([number not in legend for number in used])
    if is_missing.any():
        cell = _first(is_missing[indices])
        message = f"a grid value is not in the legend: {array[cell]} at cell {cell}"
        raise Error(message, ERR_NOT_IN_LEGEND, cell)
    return indices, [(number, legend[number]) for number in used]


def check_unmasked(grid: Any) -> None:
    if np.ma.is_masked(grid):
        row, col = _first(np.ma.getmaskarray(grid).reshape(len(grid), -1))
        message = f"the grid is masked at cell {row, col}: say what is there, with `filled(...)`"
        raise Error(message, ERR_BAD_LAYOUT, (row, col))


def _is_text(row: Any) -> bool:
    return isinstance(row, bytes | bytearray) and bool(re.fullmatch(rb"[ -~]+\s*", row))


def _first(where: NDArray[np.bool_]) -> Cell:
    row, col = np.unravel_index(where.argmax(), where.shape)
    return int(row), int(col)


def _from_array(grid: Any, check_size: CheckSize) -> NDArray[Any]:
    if isinstance(grid, os.PathLike):
        raise TypeError("a level is text or a grid, not a path: give `path.read_text()`")
    if isinstance(grid, bytes | bytearray):
        raise TypeError("a level is text or a grid, not bytes: give `data.decode()`")
    array = np.asarray(grid)
    if array.ndim == 0:
        raise TypeError(f"a grid is rows of integers, not {reprlib.repr(grid)}")
    if array.ndim != 2:
        message = f"a grid has 2 dimensions, (row, col), and this has the shape {array.shape}"
        raise Error(message, ERR_BAD_LAYOUT)
    check_size(*array.shape)
    check_unmasked(grid)
    if array.dtype.kind == "O":
        return _from_any_values(array.tolist())
    if array.dtype.kind == "f":
        is_whole = np.isfinite(array) & (np.floor(array) == array)
        if not is_whole.all():
            cell = _first(~is_whole)
            raise TypeError(f"a grid holds integers, not {array[cell]} at cell {cell}")
        return np.array(np.clip(array.astype(np.float64), -_HUGE, _HUGE), np.int64)
    if array.dtype.kind not in "iub":
        raise TypeError(f"a grid holds integers or bools, not {array.dtype}")
    return array


def _from_rows(rows: Sequence[Any], check_size: CheckSize) -> NDArray[Any]:
    for row, values in enumerate(rows):
        if not hasattr(values, "__len__") or isinstance(values, Mapping | set | frozenset):
            message = f"a grid is a list of rows, and row {row} is {reprlib.repr(values)}"
            raise Error(message, ERR_BAD_LAYOUT)
        length, cols = len(values), len(rows[0])
        if length != cols:
            message = f"row {row} is ragged: it has {length} cells, where the first has {cols}"
            raise Error(message, ERR_BAD_LAYOUT, (row, min(cols, length)))
    shape = len(rows), len(rows[0]) if rows else 0
    check_size(*shape)
    # NumPy 1 warns if its bools are taken for integers.
    if set(map(type, rows)) <= {list, tuple, bytes} and np.bool_ not in map(type, chain(*rows)):
        try:  # Several times as fast as NumPy, for the usual values of 0 to 255.
            return np.frombuffer(b"".join(map(bytes, rows)), np.uint8).reshape(shape)
        except (TypeError, ValueError):
            pass
    return _from_any_values(rows)


def _from_any_values(rows: Sequence[Any]) -> NDArray[Any]:
    values = [[_integer(v, (r, c)) for c, v in enumerate(row)] for r, row in enumerate(rows)]
    return np.array(values, np.int64)


def _integer(value: Any, cell: Cell) -> int:
    try:
        number = int(value) if isinstance(value, np.bool_) else index(value)
    except TypeError:
        if not isinstance(value, Real) or not float(value).is_integer():
            message = f"a grid holds integers, not {reprlib.repr(value)} at cell {cell}"
            raise TypeError(message) from None
        number = int(float(value))
    return max(-_HUGE, min(number, _HUGE))
