"""A progress bar on standard error, which also notices when nobody reads the output any more."""

import os
import stat
import sys
import time

from hillfour.ai.limit import Limit
from hillfour.commands.streams import require_a_reader

WIDTH = 24


class ProgressBar(Limit):
    """A Limit with no deadline, so that the solver's polls keep the bar moving in a long solve."""

    def __init__(self, total: int | None) -> None:
        """With no total, it counts the lines of standard input."""
        super().__init__()
        self.done = 0
        self._total = total
        self._began = time.monotonic()
        self._shown, self._next_look = "", self._began
        self._due = self._began + 1 if _wanted(reading=total is None) else float("inf")

    def poll(self) -> None:
        now = time.monotonic()
        if now >= self._next_look:
            self._next_look = now + 0.05
            require_a_reader()
        if now < self._due:
            return
        self._due = now + 0.1
        if self._total is None:
            self._total = _lines_of_input()
        if self._total:
            bar = "#" * (WIDTH * self.done // self._total)
            count = f"{self.done}/{self._total}"
        else:  # a pipe does not say how much is to come
            bar = "-" * (int(now * 10) % (WIDTH - 2)) + "###"
            count = str(self.done)
        self._show(f"[{bar:-<{WIDTH}}] {count} {now - self._began:.0f}s")

    def clear(self) -> None:
        """Make way for a line of output. The next poll draws the bar again."""
        if self._shown:
            self._show("")
            self._due = 0

    def _show(self, text: str) -> None:
        print(f"\r{text.ljust(len(self._shown))}\r", end="", file=sys.stderr, flush=True)
        self._shown = text


def _wanted(reading: bool) -> bool:
    typed = reading and sys.stdin is not None and sys.stdin.isatty()
    return sys.stderr is not None and sys.stderr.isatty() and not typed


def _lines_of_input() -> int:
    """0 unless standard input is a file that can be read again."""
    if sys.platform == "win32" or not stat.S_ISREG(os.fstat(0).st_mode):
        return 0
    lines = 0
    at = 0
    last = b"\n"
    while chunk := os.pread(0, 1 << 20, at):
        lines += chunk.count(b"\n")
        at += len(chunk)
        last = chunk
    if not last.rstrip(b"\0").endswith(b"\n"):  # in UTF-16 a zero byte may follow the line's end
        lines += 1
    return lines
