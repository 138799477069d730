"""The course's own defenders: the varied one, the sparring partner and the examiner."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from random import Random

from hillfour.ai import levels
from hillfour.ai.limit import Limit
from hillfour.ai.solver.oracle import Oracle, consult
from hillfour.ai.summit.card import Card, CardKey, shape
from hillfour.ai.summit.course import PERFECT, Course, turns
from hillfour.ai.summit.strategy import QUICK_WINS, Strategy
from hillfour.core.position import Position
from hillfour.core.progress import VARIED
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
    return levels.choose(position, PERFECT, rng, limit)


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


def longest_defences(position: Position, oracle: Oracle) -> list[int]:
    """The columns that perfect chooses among."""
    score = oracle.verdict(position).score
    return [column for column in position.legal_columns if oracle.achieves(position, column, score)]


def examine(
    course: Course, position: Position, weaknesses: Weaknesses, rng: Random, limit: Limit
) -> int:
    """Of the defences that the course promises to beat, it steers into the weakest card."""
    with consult(course.rules, limit) as oracle:
        longest = longest_defences(position, oracle)
    if course.teaching.is_complete:
        column = _towards_the_weakest(course, position, position.legal_columns, weaknesses, rng)
    elif rng.random() < STRAYING:  # or the defences that lead to no card would never come
        column = None
    else:
        in_reach = {card: weaknesses[card] for card in weaknesses if card in course.against_perfect}
        column = _towards_the_weakest(course, position, longest, in_reach, rng)
    return column or rng.choice(longest)


def spar(course: Course, position: Position, taught: Weaknesses, rng: Random, limit: Limit) -> int:
    """It steers into the weakest card, or else holds out, but it keeps to the taught cards."""
    with consult(course.rules, limit) as oracle:
        columns = _keeping_to(taught, course, position, oracle)
        column = _towards_the_weakest(course, position, columns, taught, rng)
        return column or _longest_of(columns, position, oracle)


def hold_out(course: Course, position: Position, limit: Limit) -> int:
    """The longest defence after which the course need not run out."""
    with consult(course.rules, limit) as oracle:
        columns = _keeping_to(course.cards.values(), course, position, oracle)
        return _longest_of(columns, position, oracle)


def _longest_of(columns: Sequence[int], position: Position, oracle: Oracle) -> int:
    return max(columns, key=lambda column: oracle.verdict_of(position, column).score)


def _keeping_to(
    cards: Collection[Card], course: Course, position: Position, oracle: Oracle
) -> Sequence[int]:
    """The replies after which the course can win with no other card. If none, every reply."""

    def can_go_on(turn: Position) -> bool:
        if turn.outcome:
            return False
        choice = course.choice(turn)
        if choice.why in QUICK_WINS:
            return True
        card = course.card_at(turn)
        if (card and card not in cards) or not course.holds_at(turn, oracle):
            return False
        for after in map(turn.play, choice.columns):
            if not any(can_go_on(after.play(reply)) for reply in after.legal_columns):
                return False
        return True

    legal = position.legal_columns
    return [column for column in legal if can_go_on(position.play(column))] or legal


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
