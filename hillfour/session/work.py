"""How a session object hands a search to its front end, which decides where it runs."""

from collections.abc import Callable, Iterator

from hillfour.ai.limit import Limit

Finding = Callable[[], object]
"""Tells the session object what was found. Call it on the thread that owns that object."""
Work = Callable[[Limit], Iterator[Finding]]
"""A search that reads only immutable values, so that any thread may run it."""


def finish(work: Work | None) -> None:
    """Do the work here and now."""
    for finding in work(Limit()) if work else ():
        finding()
