"""The levels' estimate of a position, kept up to date disc by disc. Compiled by mypyc."""

from functools import cache
from itertools import product
from typing import Final, NamedTuple, final

from librt.vecs import vec
from mypy_extensions import i64

from hillfour.core.rules import Four, Rules


class Grading(NamedTuple):
    lines: tuple[int, int, int]
    """The worth of a line that holds one, two or three discs, all of one side."""
    odd_rows: tuple[int, int, int]
    """The same for the opener's, if all its gaps are on odd rows, which zugzwang tends to give."""
    even_rows: tuple[int, int, int]
    """The same for the other side's, on even rows."""
    centre: int
    """The worth of each disc in the centre column."""
    fading: int
    """The percentage that a line loses for each row that its highest gap lies above row 2."""


# The weights of either game put the other's levels out of order: `benchmarks/ladder.py` tells.
ON_THE_HILL: Final = Grading(
    lines=(1, 10, 40), odd_rows=(1, 10, 200), even_rows=(1, 10, 200), centre=3, fading=0
)
IN_CLASSIC: Final = Grading(
    lines=(10, 24, 42), odd_rows=(16, 90, 400), even_rows=(12, 60, 140), centre=2, fading=10
)
UPRIGHT: Final = 3
"""Divides the worth of an upright line, whose gap is always open to a block."""

# A line's state is a base-3 number with a digit for each cell: empty, first side's, second side's.
_STATES: Final = 81


def grading_of(rules: Rules) -> Grading:
    return ON_THE_HILL if rules.follow else IN_CLASSIC


def _worth(line: Four, owners: tuple[int, ...], grading: Grading) -> int:
    """What a line is worth to the first side."""
    first, second = owners.count(1), owners.count(2)
    discs = first + second
    if (first and second) or discs in (0, 4):
        return 0
    gaps = [row for (_, row), owner in zip(line, owners, strict=True) if not owner]
    if line[0][0] == line[1][0]:
        worth = grading.lines[discs - 1] // UPRIGHT
    elif first and all(row in (3, 5, 7) for row in gaps):  # the floor cannot be waited for
        worth = grading.odd_rows[discs - 1]
    elif second and all(row in (2, 4, 6) for row in gaps):
        worth = grading.even_rows[discs - 1]
    else:
        worth = grading.lines[discs - 1]
    worth = worth * (100 - grading.fading * (max(gaps) - 2)) // 100
    return worth if first else -worth


@cache
def _worths(rules: Rules) -> list[int]:
    states, grading = list(product((0, 1, 2), repeat=4)), grading_of(rules)
    return [_worth(line, owners, grading) for line in rules.lines for owners in states]


@final
class Grader:
    """Grades a board as discs come and go. A side is 0 (first) or 1 (second)."""

    def __init__(self, rules: Rules) -> None:
        self.centre: i64 = rules.centre_first[0]
        self.centre_worth: i64 = grading_of(rules).centre
        self.worths = vec[i64](_worths(rules))
        self.states = vec[i64]([line * _STATES for line in range(len(rules.lines))])
        self.heights = vec[i64]([0] * (len(rules.columns) + 1))
        # For each cell, every line through it (times 32) plus the cell's place value in that line.
        links: list[list[int]] = [[] for _ in range((len(rules.columns) + 1) * 8)]
        for index, line in enumerate(rules.lines):
            for (column, row), place in zip(line, (27, 9, 3, 1), strict=True):
                links[column * 8 + row - 1].append(index * 32 + place)
        self.links = vec[vec[i64]]([vec[i64](cell) for cell in links])

    def gain(self, column: i64, side: i64) -> i64:
        """How much a disc in this column would raise the grade for the side that drops it."""
        worths, states = self.worths, self.states
        change: i64 = 0
        for link in self.links[column * 8 + self.heights[column]]:
            state = states[link >> 5]
            change += worths[state + ((link & 31) << side)] - worths[state]
        if side:
            change = -change
        return change + self.centre_worth if column == self.centre else change

    def drop(self, column: i64, side: i64) -> None:
        states = self.states
        for link in self.links[column * 8 + self.heights[column]]:
            states[link >> 5] += (link & 31) << side
        self.heights[column] += 1

    def lift(self, column: i64, side: i64) -> None:
        states = self.states
        self.heights[column] -= 1
        for link in self.links[column * 8 + self.heights[column]]:
            states[link >> 5] -= (link & 31) << side
