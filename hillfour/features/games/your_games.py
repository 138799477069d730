"""Looking through the games that wait, the studies, the past games, and what was discarded."""

from collections.abc import Iterator
from itertools import islice

from hillfour.core.discarded import Discarded
from hillfour.core.record import DatedGame
from hillfour.core.study import Study, study_key
from hillfour.features.activity import Activity, Offer, Offers, Stack
from hillfour.features.offers import Command


class Browsing(Activity):
    has_a_board = False
    can_be_analysed = False
    discarded: list[Discarded]
    _games: list[DatedGame | Study]
    _past: Iterator[DatedGame]

    def __init__(self, stack: Stack) -> None:
        super().__init__(stack)
        self.at = 0
        """The chosen row."""
        self.just_discarded: DatedGame | Study | None = None
        """It keeps its row, so that a second press cannot discard the next one."""
        self._read()

    def games(self, most: int) -> list[DatedGame | Study]:
        """The newest ones. Older ones are not read until they are asked for."""
        self._games += islice(self._past, max(0, most - len(self._games)))
        return self._games[:most]

    def commands(self) -> Offers:
        return {Command.LEAVE: Offer(self.stack.leave)}

    def after_discarding(self, item: DatedGame | Study) -> None:
        self._games = [game for game in self._games if game is not self.just_discarded]
        self.just_discarded, self.discarded = item, self.session.profile.discarded()
        self._choose(item)

    def after_restoring(self, item: DatedGame | Study) -> None:
        self.just_discarded = None
        self._read()
        self._choose(item)

    def _read(self) -> None:
        profile = self.session.profile
        self.discarded = profile.discarded()
        self._games = [*self.session.waiting(), *profile.studies.newest_first()]
        self._past = profile.record.past_games()

    def _choose(self, item: DatedGame | Study) -> None:
        rows = (row for row, game in enumerate(self._games) if _name(game) == _name(item))
        self.at = next(rows, 0)


def _name(item: DatedGame | Study) -> tuple[str, ...]:
    if isinstance(item, Study):
        return (study_key(item.game),)
    return item.match.id, item.match.position.moves
