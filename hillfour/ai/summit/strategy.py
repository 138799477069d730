"""What the opener plays: a quick win, or a card's column, or else the habit's."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from hillfour.ai.summit.card import Card, shape
from hillfour.core.position import Position
from hillfour.core.rules import Rules


class Why(Enum):
    """The step of the strategy, or the part of the habit, that settles the choice."""

    FIRST_DISC = auto()
    WINS_NOW = auto()
    WINS_NEXT = auto()
    CARD = auto()
    ONLY_COLUMN = auto()
    SAFE = auto()
    NOT_BENEATH = auto()
    LIGHT = auto()
    OPEN_LINES = auto()
    ON_TOP = auto()
    CENTRE = auto()


QUICK_WINS = Why.WINS_NOW, Why.WINS_NEXT
BY_HABIT = Why.LIGHT, Why.NOT_BENEATH, Why.OPEN_LINES, Why.ON_TOP, Why.CENTRE
"""Where a step of the habit decides, and not safety alone."""


class Choice(NamedTuple):
    columns: tuple[int, ...]
    """If there are several, each will do."""
    why: Why


def quick_win(position: Position) -> Choice | None:
    if columns := position.winning_columns():
        return Choice(columns, Why.WINS_NOW)
    if columns := tuple(c for c in position.legal_columns if _wins_next(position.play(c))):
        return Choice(columns, Why.WINS_NEXT)
    return None


def _wins_next(after: Position) -> bool:
    return after.outcome is None and not after.safe_columns()


HabitRule = Callable[[Position], Choice]


def narrowed(position: Position, merits: Mapping[Why, Callable[[int], int]]) -> Choice:
    """Each merit in turn keeps the columns that have the most of it."""
    choice = Choice(position.legal_columns, Why.ONLY_COLUMN)
    for why, merit in merits.items():
        if len(choice.columns) > 1:
            amounts = {column: merit(column) for column in choice.columns}
            most = max(amounts.values())
            choice = Choice(tuple(c for c in choice.columns if amounts[c] == most), why)
    return choice


class Strategy:
    """Win, remember, or else play by habit."""

    def __init__(self, rules: Rules, habit: HabitRule, cards: Iterable[Card]) -> None:
        self.rules = rules
        self.habit = habit
        self.cards = {shape(card.position): card for card in cards}

    def card_at(self, position: Position) -> Card | None:
        return self.cards.get(shape(position)) if position.rules == self.rules else None

    def choice(self, position: Position) -> Choice:
        if win := quick_win(position):
            return win
        if card := self.card_at(position):
            return Choice(card.columns_in(position), Why.CARD)
        return self.habit(position)

    def ruled_out(self, position: Position) -> list[int]:
        """At a card, the habit's columns that it warns against."""
        own = self.choice(position).columns
        return [column for column in self.habit(position).columns if column not in own]

    def left_at(self, game: Position) -> Position | None:
        """Where the opener first played a column that is not the strategy's."""
        for position in game.history()[:-1:2]:
            if int(game.moves[position.discs]) not in self.choice(position).columns:
                return position
        return None
