"""Finds the further cards, for the weaker replies that a game meets most often."""

from collections import Counter, defaultdict
from collections.abc import Collection
from functools import cache
from multiprocessing.pool import Pool
from random import Random
from statistics import fmean
from typing import NamedTuple

from hillfour import Position
from hillfour.ai.solver.oracle import consult
from hillfour.ai.summit.card import Card, CardKey, shape
from hillfour.ai.summit.defenders import game_against, opener_won
from hillfour.ai.summit.strategy import Strategy, quick_win
from hillfour.core.progress import VARIED

DEFENDERS = {VARIED: 1200, "ruthless": 400, "sharp": 300, "casual": 300}
"""The games against each in a round, which is also how much each counts."""
CARDS_A_ROUND = 14
TRIED_A_ROUND = 36
EARLY = 12
"""Until so many discs are down, a card may replace a column of the habit's that wins too."""
FEWEST_TRIALS, MOST_TRIALS = 24, 120
CLEARLY = 0.15
"""How much more often a card must win than such a column."""
LEAST_GAIN = 0.4
"""For a card where the habit lets the win go. A weak defender may give it back, but a person is
left on their own there."""


class Played(NamedTuple):
    defender: str
    turns: list[Position]
    """The opener's, until a quick win takes over or the strategy lets the win go."""
    end: Position

    @property
    def is_won(self) -> bool:
        return opener_won(self.end)


@cache
def keeps_the_win(position: Position, column: int) -> bool:
    with consult(position.rules) as oracle:
        return oracle.achieves(position, column, 1)


def holds(strategy: Strategy, position: Position) -> bool:
    return all(keeps_the_win(position, column) for column in strategy.choice(position).columns)


def play(defender: str, strategy: Strategy, games: int, seed: str) -> list[Played]:
    rng = Random(seed)
    played = []
    for _ in range(games):
        end = game_against(defender, strategy, Position.from_moves("", strategy.rules), rng)
        turns = []
        for position in end.history()[:-1:2]:
            turns.append(position)
            if quick_win(position) or not holds(strategy, position):
                break
        played.append(Played(defender, turns, end))
    return played


def sample(strategy: Strategy, games: dict[str, int], seed: str, pool: Pool) -> list[Played]:
    """So many against each defender, a hundred at a time."""
    asked = [
        (defender, strategy, 100, f"{seed} {defender} {batch}")
        for defender, count in games.items()
        for batch in range(count // 100)
    ]
    return [game for batch in pool.starmap(play, asked, 1) for game in batch]


def best_card(strategy: Strategy, position: Position, defenders: list[str]) -> tuple[float, Card]:
    """With the games that it would save, of those that came here against these defenders."""
    rng = Random(position.moves)
    trials = rng.choices(defenders, k=min(max(2 * len(defenders), FEWEST_TRIALS), MOST_TRIALS))

    def rate(start: Position) -> float:
        return fmean(opener_won(game_against(one, strategy, start, rng)) for one in trials)

    winning = [column for column in position.legal_columns if keeps_the_win(position, column)]
    others = [column for column in winning if (column,) != strategy.choice(position).columns]
    if not others:
        return 0, Card(position, "")
    column = max(others, key=lambda column: len(others) == 1 or rate(position.play(column)))
    # Measured again, since the best of several has been lucky too.
    gain = rate(position.play(column)) - rate(position)
    if not holds(strategy, position):
        gain = max(gain, LEAST_GAIN)
    elif gain < CLEARLY:
        gain = 0
    return gain * len(defenders), Card(position, str(column))


def worth_a_try(
    games: list[Played], course: Strategy, passed_over: Collection[CardKey]
) -> list[tuple[Position, list[str]]]:
    """Where most games ran out, or went on to be lost. Each has the defenders that came there."""
    positions: dict[CardKey, Position] = {}
    defenders: dict[CardKey, list[str]] = defaultdict(list)
    trouble = Counter[CardKey]()
    for game in games:
        for position in game.turns:
            key = shape(position)
            defenders[key].append(game.defender)
            runs_out = position is game.turns[-1] and not quick_win(position)
            if runs_out or (not game.is_won and position.discs < EARLY):
                positions.setdefault(key, position)
                trouble[key] += 1
    keys = [
        key
        for key, _ in trouble.most_common()
        if key not in passed_over and key not in course.cards
    ]
    return [(positions[key], defenders[key]) for key in keys[:TRIED_A_ROUND]]


def with_further_cards(
    course: Strategy, most: int, settled: Collection[CardKey], pool: Pool
) -> Strategy:
    """None goes in a `settled` position, where it could lead a longest defence off the others."""
    passed_over = set(settled)
    needed = set(course.cards)
    while len(course.cards) < most:
        games = sample(course, DEFENDERS, f"{len(course.cards)} {len(passed_over)}", pool)
        rates = (fmean(g.is_won for g in games if g.defender == one) for one in DEFENDERS)
        print(len(course.cards), "cards win", *(f"{rate:.0%}" for rate in rates), flush=True)
        asked = [(course, *one) for one in worth_a_try(games, course, passed_over)]
        tried = sorted(pool.starmap(best_card, asked, 1), key=lambda one: -one[0])
        chosen: list[Card] = []
        for gain, card in tried:
            if gain <= 0:
                passed_over.add(shape(card.position))
            elif not any(_in_one_game(card, other) for other in chosen):
                chosen.append(card)
        # A new card may have led the games away from an older one.
        met = needed | {shape(turn) for game in games for turn in game.turns}
        kept = [card for key, card in course.cards.items() if key in met]
        room = min(CARDS_A_ROUND, most - len(kept))
        course = Strategy(course.rules, course.habit, kept + chosen[:room])
    return course


def _in_one_game(one: Card, other: Card) -> bool:
    """If so, the earlier may lead games away from the later."""
    earlier, later = sorted([one.position, other.position], key=lambda position: position.discs)
    return shape(later.history()[earlier.discs]) == shape(earlier)
