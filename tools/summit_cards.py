"""Finds few cards that complete the Summit's strategy. `build_summit.py` puts them in order."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from hillfour import Position
from hillfour.ai.coach.claims import discs_to_end
from hillfour.ai.solver.oracle import Oracle
from hillfour.ai.summit.card import Card, CardKey, shape
from hillfour.ai.summit.strategy import Strategy

RETRIES = 3
LEEWAY = 3
"""A way that needs this many more cards by itself may still need fewer, if it shares them."""


class Goal(NamedTuple):
    """What the cards must achieve, and how hard to look for few of them."""

    by_habit: Strategy
    """With no cards."""
    replies: Callable[[Position], Sequence[int]]
    """The defences that must be beaten."""
    needs_no_card: Callable[[Position], object]
    """True only where that is so, but it may leave such positions for the search to find."""
    optimism: tuple[float, ...]
    """Each pass expects fewer cards in what it has not looked at, and so looks at more."""
    growth: float
    """How the cards that a win needs grow with each further disc that it takes."""


@dataclass(eq=False)
class Way:
    """A card, or else the habit's columns."""

    columns: tuple[int, ...]
    cards: int
    """1 or 0."""
    discs_to_win: int
    turns: list["Turn"] | None = None
    """What each reply leads to, unless that needs no card. None until it has been looked at."""
    cost: float = 0
    settled: bool = False
    """Every line below it is known, so its cost is a count of cards and no estimate."""


@dataclass(eq=False)
class Turn:
    """A position of the opener's, with every way that keeps the win."""

    position: Position
    ways: list[Way] = field(default_factory=list)
    chosen: Way | None = None

    @property
    def best(self) -> Way:
        return self.chosen or min(self.ways, key=lambda way: (way.cost, not way.settled))


class Search:
    """AO*, depth first: it stays below a way for as long as that way looks the cheapest."""

    def __init__(self, goal: Goal, oracle: Oracle) -> None:
        self._goal = goal
        self._oracle = oracle
        self._optimism = goal.optimism[0]
        self.turns: dict[tuple[CardKey, CardKey], Turn | None] = {}
        empty = Position.from_moves("", goal.by_habit.rules)
        first_disc = Way(goal.by_habit.choice(empty).columns, 0, len(empty.rules.cells))
        self.start = Turn(empty, [first_disc])

    def run(self, optimism: float) -> float:
        """The fewest cards, if a position is counted once for each line that leads to it."""
        self._optimism = optimism
        turns = [self.start, *filter(None, self.turns.values())]
        for turn in sorted(turns, key=lambda turn: -turn.position.discs):
            for way in turn.ways:
                self._weigh(way)
        self.settle(self.start, self.start.best, math.inf)
        return self.start.best.cost

    def settle(self, turn: Turn, way: Way, budget: float) -> None:
        """Until the way is settled, or costs more than the budget."""
        if way.turns is None:
            way.turns = self._after(turn.position, way.columns)
        self._weigh(way)
        while not way.settled and way.cost <= budget:
            below = max((t for t in way.turns if not t.best.settled), key=lambda t: t.best.cost)
            best = below.best
            rival = min((w.cost for w in below.ways if w is not best), default=math.inf)
            self.settle(below, best, min(rival, best.cost + budget - way.cost) + 1e-6)
            self._weigh(way)

    def _weigh(self, way: Way) -> None:
        if way.turns is None:
            way.cost = way.cards + self._optimism * self._goal.growth ** (way.discs_to_win - 4)
        else:
            below = [turn.best for turn in way.turns]
            way.cost = way.cards + sum(one.cost for one in below)
            way.settled = all(one.settled for one in below)

    def _after(self, position: Position, columns: tuple[int, ...]) -> list[Turn]:
        turns = []
        for after in map(position.play, columns):
            turns += [self._turn(after.play(reply)) for reply in self._goal.replies(after)]
        return list(dict.fromkeys(filter(None, turns)))

    def _turn(self, position: Position) -> Turn | None:
        """The habit looks at the last disc, which a shape leaves out, so it is part of the key."""
        by_habit = self._goal.by_habit.habit(position).columns
        key = shape(position), min(shape(position.play(column)) for column in by_habit)
        if key not in self.turns:
            is_done = self._goal.needs_no_card(position)
            self.turns[key] = None if is_done else self._with_ways(position, by_habit)
        return self.turns[key]

    def _with_ways(self, position: Position, by_habit: tuple[int, ...]) -> Turn:
        winning = [c for c in position.safe_columns() if self._oracle.achieves(position, c, 1)]
        discs = {c: discs_to_end(self._oracle.verdict_of(position, c)) for c in winning}
        ways = [Way((c,), 1, discs[c]) for c in winning if (c,) != by_habit]
        if set(by_habit) <= set(winning):
            ways.insert(0, Way(by_habit, 0, max(discs[c] for c in by_habit)))
        for way in ways:
            self._weigh(way)
        return Turn(position, ways)


class Shared:
    """The ways that are in use, with each position counted once however many lines reach it."""

    def __init__(self, search: Search) -> None:
        self._search, self.cards = search, 0
        self.uses: Counter[Turn] = Counter()
        self._use(search.start, 1)

    def retry(self, rng: Random) -> None:
        """An equally good way is taken too, since it may open a better one elsewhere."""
        turns = list(+self.uses)
        for turn in rng.sample(turns, len(turns)):
            for way in turn.ways if self.uses[turn] else ():
                before, cards = turn.best, self.cards
                if way is before or not before.cost:
                    continue
                self._search.settle(turn, way, before.cost + LEEWAY)
                if way.settled:
                    self._change(turn, way)
                    if self.cards > cards:
                        self._change(turn, before)

    def _change(self, turn: Turn, way: Way) -> None:
        self._take(way, 1)
        self._take(turn.best, -1)
        turn.chosen = way

    def _use(self, turn: Turn, change: int) -> None:
        turn.chosen = turn.best
        was_used = self.uses[turn] > 0
        self.uses[turn] += change
        if was_used != (self.uses[turn] > 0):
            self._take(turn.best, change)

    def _take(self, way: Way, change: int) -> None:
        assert way.turns is not None
        self.cards += change * way.cards
        for turn in way.turns:
            self._use(turn, change)


def find_cards(goal: Goal, oracle: Oracle) -> list[Card]:
    search = Search(goal, oracle)
    for optimism in goal.optimism:
        print(f"{search.run(optimism):.0f} cards as a tree, from {len(search.turns):,} positions")
    shared, rng = Shared(search), Random(1)
    for _ in range(RETRIES):
        shared.retry(rng)
        print(f"{shared.cards} cards when shared, from {len(search.turns):,} positions")
    return [Card(t.position, str(t.best.columns[0])) for t in +shared.uses if t.best.cards]
