"""The one habit that the coach teaches: the cell on the most open lines, and in a tie on top."""

from collections.abc import Iterable
from typing import NamedTuple

from hillfour.core.position import Position
from hillfour.core.rules import Four


def open_lines(position: Position, column: int) -> tuple[Four, ...]:
    """The lines through the column's next cell that do not hold discs of both sides."""
    first, second = position.bits
    lines = position.rules.lines_through[position.landing(column)]
    return tuple(line for bits, line in lines.items() if not (bits & first and bits & second))


class Habit(NamedTuple):
    """What it makes of a position, right or wrong."""

    position: Position
    counts: dict[int, int]
    """The open lines through the next cell of each column that it chooses among."""

    @classmethod
    def among(cls, position: Position, columns: Iterable[int]) -> "Habit":
        return cls(position, {column: len(open_lines(position, column)) for column in columns})

    @property
    def most(self) -> int:
        return max(self.counts.values())

    @property
    def highest(self) -> list[int]:
        most = self.most
        return [column for column, count in self.counts.items() if count == most]

    @property
    def picks(self) -> list[int]:
        last = self.position.last_column
        return [last] if last and last in self.highest else self.highest

    @property
    def breaks_a_tie(self) -> bool:
        return self.picks != self.highest
