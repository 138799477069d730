"""The two games, as two values of one type."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import Final

Cell = tuple[int, int]
"""(column, row), counted from 1, from the left and from the floor."""
Four = tuple[Cell, ...]
"""Four cells in a row."""

RIVAL, TWO_PLAYER, FRIEND = "rival", "two-player", "friend"
ACROSS, UP, RISING, FALLING = (1, 0), (0, 1), (1, 1), (1, -1)
STRIDE: Final = 7
"""Bits to a column in a set of cells; `ai/grid.py` has the diagram."""


def bit(cell: Cell) -> int:
    column, row = cell
    return 1 << (column - 1) * STRIDE + row - 1


class Side(Enum):
    """Who opened and who replied. Which colour that is changes from game to game."""

    FIRST = 0
    SECOND = 1

    @property
    def other(self) -> "Side":
        return Side(1 - self.value)


@dataclass(frozen=True, repr=False)
class Rules:
    name: str
    title: str
    heights: tuple[int, ...]
    follow: bool
    colours: tuple[str, str]
    levels: tuple[str, ...]

    def __repr__(self) -> str:
        return self.name.upper()

    @property
    def opponents(self) -> tuple[str, ...]:
        return (*self.practice_opponents, FRIEND)

    @property
    def practice_opponents(self) -> tuple[str, ...]:
        """Those who can play on from any position."""
        return (*self.levels, RIVAL, TWO_PLAYER)

    @cached_property
    def columns(self) -> tuple[int, ...]:
        return tuple(range(1, len(self.heights) + 1))

    @cached_property
    def centre_first(self) -> tuple[int, ...]:
        return tuple(sorted(self.columns, key=lambda column: abs(column - self.mirror(column))))

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple((c, r + 1) for c, height in enumerate(self.heights, 1) for r in range(height))

    @cached_property
    def lines(self) -> tuple[Four, ...]:
        """Every four cells in a row."""
        cells = set(self.cells)
        runs = (
            tuple((column + i * right, row + i * up) for i in range(4))
            for right, up in (ACROSS, UP, RISING, FALLING)
            for column, row in self.cells
        )
        return tuple(run for run in runs if cells.issuperset(run))

    @cached_property
    def lines_through(self) -> dict[Cell, dict[int, Four]]:
        """The lines on each cell, keyed by their bits."""
        through: dict[Cell, dict[int, Four]] = {cell: {} for cell in self.cells}
        for line in self.lines:
            bits = sum(map(bit, line))
            for cell in line:
                through[cell][bits] = line
        return through

    @cached_property
    def line_bits(self) -> tuple[int, ...]:
        return tuple(sum(map(bit, line)) for line in self.lines)

    @cached_property
    def cell_bits(self) -> dict[int, Cell]:
        return {bit(cell): cell for cell in self.cells}

    @cached_property
    def top_bits(self) -> dict[int, int]:
        """By column, the cell that fills it."""
        return {column: bit((column, top)) for column, top in enumerate(self.heights, 1) if top}

    def opponent_or_first(self, opponent: str) -> str:
        """That opponent if this game has it, or else the first level."""
        return opponent if opponent in self.opponents else self.levels[0]

    def mirror(self, column: int) -> int:
        return len(self.heights) + 1 - column

    def mirror_moves(self, moves: str) -> str:
        """Anything that is not one of this game's columns stays as it is."""
        return moves.translate({ord(str(one)): str(self.mirror(one)) for one in self.columns})

    def reach(self, last: int | None) -> tuple[int, ...]:
        """The columns that may follow a disc in `last`, whether or not they have room."""
        if last is None or not self.follow:
            return self.columns
        return self.columns[max(last - 2, 0) : last + 1]


HILL = Rules(
    name="hill",
    title="Four on the Hill",
    heights=(3, 4, 5, 6, 7, 6, 5, 4, 3),
    follow=True,
    colours=("Blue", "Amber"),
    levels=("easy", "medium", "hard", "perfect"),
)
CLASSIC = Rules(
    name="classic",
    title="Classic",
    heights=(6,) * 7,
    follow=False,
    colours=("Red", "Yellow"),
    levels=("casual", "sharp", "ruthless", "perfect"),
)
GAMES = {rules.name: rules for rules in (HILL, CLASSIC)}
COLOUR_KEYS = {"hill": ("blue", "amber"), "classic": ("red", "yellow")}
"""By game and seat: the sides in files, flags and JSON. `Rules.colours` is what players read."""


def other_game(rules: Rules) -> Rules:
    return CLASSIC if rules == HILL else HILL
