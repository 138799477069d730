"""Explains the first slow answer of an engine that was meant to be compiled, and could not be."""

import sys
import time
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from hillfour.ai.solver.book import DATA

SLOW = 0.5
NOTE = DATA / "uncompiled"
"""setup.py leaves the cause here when compiling fails."""
_CAUSES = {
    "headers": "Python's C headers were missing when it was installed. Install them (python3-dev,"
    " or python3-devel)",
    "compiler": "compiling failed when it was installed (--verbose shows how). Install"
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
        message = f"The engine is slow because it runs interpreted: {cause}. {_way_to_rebuild()}"
        warnings.warn(message, RuntimeWarning, stacklevel=1)


def _way_to_rebuild() -> str:
    """Each installer keeps the wheel that it built, and would only hand out the same one again."""
    from importlib.metadata import distribution

    if Path(sys.prefix, "installed").exists():  # the Makefile's mark
        return "Then run `make clean play`."
    if distribution("hillfour").read_text("INSTALLER") == "uv":
        return (
            "Then run `uv cache clean hillfour` and `uv cache prune`. After that uvx builds it"
            " afresh, and so does uv tool install --reinstall."
        )
    return "Then run `pip cache remove hillfour`, uninstall it, and install it again."
