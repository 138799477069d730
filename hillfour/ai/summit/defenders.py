"""The course's own defenders: the varied one, the sparring partner and the examiner."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from random import Random

from hillfour.ai import levels
from hillfour.ai.limit import Limit
from hillfour.ai.solver.oracle import consult
from hillfour.ai.summit.card import Card, CardKey, shape
from hillfour.ai.summit.course import VARIED, Course, turns
from hillfour.ai.summit.strategy import QUICK_WINS, Strategy
from hillfour.core.position import Position
from hillfour.core.rules import Side

STRAYING = 0.2
"""The share of its turns on which the varied defender plays any safe column."""

Weaknesses = Mapping[Card, float]
"""Higher for a card that is more likely to have been forgotten."""


def defend(defender: str, position: Position, rng: Random, limit: Limit) -> int:
    """As a level does, or the varied defender."""
    if defender != VARIED:
        return levels.choose(position, defender, rng, limit)
    if rng.random() < STRAYING:
        safe = position.winning_columns() or position.safe_columns()
        return rng.choice(safe or position.legal_columns)
    return levels.choose(position, "perfect", rng, limit)


def game_against(defender: str, strategy: Strategy, position: Position, rng: Random) -> Position:
    """From here to its end, by an opener who never slips. The course's shares rest on these."""
    while not position.outcome:
        if position.turn is Side.FIRST:
            position = position.play(rng.choice(strategy.choice(position).columns))
        else:
            position = position.play(defend(defender, position, rng, Limit()))
    return position


def win_rate(
    defender: str, strategy: Strategy, position: Position, games: int, rng: Random
) -> float:
    ends = [game_against(defender, strategy, position, rng) for _ in range(games)]
    return sum(map(opener_won, ends)) / games


def opener_won(game: Position) -> bool:
    return game.outcome is not None and game.outcome.winner is Side.FIRST


def examine(
    course: Course, position: Position, weaknesses: Weaknesses, rng: Random, limit: Limit
) -> int:
    """It steers into the weakest card, and with none ahead takes the longest defence."""
    column = _towards_the_weakest(course, position, position.legal_columns, weaknesses, rng)
    return column or levels.choose(position, "perfect", rng, limit)


def spar(course: Course, position: Position, taught: Weaknesses, rng: Random, limit: Limit) -> int:
    """As the examiner, but it plays only replies after which it can keep to the taught cards."""
    fair = [c for c in position.legal_columns if _can_keep_to(taught, course, position.play(c))]
    columns = fair or position.legal_columns
    if column := _towards_the_weakest(course, position, columns, taught, rng):
        return column
    with consult(course.rules, limit) as oracle:
        return max(columns, key=lambda column: oracle.verdict_of(position, column).score)


def _can_keep_to(taught: Collection[Card], course: Course, turn: Position) -> bool:
    """Whether the defender can end the game from this turn of the opener's, with no other card."""
    choice = course.choice(turn)
    if choice.why in QUICK_WINS:
        return True
    card = course.card_at(turn)
    if card and card not in taught:
        return False
    for after in map(turn.play, choice.columns):
        if not any(_can_keep_to(taught, course, after.play(c)) for c in after.legal_columns):
            return False
    return True


def _towards_the_weakest(
    course: Course, position: Position, columns: Sequence[int], weaknesses: Weaknesses, rng: Random
) -> int | None:
    def worst_ahead(column: int) -> float:
        ahead = _cards_ahead(course).get(shape(position.play(column)), ())
        return max((weaknesses.get(card, 0) for card in ahead), default=0)

    column = max(rng.sample(columns, len(columns)), key=worst_ahead)
    return column if worst_ahead(column) else None


@cache
def _cards_ahead(course: Course) -> dict[CardKey, list[Card]]:
    """For each turn on the way to a card, the cards that are there or later."""
    ahead = defaultdict(list)
    for card in course.cards.values():
        for position in *turns(card.position.moves, course.rules), card.position:
            ahead[shape(position)].append(card)
    return ahead
