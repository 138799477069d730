"""A course: its habit, its lesson, and the chapters of cards that `tools/build_summit.py` finds."""

import json
from collections.abc import Collection, Mapping
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from hillfour.ai.solver.book import DATA
from hillfour.ai.solver.oracle import Oracle
from hillfour.ai.summit import classic, hill
from hillfour.ai.summit.card import Card, CardKey, shape
from hillfour.ai.summit.strategy import Choice, Strategy
from hillfour.ai.summit.teaching import Teaching
from hillfour.core.position import Position, replayed
from hillfour.core.rules import CLASSIC, HILL, Rules
from hillfour.core.verdict import Verdicts

PERFECT = "perfect"
"""A course's cards are measured against this defender, and against the varied one."""

Losses = Mapping[tuple[int, ...], float]
"""For each way to a card, by the numbers of the cards along it: the share of all games against a
defender that go that way, and are lost for lack of that last card. Those that are lost whatever is
known stand under card 0, which nobody has."""


class Chapter(NamedTuple):
    number: int
    name: str
    opening: Position
    """Its cards all come after this."""
    cards: list[Card]


class Course(Strategy):
    """Its cards are in teaching order."""

    def __init__(self, rules: Rules, teaching: Teaching) -> None:
        self.teaching = teaching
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
        self.losses: dict[str, Losses] = {}
        """By defender. Perfect is left out where the first chapter beats it."""
        for defender, ways in data["losses"].items():
            self.losses[defender] = {tuple(map(int, way.split())): ways[way] for way in ways}
        super().__init__(rules, teaching.habit, cards)

    def choice(self, position: Position) -> Choice:
        return self._choice_after(position.moves)

    def chapter_of(self, card: Card) -> Chapter:
        return next(one for one in self.chapters if card.number <= one.cards[-1].number)

    @cached_property
    def against_perfect(self) -> frozenset[Card]:
        """The cards that a longest defence can meet."""
        if PERFECT not in self.losses:
            return frozenset(self.chapters[0].cards)
        numbers = {way[-1] for way in self.losses[PERFECT]}
        return frozenset(card for card in self.cards.values() if card.number in numbers)

    def holds_at(self, position: Position, oracle: Oracle) -> bool:
        """At a turn that it has led to: whether its column wins. If not, the course has run out."""
        if self.teaching.is_complete:
            return True
        return all(oracle.achieves(position, one, 1) for one in self.choice(position).columns)

    def wins_by(self, verdicts: Verdicts, position: Position) -> bool:
        """The same, from the verdicts on every column, and wherever the game came from."""
        return all(verdicts[one].result > 0 for one in self.choice(position).columns)

    def leads_to(self, position: Position) -> bool:
        """Whether it is the opener's turn, and they have kept to the course or rejoined it."""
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
    """Of that defender's games, by a player who never slips and knows these cards."""
    lost = 0.0
    for (*on_the_way, card), loss in losses.items():
        if card not in known and all(earlier in known for earlier in on_the_way):
            lost += loss
    return 1 - lost


_TEACHING = {HILL: hill.TEACHING, CLASSIC: classic.TEACHING}


@cache
def course_of(rules: Rules) -> Course:
    return Course(rules, _TEACHING[rules])
