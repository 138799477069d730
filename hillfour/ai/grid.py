"""A game's board as bit masks, for the searches. Compiled by mypyc.

A set of cells is one integer, seven bits to a column:

                34
            26  33  40
        18  25  32  39  46
    10  17  24  31  38  45  52
 2   9  16  23  30  37  44  51  58
 1   8  15  22  29  36  43  50  57
 0   7  14  21  28  35  42  49  56

So a step up is a shift by 1, across by 7, and along the diagonals by 8 and 6. The peak has no spare
bit above it, and a run of shifts can leave the board there and come back in at the floor; a mask of
the cells where a real line starts weeds those runs out.

An `i64` wraps when compiled and does not when interpreted, so every value stays below 2**63.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u64

from hillfour.core.rules import ACROSS, FALLING, RISING, STRIDE, UP, Rules, bit

COMPILED: Final = not __file__.endswith(".py")
ANYWHERE: Final = 0
"""Stands for the last column when the next disc need not follow one."""


def _starts(rules: Rules, step: tuple[int, int]) -> int:
    return sum(bit(a) for a, b, _, _ in rules.lines if (b[0] - a[0], b[1] - a[1]) == step)


def require_searchable(rules: Rules) -> None:
    """Raises ValueError for a board that does not fit the diagram above."""
    if not 1 <= len(rules.heights) <= 9:
        raise unsearchable(rules, "it must have from 1 to 9 columns")
    if not all(1 <= height <= STRIDE for height in rules.heights):
        raise unsearchable(rules, f"a column must hold from 1 to {STRIDE} discs")
    if max(map(bit, rules.cells)) >= 1 << 62:
        raise unsearchable(rules, "it is too large")


def unsearchable(rules: Rules, cause: str) -> ValueError:
    return ValueError(f"a board of heights {rules.heights} cannot be searched: {cause}")


def zeros(length: i64) -> vec[i64]:
    if COMPILED:
        return vec[i64]([0] * length)  # mypyc never makes this list; the interpreter would
    return vec[i64](memoryview(bytes(8 * length)).cast("q"))


def count(cells: i64) -> i64:
    found: i64 = 0
    rest = u64(cells)
    while rest:  # C compilers know this loop, unsigned, and make one instruction of it
        rest &= rest - 1
        found += 1
    return found


if not COMPILED:
    globals()["count"] = int.bit_count  # interpreted, that loop would be a sixth of a search


@final
class Grid:
    def __init__(self, rules: Rules) -> None:
        require_searchable(rules)
        self.cells: i64 = len(rules.cells)
        self.board: i64 = sum(bit(cell) for cell in rules.cells)
        self.floor: i64 = sum(bit((column, 1)) for column in rules.columns)
        self.follow = rules.follow
        self.tops: i64 = sum(rules.top_bits.values())
        self.alternate: i64 = sum(
            bit((column, row))
            for column, height in enumerate(rules.heights, 1)
            for row in range(height, 0, -2)
        )
        """Every second cell, from the top of each column."""
        self.across: i64 = _starts(rules, ACROSS)
        self.up: i64 = _starts(rules, UP)
        self.rising: i64 = _starts(rules, RISING)
        self.falling: i64 = _starts(rules, FALLING)
        # Both are indexed by column number, and hold the whole board at ANYWHERE.
        self.columns: Final = vec[i64]([self.board] * (len(rules.columns) + 1))
        self.reach: Final = vec[i64]([self.board] * (len(rules.columns) + 1))
        for column in rules.columns:
            near = rules.reach(column)
            self.columns[column] = sum(bit(cell) for cell in rules.cells if cell[0] == column)
            self.reach[column] = sum(bit(cell) for cell in rules.cells if cell[0] in near)

    def column_of(self, cell: i64) -> i64:
        return count(self.floor & (cell | cell - 1))

    def playable(self, filled: i64) -> i64:
        """The lowest empty cell of each column."""
        return (filled << 1 | self.floor) & (self.board ^ filled)

    def legal(self, filled: i64, last: i64) -> i64:
        """The cells open to the next disc, after one in column `last`."""
        playable = self.playable(filled)
        near = playable & self.reach[last]
        return near if near else playable

    def safe(self, filled: i64, last: i64, dangers: i64) -> i64:
        """The legal cells after which the other side's legal cells include none of `dangers`."""
        moves = self.legal(filled, last)
        if not self.follow:
            forced = moves & dangers
            if forced & forced - 1:
                return 0
            return (forced if forced else moves) & ~((dangers & ~self.floor) >> 1)
        return self._safe_to_follow(moves, filled, dangers)

    def _safe_to_follow(self, moves: i64, filled: i64, dangers: i64) -> i64:
        """Under the follow rule a threat need not be blocked, and two of them need not win."""
        if dangers & (self.playable(filled) | moves << 1):
            for column in range(1, len(self.columns)):
                cell = moves & self.columns[column]
                if cell != 0 and self.legal(filled | cell, column) & dangers != 0:
                    moves ^= cell
        return moves

    def winning(self, discs: i64) -> i64:
        """The cells, empty or not, that make four with three of these discs."""
        cells = (discs & discs >> 1 & discs >> 2 & self.up) << 3
        cells |= _gaps(discs, 7, self.board)
        cells |= _gaps(discs, 8, self.rising)
        cells |= _gaps(discs, 6, self.falling)
        return cells & self.board

    def has_four(self, cells: i64) -> bool:
        across, rising, falling = self._lying_fours(cells)
        return across | rising | falling | self.upright_fours(cells) != 0

    def a_lying_four(self, cells: i64) -> i64:
        """The cells of some line across or aslant that these cells fill, or 0."""
        across, rising, falling = self._lying_fours(cells)
        if across:
            return _line(across & -across, 7)
        if rising:
            return _line(rising & -rising, 8)
        return _line(falling & -falling, 6)

    def _lying_fours(self, cells: i64) -> tuple[i64, i64, i64]:
        """The first cell of each line that these cells fill: across, rising and falling."""
        across = cells & cells >> 7
        rising = cells & cells >> 8
        falling = cells & cells >> 6
        return (
            across & across >> 14,
            rising & rising >> 16 & self.rising,
            falling & falling >> 12 & self.falling,
        )

    def upright_fours(self, cells: i64) -> i64:
        """The lowest cell of each upright line that these cells fill."""
        up = cells & cells >> 1
        return up & up >> 2 & self.up

    def above(self, cells: i64) -> i64:
        """Every cell that has one of these somewhere under it."""
        # Subtracting one from a column's bits turns on all of those beneath the lowest.
        cells |= self.tops
        return self.board & ~(cells ^ cells - self.floor)

    def beneath(self, cell: i64) -> i64:
        """The cells under this one."""
        floor = self.floor & (cell | cell - 1) & ~(cell - 1 >> 6)
        return cell - floor


def _line(first: i64, step: i64) -> i64:
    pair = first | first << step
    return pair | pair << 2 * step


def _gaps(discs: i64, step: i64, starts: i64) -> i64:
    # Slide each line's cells onto its first, see which one is missing, and slide that back.
    second = discs >> step
    third = second >> step
    fourth = third >> step
    front = discs & second & starts
    back = third & fourth & starts
    gaps = front & third
    gaps = gaps << step | front & fourth
    gaps = gaps << step | back & discs
    return gaps << step | back & second
