"""The exceptions."""

from ._results import Cell


class Error(ValueError):
    """Input that maze3 refuses. `status` is its MAZE3_ERR_ number, and `cell` where it is."""

    __module__ = "maze3"

    def __init__(self, message: str, status: int, cell: Cell | None = None) -> None:
        super().__init__(message, status, cell)
        self.status, self.cell = status, cell

    def __str__(self) -> str:
        return str(self.args[0])


class TextError(Error):
    """Text that is not a level. Its `line` and `column` count from 1."""

    __module__ = "maze3"

    def __init__(
        self, message: str, status: int, cell: Cell | None = None, line: int = 0, column: int = 0
    ) -> None:
        super().__init__(message, status, cell)
        self.line, self.column = line, column


class LimitError(Error):
    """A search reached the board's `work_limit` or `memory_limit`. The level may have a route."""

    __module__ = "maze3"
