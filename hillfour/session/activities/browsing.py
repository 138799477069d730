"""Looking through the games that wait to be resumed, the studies, and the past games."""

from collections.abc import Iterator
from itertools import chain, islice

from hillfour.core.record import DatedGame
from hillfour.core.study import Study
from hillfour.session.activities.commands import Command
from hillfour.session.activities.stack import Activity, Offer, Offers, Stack


class Browsing(Activity):
    """A discarded game keeps its row, so that a held key cannot go on to the next one."""

    has_a_board = False
    can_be_analysed = False

    def __init__(self, stack: Stack) -> None:
        super().__init__(stack)
        self.at = 0
        """The chosen row."""
        profile = self.session.profile
        self._unread: Iterator[DatedGame | Study] = chain(
            self.session.waiting(), profile.studies(), profile.past_games()
        )
        self._games: list[DatedGame | Study] = []

    def games(self, most: int) -> list[DatedGame | Study]:
        """The newest ones. Older ones are not read until they are asked for."""
        self._games += islice(self._unread, max(0, most - len(self._games)))
        return self._games[:most]

    def commands(self) -> Offers:
        session = self.session
        return {
            Command.BRING_BACK: Offer(session.bring_back_discarded, bool(session.discarded)),
            Command.LEAVE: Offer(self.stack.leave),
        }
