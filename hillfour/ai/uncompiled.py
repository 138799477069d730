"""Explains the first slow answer of an engine that was meant to be compiled, and could not be."""

import time
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from hillfour.ai.solver.book import DATA

SLOW = 0.5
NOTE = DATA / "uncompiled"
"""setup.py leaves the cause here when compiling fails."""
_CAUSES = {
    "headers": "Python's C headers were missing when it was installed. Install them (python3-dev,"
    " or python3-devel)",
    "compiler": "compiling failed when it was installed (pip install --verbose shows how). Install"
    " a working C compiler",
}


class Stopwatch:
    """Adds up the searches that go to make one answer."""

    def __init__(self) -> None:
        self._seconds = 0.0

    @contextmanager
    def running(self) -> Iterator[None]:
        began = time.monotonic()
        try:
            yield
        finally:
            self._seconds += time.monotonic() - began
            if self._seconds > SLOW:
                explain_once()


@cache
def explain_once() -> None:
    if cause := NOTE.is_file() and _CAUSES.get(NOTE.read_text(encoding="ascii")):
        message = f"The engine is slow because it runs interpreted: {cause}, then reinstall."
        warnings.warn(message, RuntimeWarning, stacklevel=1)
