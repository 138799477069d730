"""A position to remember, and how it is recognized."""

from typing import NamedTuple

from hillfour.core.position import Position, replayed
from hillfour.core.rules import STRIDE, Rules

CardKey = tuple[int, int, tuple[int, ...]]
"""Each side's cells, and the legal columns."""


def shape(position: Position) -> CardKey:
    """The same for a position and its mirror image, by whatever moves they came about."""
    return min(_as_it_is(position), _in_the_mirror(position))


class Card(NamedTuple):
    """A position where the habit is not enough, and the column to remember there."""

    position: Position
    line: str
    """Its column, and then the rest of the game against the longest defence that is beaten."""
    number: int = 0
    """From 1, in teaching order."""
    escapes: str = ""
    """The replies that would save the other side, if the habit's column were played instead."""

    @property
    def column(self) -> int:
        return int(self.line[0])

    @property
    def game(self) -> str:
        return self.position.moves + self.line

    def columns_in(self, position: Position) -> tuple[int, ...]:
        """For a position of the card's shape. One that is its own mirror image may have two."""
        columns = set()
        if _as_it_is(self.position) == _as_it_is(position):
            columns.add(self.column)
        if _as_it_is(self.position) == _in_the_mirror(position):
            columns.add(position.rules.mirror(self.column))
        return tuple(sorted(columns))

    def facing(self, position: Position, column: int | None = None) -> "Card":
        """The way round that this position of its shape has it. If both, the one with `column`."""
        columns = self.columns_in(position)
        wanted = column if column in columns else columns[-1]
        if self.column == wanted and _as_it_is(self.position) == _as_it_is(position):
            return self
        return self.mirrored()

    def mirrored(self) -> "Card":
        rules = self.position.rules
        mirror = rules.mirror_moves
        turned = replayed(mirror(self.position.moves), rules)
        return Card(turned, mirror(self.line), self.number, mirror(self.escapes))


def _as_it_is(position: Position) -> CardKey:
    return *position.bits, position.legal_columns


def _in_the_mirror(position: Position) -> CardKey:
    rules = position.rules
    first, second = (_mirrored_cells(cells, rules) for cells in position.bits)
    return first, second, tuple(sorted(map(rules.mirror, position.legal_columns)))


def _mirrored_cells(cells: int, rules: Rules) -> int:
    mirrored = 0
    for _ in rules.columns:
        cells, column = divmod(cells, 1 << STRIDE)
        mirrored = mirrored << STRIDE | column
    return mirrored
