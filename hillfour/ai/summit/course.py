"""A course: its habit, its lesson, and the chapters of cards that `tools/build_summit.py` finds."""

import json
from collections.abc import Collection, Mapping
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from hillfour.ai.solver.book import DATA
from hillfour.ai.summit import hill
from hillfour.ai.summit.card import Card, CardKey, shape
from hillfour.ai.summit.strategy import Choice, HabitRule, Strategy
from hillfour.core.lesson import Lesson
from hillfour.core.position import Position, replayed
from hillfour.core.rules import HILL, Cell, Rules

PERFECT, VARIED = "perfect", "varied"
"""The defenders against whom a course's cards are measured."""

Losses = Mapping[tuple[int, ...], float]
"""For each way to a card, by the numbers of the cards along it: the share of all games against the
varied defender that go that way, and are not won by a player who lacks that last card."""


class Chapter(NamedTuple):
    number: int
    name: str
    opening: Position
    """Its cards all come after this."""
    cards: list[Card]


class Course(Strategy):
    """Its cards are in teaching order."""

    def __init__(
        self,
        rules: Rules,
        habit: HabitRule,
        lesson: Lesson,
        advice: list[str],
        light: frozenset[Cell],
    ) -> None:
        self.lesson = lesson
        self.advice = advice
        """The whole strategy, as the help gives it."""
        self.light = light
        data = json.loads((DATA / f"{rules.name}.summit").read_bytes())
        self.chapters: list[Chapter] = []
        cards: list[Card] = []
        for number, chapter in enumerate(data["chapters"], 1):
            first = len(cards)
            for card in chapter["cards"]:
                position = replayed(card["moves"], rules)
                cards.append(Card(position, card["line"], len(cards) + 1, card["escapes"]))
            opening = replayed(chapter["opening"], rules)
            self.chapters.append(Chapter(number, chapter["name"], opening, cards[first:]))
        self.losses: Losses = {
            tuple(map(int, way.split())): loss for way, loss in data["losses"].items()
        }
        super().__init__(rules, habit, cards)

    def choice(self, position: Position) -> Choice:
        return self._choice_after(position.moves)

    def chapter_of(self, card: Card) -> Chapter:
        return next(one for one in self.chapters if card.number <= one.cards[-1].number)

    def leads_to(self, position: Position) -> bool:
        """Whether it is the opener's turn on the course, which a game may also have rejoined."""
        if position.discs % 2 or position.outcome:
            return False
        if shape(position) in self._landmarks:
            return True
        before = replayed(position.moves[:-2], self.rules)
        return int(position.moves[-2]) in self.choice(before).columns and self.leads_to(before)

    @cached_property
    def _landmarks(self) -> set[CardKey]:
        games = (turns(card.game, self.rules) for card in self.cards.values())
        return {shape(position) for game in games for position in game}

    @lru_cache(maxsize=2000)  # noqa: B019 (a course lasts as long as the program)
    def _choice_after(self, moves: str) -> Choice:
        return super().choice(replayed(moves, self.rules))


def turns(moves: str, rules: Rules) -> list[Position]:
    """The opener's, before each of their discs among these moves."""
    return [replayed(moves[:discs], rules) for discs in range(0, len(moves), 2)]


def share_beaten(losses: Losses, known: Collection[int]) -> float:
    """Of the varied defences, by a player who never slips and knows the cards of these numbers."""
    lost = 0.0
    for (*on_the_way, card), loss in losses.items():
        if card not in known and all(earlier in known for earlier in on_the_way):
            lost += loss
    return 1 - lost


_TEACHING = {HILL: (hill.habit, hill.LESSON, hill.ADVICE, hill.LIGHT)}
TAUGHT = tuple(_TEACHING)
"""The games that have a course."""


@cache
def course_of(rules: Rules) -> Course:
    return Course(rules, *_TEACHING[rules])
