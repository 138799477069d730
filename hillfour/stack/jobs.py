"""How an activity hands a search to its front end, which decides where it runs."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import NamedTuple

from hillfour.ai.limit import Limit

Finding = Callable[[], object]
"""Tells the activity what was found. Call it on the thread that takes the player's commands."""

Work = Callable[[Limit], Iterator[Finding]]
"""A search. It changes nothing except through its findings, so any thread may run it."""


class Job(NamedTuple):
    """A search that is due."""

    name: Hashable
    """It stays the same for as long as the same search is wanted."""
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

    def search(limit: Limit) -> Iterator[Finding]:
        for finding in work(limit):
            yield partial(both, finding)

    return search


def finish(work: Work) -> None:
    """Do the work here and now."""
    for finding in work(Limit()):
        finding()
