"""Guesses which move the solver should try first. Compiled by mypyc.

A guess changes how long a proof takes, and never what it proves.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from hillfour.ai.grid import Grid, count

# What a move earns for each of these when its side is holding on, then when it is trying to win.
# tools/tune_ordering.py fits them.
WEIGHTS: Final = {
    "threat": (10, 117),
    "threat that can wait": (122, 44),
    "such a threat on its owner's row": (82, -25),
    "threat that is playable now": (363, 105),
    "threat two cells up": (150, 316),
    "two threats, one on the other": (109, 124),
    "cell under its own threat": (-248, -386),
    "odd column left": (-21, -25),
    "empty line": (30, 9),
    "own line": (44, 32),
    "own line with its gaps on own rows": (13, -2),
    "their line": (35, 11),
    "their line of two": (16, -9),
    "their line with its gaps on their rows": (12, 16),
    "own line on the cell above": (-2, -12),
}


@final
class Direction:
    """The lines in one direction, sorted by who is on them. A line is the bit of its first cell."""

    def __init__(self, step: i64, starts: i64) -> None:
        self.step = step
        self.starts = starts
        self.empty: i64 = 0
        self.mine: i64 = 0
        self.mine_in_step: i64 = 0
        self.theirs: i64 = 0
        self.theirs_twice: i64 = 0
        self.theirs_in_step: i64 = 0

    def survey(self, mine: i64, theirs: i64, my_gaps: i64, their_gaps: i64) -> None:
        step = self.step
        with_mine = _lines_on(mine, step) & self.starts
        with_theirs = _lines_on(theirs, step) & self.starts
        either, both = theirs | theirs >> step, theirs & theirs >> step
        self.empty = self.starts & ~(with_mine | with_theirs)
        self.mine = with_mine & ~with_theirs
        self.theirs = with_theirs & ~with_mine
        self.theirs_twice = self.theirs & (both | both >> 2 * step | either & either >> 2 * step)
        self.mine_in_step = self.mine & ~_lines_on(their_gaps, step)
        self.theirs_in_step = self.theirs & ~_lines_on(my_gaps, step)


def _lines_on(cells: i64, step: i64) -> i64:
    cells |= cells >> step
    return cells | cells >> 2 * step


@final
class Ordering:
    """Call `survey` for a position, then `rank` for each of its moves."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.across = Direction(7, grid.across)
        self.rising = Direction(8, grid.rising)
        self.falling = Direction(6, grid.falling)
        self.holding = vec[i64]([pair[0] for pair in WEIGHTS.values()])
        self.winning = vec[i64]([pair[1] for pair in WEIGHTS.values()])
        self.weights = self.holding
        self.odd_rows: i64 = grid.floor * 0b1010101 & grid.board
        self.own_rows: i64 = 0
        self.threats: i64 = 0
        self.spoiled: i64 = 0

    def survey(
        self, mine: i64, filled: i64, threats: i64, dangers: i64, side: i64, goal: i64
    ) -> None:
        grid = self.grid
        self.weights = self.winning if goal > 0 else self.holding
        # Zugzwang tends to give the opener the odd rows, and the other side the even ones.
        own_rows = self.odd_rows ^ grid.board & -side
        dangers &= ~filled
        self.own_rows, self.threats = own_rows, threats
        self.spoiled = grid.above(dangers & (threats | ~own_rows)) | dangers << 1
        theirs = mine ^ filled
        gaps = grid.board ^ filled ^ grid.playable(filled)
        my_gaps, their_gaps = gaps & own_rows, gaps & ~own_rows
        self.across.survey(mine, theirs, my_gaps, their_gaps)
        self.rising.survey(mine, theirs, my_gaps, their_gaps)
        self.falling.survey(mine, theirs, my_gaps, their_gaps)

    def rank(self, cell: i64, filled: i64, made: i64) -> i64:
        """The rank of a disc in `cell`. `filled` and `made`, its side's threats, include it."""
        weights = self.weights
        playable = self.grid.playable(filled)
        above = cell << 1 & playable
        waiting = made & ~self.spoiled & ~playable
        rank = count(made) * weights[0] + count(waiting) * weights[1]
        rank += count(playable & self.grid.alternate) * weights[7]
        if made:
            if waiting & self.own_rows:
                rank += weights[2]
            if made & playable:
                rank += weights[3]
            if made & cell << 2:
                rank += weights[4]
            if made & made >> 1 & ~self.spoiled:
                rank += weights[5]
            if above & self.threats:
                rank += weights[6]
        a, r, f = self.across, self.rising, self.falling
        on = _lines_on(cell, 7), _lines_on(cell, 8), _lines_on(cell, 6)
        over = _lines_on(above, 7), _lines_on(above, 8), _lines_on(above, 6)
        return (
            rank
            + _among(on, a.empty, r.empty, f.empty) * weights[8]
            + _among(on, a.mine, r.mine, f.mine) * weights[9]
            + _among(on, a.mine_in_step, r.mine_in_step, f.mine_in_step) * weights[10]
            + _among(on, a.theirs, r.theirs, f.theirs) * weights[11]
            + _among(on, a.theirs_twice, r.theirs_twice, f.theirs_twice) * weights[12]
            + _among(on, a.theirs_in_step, r.theirs_in_step, f.theirs_in_step) * weights[13]
            + _among(over, a.mine, r.mine, f.mine) * weights[14]
        )


def _among(lines: tuple[i64, i64, i64], across: i64, rising: i64, falling: i64) -> i64:
    """How many of these lines, in the three directions, are of one kind."""
    return count(lines[0] & across) + count(lines[1] & rising) + count(lines[2] & falling)
