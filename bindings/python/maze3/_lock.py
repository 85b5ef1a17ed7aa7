"""The C library's rule for a board: many threads may read it, and a writer must be alone."""

from threading import Condition, Lock
from types import TracebackType


class BoardLock:
    """`with lock:` reads. `with lock.mutex:` and then `wait_for_readers()` writes."""

    def __init__(self) -> None:
        self.mutex = Lock()
        self._changed = Condition(self.mutex)
        self._readers = self._waiting_writers = 0

    def __enter__(self) -> None:
        with self.mutex:
            while self._waiting_writers:
                self._changed.wait()
            self._readers += 1

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        trace: TracebackType | None,
    ) -> None:
        with self.mutex:
            self._readers -= 1
            if self._waiting_writers:
                self._changed.notify_all()

    def wait_for_readers(self) -> None:
        if self._readers:
            self._waiting_writers += 1
            try:
                self._changed.wait_for(lambda: not self._readers)
            finally:
                self._waiting_writers -= 1
                self._changed.notify_all()
