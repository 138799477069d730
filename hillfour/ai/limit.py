"""How a search is told to stop."""

import threading
import time

THINKING_TIME = 0.8


class OutOfTime(Exception):
    """The deadline has passed. What the search found before it may still be used."""


class Cancelled(Exception):
    """Nobody wants the answer any more."""


class Limit:
    """A deadline and a cancel switch, polled from inside a search.

    This module is never compiled: coming back into the interpreter is what lets Ctrl+C through.
    """

    def __init__(self, seconds: float = float("inf")) -> None:
        self.deadline = time.monotonic() + seconds
        self._cancelled = threading.Event()

    def sooner(self, seconds: float) -> "Limit":
        """A limit that ends this much earlier, and is cancelled along with this one."""
        limit = Limit()
        limit.deadline, limit._cancelled = self.deadline - seconds, self._cancelled
        return limit

    def within(self, seconds: float) -> "Limit":
        """A limit that ends this long from now, and is cancelled along with this one."""
        limit = Limit(seconds)
        limit._cancelled = self._cancelled
        return limit

    def cancel(self) -> None:
        self._cancelled.set()

    @property
    def cancelled(self) -> bool:
        return self._cancelled.is_set()

    def rest(self, seconds: float) -> None:
        """Wait this long, or until cancelled."""
        self._cancelled.wait(max(seconds, 0))

    def poll(self) -> None:
        if self._cancelled.is_set():
            raise Cancelled
        if time.monotonic() >= self.deadline:
            raise OutOfTime
        if threading.current_thread() is not threading.main_thread():
            time.sleep(0)  # or the screen would wait 5 ms for the GIL, each time that it needs it
