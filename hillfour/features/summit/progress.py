"""Where the player stands in the course, and the lines that they should play next."""

import math
from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from hillfour.ai.schedule import reschedule
from hillfour.ai.summit.card import Card, CardKey, shape
from hillfour.ai.summit.course import course
from hillfour.core.position import Position
from hillfour.core.progress import ShownCard, falls_due
from hillfour.store.profile import Profile

ROUND = 8
"""The most lines of due cards at a time, which take about two minutes."""
COUNTS_UNTIL, COLOURS_UNTIL, SURE_HABIT = 40, 80, 100
"""Each of the habit's columns that is found earns a point, up to the last of these."""
SLIP = 10
"""The points that a slip costs."""


class PracticeLine(NamedTuple):
    """A line to be played for the sake of some of its positions."""

    moves: str
    first: int
    """How many discs are down at the first of those positions."""
    last: int | None = None
    """How many are down at the last of them. None plays on to the win."""

    @classmethod
    def through(cls, moves: str, cards: list[Card]) -> "PracticeLine":
        return cls(moves, cards[0].position.discs, cards[-1].position.discs)


class CourseProgress:
    """Make one afresh to see another window's changes."""

    def __init__(self, profile: Profile) -> None:
        self._stored = profile.summit
        cards, self.milestones, self.habit, _ = profile.summit.record()
        by_shape = {shape(card.position): card for card in cards}
        self._shown = {
            card: by_shape[key] for key, card in course().cards.items() if key in by_shape
        }

    @property
    def known(self) -> int:
        return sum(shown.known for shown in self._shown.values())

    def has_shown(self, card: Card) -> bool:
        return card in self._shown

    def knows(self, card: Card) -> bool:
        return card in self._shown and self._shown[card].known

    @property
    def chapter(self) -> int | None:
        """The first with a card that has not been asked for yet. None after the last."""
        return next((c.chapter for c in course().cards.values() if not self._has_asked(c)), None)

    def chapter_lines(self) -> list[PracticeLine]:
        """Each new line to its end, and then each card again with no help."""
        to_show = []
        to_ask = []
        chapter = self.chapter
        for line, cards in course().lines.items():
            if line.chapter != chapter:
                continue
            if new := [card for card in cards if not self.has_shown(card)]:
                to_show.append(PracticeLine(line.moves, new[0].position.discs))
            if unasked := [card for card in cards if not self._has_asked(card)]:
                to_ask.append(PracticeLine.through(line.moves, unasked))
        return to_show + to_ask

    def due_lines(self) -> list[PracticeLine]:
        """One round. However many are due, the ones that are met most often come first."""
        lines = []
        chapter = self.chapter
        for line, cards in course().lines.items():
            # The chapter in hand asks for its own new cards.
            if line.chapter == chapter:
                shown = [card for card in cards if self._has_asked(card)]
            else:
                shown = [card for card in cards if self.has_shown(card)]
            if due := [card for card in shown if self._is_due(card)]:
                lines.append(PracticeLine.through(line.moves, due))
        return lines[:ROUND]

    def weaknesses(self) -> dict[CardKey, float]:
        """Higher for a card that is more likely to have been forgotten."""
        return {key: self._weakness(card) for key, card in course().cards.items()}

    def show(self, card: Card) -> None:
        self._keep(card, ShownCard(card.position, date.today()))

    def keep_try(self, card: Card, recalled: bool) -> None:
        """To recall a card twice in a day shows no more than to recall it once."""
        shown = self._shown.get(card)
        if shown and not (recalled and shown.memory and shown.memory.last == date.today()):
            memory, due = reschedule(shown.memory, recalled, date.today())
            self._keep(card, ShownCard(shown.position, due, memory, known=recalled))

    def bring_back(self, positions: Iterable[Position]) -> None:
        """The last card among these is asked for tomorrow, if not before."""
        cards = [card for card in map(course().card_at, positions) if card in self._shown]
        if cards and (card := cards[-1]):
            shown = self._shown[card]
            tomorrow = date.today() + timedelta(1)
            self._keep(card, shown._replace(due=min(shown.due, tomorrow)))

    def keep_habit(self, found: bool) -> None:
        if found:
            self.habit = min(self.habit + 1, SURE_HABIT)
        else:
            self.habit = max(self.habit - SLIP, 0)
        self._stored.keep_habit(self.habit)

    def _has_asked(self, card: Card) -> bool:
        return card in self._shown and self._shown[card].memory is not None

    def _is_due(self, card: Card) -> bool:
        shown = self._shown[card]
        return falls_due(shown.due, shown.memory, date.today()) <= date.today()

    def _weakness(self, card: Card) -> float:
        shown = self._shown.get(card)
        if not (shown and shown.known and shown.memory):
            return math.inf
        return (abs((date.today() - shown.memory.last).days) + 1) / shown.memory.stability

    def _keep(self, card: Card, shown: ShownCard) -> None:
        self._shown[card] = shown
        self._stored.keep_card(shown)
