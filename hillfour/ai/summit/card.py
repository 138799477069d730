"""A position to remember, and how it is recognized."""

from typing import NamedTuple

from hillfour.core.position import Position
from hillfour.core.rules import STRIDE, Rules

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
            columns.add(position.rules.mirror(self.column))
        return tuple(sorted(columns))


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
