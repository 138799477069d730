"""The list of the games that wait, the studies, the past games, and what was discarded."""

from functools import partial
from itertools import islice
from typing import NamedTuple

from hillfour.core.discarded import Discardable
from hillfour.core.progress import AbandonedCourse
from hillfour.core.record import DatedGame
from hillfour.core.study import Study
from hillfour.features.game.board import game_in_play
from hillfour.features.your_games.descriptions import NO_GAMES
from hillfour.features.your_games.entries import (
    WAITING_GROUPS,
    discarded_row,
    row_of,
    waiting_group,
)
from hillfour.stack.activity import Stack
from hillfour.stack.boxes import ListBox, Row
from hillfour.stack.offers import Key, Offer

SHOWN = 100


class Gap(NamedTuple):
    """What has just been discarded keeps its row, so that a second press cannot take the next."""

    at: int
    heading: str


class YourGames(ListBox):
    title = "Your games"
    width = 72

    def __init__(self, stack: Stack) -> None:
        super().__init__(stack)
        self._first = 0
        """The number of games on the pages before this one."""
        self._gap: Gap | None = None
        self._past: list[DatedGame] = []
        self._older = self.profile.record.past_games()
        self._read()

    def rows(self) -> list[Row]:
        last = self._first + SHOWN
        self._past += islice(self._older, max(0, last + 1 - len(self._kept) - len(self._past)))
        every: list[DatedGame | Study] = [*self._kept, *self._past]
        rows = [row_of(self.stack, item) for item in every[self._first : last]]
        if self._gap is not None and self._discarded:
            bring_back = partial(self.stack.restore, self._discarded[0])
            gap = Row("Discarded: u brings it back", bring_back, verb="restore")
            gap = gap._replace(heading=self._gap.heading)
            rows.insert(self._gap.at, gap)
        if len(every) > last:
            rows.append(Row("Older games", partial(self._turn_to, last)))
        if self._first:
            rows.append(Row("Newer games", partial(self._turn_to, self._first - SHOWN)))
        rows += [discarded_row(self.stack, one) for one in self._discarded]
        return rows or [Row("Back", self.stack.leave, note=NO_GAMES, verb="")]

    def offers(self) -> list[Offer]:
        undo = Key("u", "" if self._gap is None else "undo")
        newest = [Offer(partial(self.stack.restore, one), undo) for one in self._discarded[:1]]
        return [*newest, *super().offers()]

    def after_discarding(self, item: Discardable) -> None:
        if isinstance(item, AbandonedCourse):  # it had no row here
            self._gap = None
            self._read()
            return
        if self._gap is not None and self._gap.at < self.at:
            self.at -= 1
        heading = row_of(self.stack, item).heading
        self._gap = Gap(self.at, heading) if self.stack.top is self else None
        self._read()

    def after_restoring(self, item: Discardable) -> None:
        self._gap = None
        self._read()
        if isinstance(item, AbandonedCourse):
            return
        restored = row_of(self.stack, item).game
        games = [row_of(self.stack, one).game for one in self._kept]
        place = games.index(restored) if restored in games else 0
        self._first = place - place % SHOWN
        self.at = place % SHOWN

    def _read(self) -> None:
        waiting = game_in_play(self.stack).others.waiting()
        waiting.sort(key=lambda game: WAITING_GROUPS.index(waiting_group(game.match)))
        self._kept: list[DatedGame | Study] = [*waiting, *self.profile.studies.newest_first()]
        self._discarded = self.profile.discarded()

    def _turn_to(self, first: int) -> None:
        self._first = first
        self.at = 0
        self._gap = None
