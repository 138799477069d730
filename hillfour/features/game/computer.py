"""What the computer does behind the game's board: its reply, and going over past games.

The engine is imported by the searches themselves, so that start-up does not wait for it.
"""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from hillfour.ai.limit import THINKING_TIME, Limit
from hillfour.core.match import Match
from hillfour.core.rules import RIVAL
from hillfour.stack.jobs import Finding, Job, Work
from hillfour.store.profile import Profile

HEAD_START = 0.2
"""Seconds that the screen has the processor to itself before past games are gone over."""


def reply(match: Match, seed: int | None, play: Callable[[int], object]) -> Work:
    """The search for the computer's column, which is then given to `play`."""
    position = match.position

    def search(limit: Limit) -> Iterator[Finding]:
        limit = limit.within(THINKING_TIME)
        from hillfour.ai import levels

        # Seeded afresh for each position, so that a cancelled search cannot disturb the next.
        rng = Random(None if seed is None else f"{seed} {position.moves}")
        if match.opponent == RIVAL:
            column = levels.choose_as_rival(position, match.strength or 0, rng, limit)
        else:
            column = levels.choose(position, match.opponent, rng, limit)
        yield partial(play, column)

    return search


class GoingOver:
    """Finds the player's faults in any recent game that has not been gone over."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.job: Job | None = None

    def start(self) -> None:
        def search(limit: Limit) -> Iterator[Finding]:
            limit.rest(HEAD_START)
            from hillfour.features.game.past_faults import find_faults

            yield from find_faults(self._profile, limit)
            yield self._done

        self.job = Job(search, search, background=True)

    def _done(self) -> None:
        self.job = None
