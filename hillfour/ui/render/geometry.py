"""Where a board's cells and its skyline are, in characters."""

import math
from typing import NamedTuple

from hillfour.core.rules import Cell, Rules

ROWS_BENEATH = 2


class Size(NamedTuple):
    """Of one cell of the board."""

    width: int
    height: int

    @property
    def gap(self) -> int:
        """A disc has an odd width, so that one character is at its middle. This is the rest."""
        return 1 - self.width % 2

    @property
    def across(self) -> int:
        return self.width - self.gap


SIZES = (Size(14, 7), Size(12, 6), Size(10, 5), Size(8, 4), Size(6, 3), Size(5, 2), Size(4, 1))


class Area(NamedTuple):
    """A rectangle of characters. Its right and bottom edges are just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    def without(self, hole: "Area") -> list["Area"]:
        """What is left of it: above the hole, beneath it, and on each side."""
        top = max(self.top, hole.top)
        bottom = min(self.bottom, hole.bottom)
        if top >= bottom or hole.right <= self.left or self.right <= hole.left:
            return [self]
        parts = [
            self._replace(bottom=top),
            self._replace(top=bottom),
            Area(self.left, top, hole.left, bottom),
            Area(hole.right, top, self.right, bottom),
        ]
        return [part for part in parts if part.left < part.right and part.top < part.bottom]


class Geometry(NamedTuple):
    rules: Rules
    size: Size
    width: int
    """Of the space that the board is centred in."""
    top: int
    rim: int
    """Rows for the skyline, above the top cell."""

    @property
    def span(self) -> int:
        """The width of the columns, with a gap on each side."""
        return len(self.rules.columns) * self.size.width + self.size.gap

    @property
    def left(self) -> int:
        return (self.width - self.span) // 2

    @property
    def floor(self) -> int:
        """The row of the column numbers."""
        return self.top + self.rim + max(self.rules.heights) * self.size.height

    @property
    def is_level(self) -> bool:
        return max(self.rules.heights) == min(self.rules.heights)

    def corner(self, cell: Cell) -> tuple[int, int]:
        column, row = cell
        x = self.left + self.size.gap + (column - 1) * self.size.width
        return x, self.floor - row * self.size.height

    def column_at(self, x: int, y: int) -> int | None:
        across = x - self.left
        if 0 <= across < self.span and self.top <= y < self.floor + ROWS_BENEATH:
            return min(across // self.size.width + 1, len(self.rules.columns))
        return None

    def cell_at(self, x: int, y: int) -> Cell | None:
        column = self.column_at(x, y)
        return (column, (self.floor - 1 - y) // self.size.height + 1) if column else None

    def skyline(self, x: float) -> float:
        """The height of the hill, or of the classic frame, in rows."""
        size = self.size
        top = max(self.rules.heights)
        edge = len(self.rules.columns) / 2
        away = abs(x - self.left - self.span / 2) / size.width
        if self.is_level:
            return top * size.height + 0.375 if away <= edge + 1.01 / size.width else 0
        slope = top + 0.9 - math.hypot(min(away, edge), 0.5)
        foot = max(0.0, 1 - max(0.0, away - edge) / (1.5 * slope))
        return slope * math.pow(foot, 1.5) * size.height
