"""Train: one suggestion at a time, above the lessons and the puzzles."""

from collections.abc import Iterator
from datetime import date

from hillfour.ai.limit import Limit
from hillfour.core.rules import other_game
from hillfour.core.words import counted
from hillfour.features.activity import Activity, Offer, Offers, Stack
from hillfour.features.lessons.learning import Learning
from hillfour.features.offers import Command
from hillfour.features.rows import Row
from hillfour.features.train.daily import DailyPuzzle
from hillfour.features.train.drill import Drill
from hillfour.features.train.next_up import suggest
from hillfour.features.train.own import OwnMoment
from hillfour.features.train.puzzle_sets import SetPuzzle
from hillfour.session.past_faults import find_faults
from hillfour.session.work import Finding, Job

KINDS = Learning, DailyPuzzle, OwnMoment, Drill, SetPuzzle
HEAD_START = 0.2
"""Seconds that the list has the processor to itself, so that it opens at once."""


class Training(Activity):
    """Whatever it opens returns here when it is finished, and so leads to the next suggestion."""

    has_a_board = False
    can_be_analysed = False

    def __init__(self, stack: Stack) -> None:
        super().__init__(stack)
        self.rules = stack.on_the_board.match.rules

    @property
    def suggestion(self) -> Row | None:
        """None once the day's work is done."""
        return suggest(self.stack, self.rules)

    @property
    def all_done(self) -> str:
        days = self.profile.puzzles.calendar().streak(date.today())
        streak = f" Your streak is {counted(days, 'day')}." if days > 1 else ""
        return f"Today's work is done.{streak} Play a game: its mistakes become tomorrow's puzzles."

    def commands(self) -> Offers:
        return {
            Command.START: Offer(self._start),
            Command.OTHER_GAME: Offer(self._other_game),
            Command.LEAVE: Offer(self.stack.leave),
        }

    def jobs(self) -> list[Job]:
        """Going over any game that has not been. The list does not wait for it."""
        return [Job("going over", self._go_over, background=True)]

    def _go_over(self, limit: Limit) -> Iterator[Finding]:
        limit.rest(HEAD_START)
        yield from find_faults(self.session.profile, limit)

    def _start(self) -> None:
        if (suggestion := self.suggestion) and suggestion.action:
            suggestion.action()
        else:
            self.stack.leave()

    def _other_game(self) -> None:
        self.rules = other_game(self.rules)
