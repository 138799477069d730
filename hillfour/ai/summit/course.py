"""The cards, and the lines and chapters that teach them. `tools/build_summit.py` finds them."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from hillfour.ai.solver.book import DATA
from hillfour.ai.summit.strategy import PEAK, Choice, Why, habit, quick_win
from hillfour.core.position import Position, replayed
from hillfour.core.rules import HILL, STRIDE

FILE = DATA / "hill.summit"

CardKey = tuple[int, int, tuple[int, ...]]
"""Each side's cells, and the legal columns."""


def shape(position: Position) -> CardKey:
    """The same for a position and its mirror image, by whatever moves they came about."""
    return min(_as_it_is(position), _in_the_mirror(position))


class Card(NamedTuple):
    """A position where the habit is not enough, and the column to remember there."""

    position: Position
    column: int
    chapter: int = 0

    def columns_in(self, position: Position) -> tuple[int, ...]:
        """For a position of the card's shape. One that is its own mirror image may have two."""
        own, columns = _as_it_is(self.position), set()
        if own == _as_it_is(position):
            columns.add(self.column)
        if own == _in_the_mirror(position):
            columns.add(HILL.mirror(self.column))
        return tuple(sorted(columns))


class CourseLine(NamedTuple):
    """A whole game. In the file it is a line of its fields, such as `1 5555677676… 4 6 8`."""

    chapter: int
    moves: str
    teaches: tuple[int, ...]
    """How many discs are down at each card that no earlier line has."""

    @classmethod
    def from_text(cls, text: str) -> "CourseLine":
        chapter, moves, *teaches = text.split()
        return cls(int(chapter), moves, tuple(map(int, teaches)))

    def __str__(self) -> str:
        return " ".join(map(str, (self.chapter, self.moves, *self.teaches)))

    def cards(self) -> list[Card]:
        moves, chapter = self.moves, self.chapter
        return [Card(replayed(moves[:at], HILL), int(moves[at]), chapter) for at in self.teaches]


class Strategy:
    """Win, remember, or else play by habit."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = {shape(card.position): card for card in cards}

    def card_at(self, position: Position) -> Card | None:
        return self.cards.get(shape(position)) if position.rules == HILL else None

    def choice(self, position: Position) -> Choice:
        if not position.discs:
            return Choice((PEAK,), Why.FIRST_DISC)
        if win := quick_win(position):
            return win
        if card := self.card_at(position):
            return Choice(card.columns_in(position), Why.CARD)
        return habit(position)

    def left_at(self, game: Position) -> Position | None:
        """Where the opener first played a column that is not the strategy's."""
        for position in game.history()[:-1:2]:
            if int(game.moves[position.discs]) not in self.choice(position).columns:
                return position
        return None


class Course(Strategy):
    """Its lines and its cards are in teaching order."""

    def __init__(self, lines: Iterable[CourseLine]) -> None:
        self.lines = {line: line.cards() for line in lines}
        self.chapters = max(line.chapter for line in self.lines)
        super().__init__(card for cards in self.lines.values() for card in cards)


@cache
def course() -> Course:
    return Course(map(CourseLine.from_text, FILE.read_text(encoding="ascii").splitlines()))


def _as_it_is(position: Position) -> CardKey:
    return *position.bits, position.legal_columns


def _in_the_mirror(position: Position) -> CardKey:
    first, second = map(_mirrored_cells, position.bits)
    return first, second, tuple(sorted(map(HILL.mirror, position.legal_columns)))


def _mirrored_cells(cells: int) -> int:
    mirrored = 0
    for _ in HILL.columns:
        cells, column = divmod(cells, 1 << STRIDE)
        mirrored = mirrored << STRIDE | column
    return mirrored
