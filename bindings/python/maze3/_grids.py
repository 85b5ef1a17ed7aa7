"""Turns lists and arrays into arrays that the C library can read. No value is truncated."""

from collections.abc import Sequence
from operator import index
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._library import Error, error, ffi, lib
from ._types import Cell

Grid = NDArray[Any] | Sequence[Sequence[int]]


def as_array(grid: Grid) -> NDArray[Any]:
    """A two-dimensional array of integers or bools, of a size within the limits.

    It is a view of its own, so another thread cannot change its shape. Its items are Python's
    integers if they fit no machine type.
    """
    array = _from_rows(grid) if isinstance(grid, list | tuple) else np.asarray(grid).view()
    if array.ndim != 2:
        raise error(lib.MAZE3_ERR_BAD_LAYOUT, f"a grid has 2 dimensions, not {array.ndim}")
    check_size(*array.shape)
    if array.dtype.kind == "O":
        return _from_any_values(array.tolist())
    if array.dtype.kind not in "iub":
        raise TypeError(f"a grid holds integers or bools, not {array.dtype}")
    return array


def check_size(rows: int, cols: int) -> None:
    if not rows or not cols:
        raise error(lib.MAZE3_ERR_EMPTY_GRID)
    if max(rows, cols) > lib.MAZE3_MAX_SIDE or rows * cols > lib.MAZE3_MAX_CELLS:
        raise error(lib.MAZE3_ERR_TOO_LARGE, f"{rows} by {cols}")


def check_rows(rows: Sequence[Sequence[Any]]) -> Cell:
    """The size of a list of rows, which must all be as long as the first."""
    try:
        lengths = list(map(len, rows))
    except TypeError:
        raise error(lib.MAZE3_ERR_BAD_LAYOUT, "a grid is a list of rows") from None
    cols = lengths[0] if lengths else 0
    if lengths.count(cols) != len(lengths):
        row = next(row for row, length in enumerate(lengths) if length != cols)
        message = f"row {row} is ragged: it has {lengths[row]} cells, where the first has {cols}"
        raise Error(message, lib.MAZE3_ERR_BAD_LAYOUT, (row, min(cols, lengths[row])))
    check_size(len(lengths), cols)
    return len(lengths), cols


def _from_rows(rows: Sequence[Sequence[int]]) -> NDArray[Any]:
    shape = check_rows(rows)
    if set(map(type, rows)) <= {list, tuple, bytes}:
        try:  # Several times as fast as NumPy, for the usual values of 0 to 255.
            return np.frombuffer(b"".join(map(bytes, rows)), np.uint8).reshape(shape)
        except (TypeError, ValueError):
            pass
    return _from_any_values(rows)


def _from_any_values(rows: Sequence[Sequence[Any]]) -> NDArray[Any]:
    def integer(value: Any, cell: Cell) -> int:
        try:
            return int(value) if isinstance(value, np.bool_) else index(value)
        except TypeError:
            raise TypeError(f"a grid holds integers, not {value!r} at cell {cell}") from None

    values = [[integer(v, (r, c)) for c, v in enumerate(row)] for r, row in enumerate(rows)]
    try:
        return np.array(values, np.int64)
    except OverflowError:
        return np.array(values, object)


def as_ints(array: NDArray[Any]) -> NDArray[Any]:
    """Packed C ints that are 0 just where the array is."""
    if (
        array.itemsize == 4
        and array.dtype.kind != "O"
        and array.flags.c_contiguous
        and array.flags.aligned
    ):
        return array
    return (array if array.itemsize < 4 else array != 0).astype(np.int32, order="C")


def as_unsigned(array: NDArray[Any]) -> NDArray[Any]:
    """The same values in native byte order, where a negative or huge one is still out of range."""
    if array.dtype.kind == "O":
        return np.array(np.clip(array, -1, 2**62), np.int64)
    if array.dtype.kind == "i" and array.itemsize < 4 and array.min() < 0:
        return array.astype(np.int64)
    return array if array.dtype.isnative else array.astype(array.dtype.newbyteorder())


def describe(array: NDArray[Any]) -> tuple[Any, NDArray[Any]]:
    """A maze3_grid of the array, and the array that must outlive it."""
    (rows, cols), (down, across), size = array.shape, array.strides, array.itemsize
    if (rows > 1 and abs(down) < size) or (cols > 1 and abs(across) < size):  # broadcast
        return describe(array.copy())
    data = (
        ffi.from_buffer(array)
        if array.flags.c_contiguous
        else ffi.cast("void *", array.ctypes.data)
    )
    return ffi.new("maze3_grid *", (data, rows, cols, size, down, across)), array
