"""Classic's goal: to beat every longest defence, and with every tie in the habit."""

from functools import cache

from summit_cards import Goal
from summit_further import holds

from hillfour import CLASSIC, Position
from hillfour.ai.solver.oracle import consult
from hillfour.ai.summit.card import CardKey, shape
from hillfour.ai.summit.classic import habit
from hillfour.ai.summit.defenders import longest_defences
from hillfour.ai.summit.strategy import Strategy, quick_win


@cache
def _longest(position: Position) -> list[int]:
    with consult(CLASSIC) as oracle:
        return longest_defences(position, oracle)


def _needs_no_card(turn: Position) -> bool:
    if quick_win(turn):
        return True
    with consult(CLASSIC) as oracle:
        columns = habit(turn).columns
        if not all(oracle.achieves(turn, column, 1) for column in columns):
            return False
    return all(_habit_wins(turn.play(column)) for column in columns)


@cache
def _habit_wins(after: Position) -> bool:
    return all(_needs_no_card(after.play(reply)) for reply in _longest(after))


GOAL = Goal(
    Strategy(CLASSIC, habit, []),
    _longest,
    _needs_no_card,
    optimism=tuple(0.8 / 1.6**n for n in range(8)),
    growth=1.12,
)


def turns_against_perfect(strategy: Strategy) -> set[CardKey]:
    """Every one that it can meet. It fails if any of them is not won."""
    turns = set()
    played = set()
    waiting = [Position.from_moves("", CLASSIC)]
    while waiting:
        turn = waiting.pop()
        turns.add(shape(turn))
        assert holds(strategy, turn), f"the win goes after {turn.moves}"
        for after in map(turn.play, strategy.choice(turn).columns):
            if not after.outcome and shape(after) not in played:
                played.add(shape(after))
                waiting += map(after.play, _longest(after))
    return turns
