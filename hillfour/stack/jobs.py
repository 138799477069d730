"""How a session object hands a search to its front end, which decides where it runs."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import NamedTuple

from hillfour.ai.limit import Limit

Finding = Callable[[], object]
"""Tells the session object what was found. Call it on the thread that owns that object."""
Work = Callable[[Limit], Iterator[Finding]]
"""A search that reads only immutable values, so that any thread may run it."""


class Job(NamedTuple):
    """A search that is due."""

    name: Hashable
    """The same for as long as the same search is wanted."""
    work: Work
    paced: bool = False
    """It is the other side's move, which must be seen to come."""
    background: bool = False
    """The player is not waiting for it."""


def followed_by(work: Work, then: Callable[[], object]) -> Work:
    """The same search, with a step after each of its findings."""

    def both(finding: Finding) -> None:
        finding()
        then()

    return lambda limit: (partial(both, finding) for finding in work(limit))


def finish(work: Work | None, limit: Limit | None = None) -> None:
    """Do the work here and now."""
    if work:
        for finding in work(limit or Limit()):
            finding()
