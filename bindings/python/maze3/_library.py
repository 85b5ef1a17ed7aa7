"""The C library, and its statuses as exceptions. cffi releases the GIL during every call."""

from pathlib import Path
from typing import Any

from ._header import ffi

__all__ = ["Error", "__version__", "error", "ffi", "lib", "owned", "uncleared"]

_path = next(
    path for path in Path(__file__).parent.iterdir() if path.suffix in {".so", ".dll", ".dylib"}
)
lib: Any = ffi.dlopen(str(_path))
uncleared: Any = ffi.new_allocator(should_clear_after_alloc=False)
__version__ = f"{lib.MAZE3_VERSION_MAJOR}.{lib.MAZE3_VERSION_MINOR}.{lib.MAZE3_VERSION_PATCH}"


class Error(ValueError):
    """Input that maze3 refuses. `status` is its MAZE3_ERR_ number, and `cell` where it is."""

    __module__ = "maze3"

    def __init__(self, message: str, status: int, cell: tuple[int, int] | None = None) -> None:
        super().__init__(message, status, cell)
        self.status, self.cell = status, cell

    def __str__(self) -> str:
        return str(self.args[0])


def error(status: int, detail: str = "", cell: tuple[int, int] | None = None) -> Exception:
    """The exception for a negative status."""
    message = ffi.string(lib.maze3_status_message(status)).decode()
    if status == lib.MAZE3_ERR_OUT_OF_MEMORY:
        return MemoryError(message)
    if status == lib.MAZE3_ERR_INTERNAL:
        return RuntimeError(message)
    place = " at ".join(filter(None, [detail, f"cell {cell}" if cell else ""]))
    return Error(f"{message}: {place}" if place else message, status, cell)


def owned(handle: Any, free: Any) -> Any:
    """A new handle that is freed with its last reference."""
    if not handle:
        raise error(lib.MAZE3_ERR_OUT_OF_MEMORY)
    return ffi.gc(handle, free)
