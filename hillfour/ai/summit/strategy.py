"""What the opener plays where there is no card: a quick win, or else the course's habit."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from hillfour.ai.coach.habit import open_lines
from hillfour.core.position import Position
from hillfour.core.rules import HILL, Cell

PEAK = 5
"""The column of the first disc."""


class Why(Enum):
    """The step of the strategy, or the part of the habit, that settles the choice."""

    FIRST_DISC = auto()
    WINS_NOW = auto()
    WINS_NEXT = auto()
    CARD = auto()
    ONLY_COLUMN = auto()
    SAFE = auto()
    LIGHT = auto()
    OPEN_LINES = auto()
    ON_TOP = auto()
    CENTRE = auto()


BY_HABIT = Why.LIGHT, Why.OPEN_LINES, Why.ON_TOP, Why.CENTRE
"""Where the colours or the counts decide."""


class Choice(NamedTuple):
    columns: tuple[int, ...]
    """If there are several, each will do."""
    why: Why


def is_light(cell: Cell) -> bool:
    """The hill is coloured like a chessboard, with every column's top cell light."""
    column, row = cell
    return (HILL.heights[column - 1] - row) % 2 == 0


def quick_win(position: Position) -> Choice | None:
    if columns := position.winning_columns():
        return Choice(columns, Why.WINS_NOW)
    if columns := tuple(c for c in position.legal_columns if _wins_next(position.play(c))):
        return Choice(columns, Why.WINS_NEXT)
    return None


def habit(position: Position) -> Choice:
    safe = position.safe_columns()
    preferences: dict[Why, Callable[[int], int]] = {
        Why.SAFE: lambda column: column in safe,
        Why.LIGHT: lambda column: is_light(position.landing(column)),
        Why.OPEN_LINES: lambda column: len(open_lines(position, column)),
        Why.ON_TOP: lambda column: column == position.last_column,
        Why.CENTRE: lambda column: -abs(column - PEAK),
    }
    choice = Choice(position.legal_columns, Why.ONLY_COLUMN)
    for why, merit in preferences.items():
        if len(choice.columns) > 1:
            most = max(map(merit, choice.columns))
            choice = Choice(tuple(c for c in choice.columns if merit(c) == most), why)
    return choice


def _wins_next(after: Position) -> bool:
    """Whether every reply leaves a win at once. A reply that ends the game leaves none."""
    replies = after.legal_columns
    return bool(replies) and all(after.play(reply).winning_columns() for reply in replies)
