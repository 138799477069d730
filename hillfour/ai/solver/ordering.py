"""Guesses which move the solver should try first. Compiled by mypyc.

A guess changes how long a proof takes, and never what it proves.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from hillfour.ai.grid import Grid, count, zeros
from hillfour.ai.solver.history import History

# What a move earns for each of these when its side is holding on, then when it is trying to win.
# tools/tune_ordering.py fits them.
WEIGHTS: Final = {
    "threat that can wait": (248, 231),
    "threat that is playable now": (682, 391),
    "threat two cells up": (320, 418),
    "cell under its own threat": (-584, -450),
    "last cell of a column": (200, 101),
    "cell on its own disc": (138, 70),
    "column from the centre": (-46, -11),
    "line that it could fill": (30, 20),
    "line with one side's discs": (65, 25),
    "success after the last disc": (319, 351),
    "success after the disc before": (148, 301),
    "success after any disc": (138, 163),
}
_NEAR: Final = 12
"""A side that must win within this many plies gains nothing by counting lines."""


@final
class Weights:
    def __init__(self, role: int) -> None:
        self.waiting: i64 = WEIGHTS["threat that can wait"][role]
        self.playable: i64 = WEIGHTS["threat that is playable now"][role]
        self.two_up: i64 = WEIGHTS["threat two cells up"][role]
        self.under: i64 = WEIGHTS["cell under its own threat"][role]
        self.top: i64 = WEIGHTS["last cell of a column"][role]
        self.stacked: i64 = WEIGHTS["cell on its own disc"][role]
        self.outward: i64 = WEIGHTS["column from the centre"][role]
        self.open: i64 = WEIGHTS["line that it could fill"][role]
        self.begun: i64 = WEIGHTS["line with one side's discs"][role]
        self.reply: i64 = WEIGHTS["success after the last disc"][role]
        self.sequel: i64 = WEIGHTS["success after the disc before"][role]
        self.anywhere: i64 = WEIGHTS["success after any disc"][role]


@final
class Ordering:
    """Call `rank` for a position, and then `likeliest` for each of its moves in turn."""

    def __init__(self, grid: Grid, history: History, made: vec[i64]) -> None:
        """`made` is where the solver notes the threats that each move gives its side."""
        self.grid: Final = grid
        self.history: Final = history
        self.made: Final = made
        self.ranks: Final = zeros(len(made))
        self.holding: Final = Weights(0)
        self.winning: Final = Weights(1)
        self.odd_rows: i64 = grid.floor * 0b1010101 & grid.board
        self.columns: i64 = count(grid.floor)

    def rank(
        self, mine: i64, filled: i64, threats: i64, dangers: i64, moves: i64, discs: i64, goal: i64
    ) -> None:
        grid = self.grid
        weights = self.winning if goal > 0 else self.holding
        # Zugzwang tends to give the opener the odd rows, and the other side the even ones.
        own_rows = self.odd_rows ^ grid.board & -(discs & 1)
        dangers &= ~filled
        spoiled = grid.above(dangers & (threats | ~own_rows)) | dangers << 1
        stacked = mine << 1 & grid.floor * 0b1110  # with room above for an upright four
        counts_lines = goal <= 0 or grid.cells - discs - 2 * (goal - 1) > _NEAR
        while moves:
            cell = moves & -moves
            moves ^= cell
            column = grid.column_of(cell)
            reply, sequel, anywhere = self.history.recall(cell, discs)
            rank = reply * weights.reply + sequel * weights.sequel + anywhere * weights.anywhere
            rank >>= 10  # so that a weight is worth the range from failure to success
            offset = 2 * column - self.columns - 1
            rank += max(offset, -offset) * weights.outward >> 1
            if cell & grid.tops:
                rank += weights.top
            if cell & stacked:
                rank += weights.stacked
            if made := self.made[discs << 4 | column]:
                playable = grid.playable(filled | cell)
                rank += count(made & ~spoiled & ~playable) * weights.waiting
                if made & playable:
                    rank += weights.playable
                if made & cell << 2:
                    rank += weights.two_up
                if threats & playable & cell << 1:
                    rank += weights.under
            if counts_lines:
                rank += _for_lines(cell, mine, filled, 7, grid.across, weights)
                rank += _for_lines(cell, mine, filled, 8, grid.rising, weights)
                rank += _for_lines(cell, mine, filled, 6, grid.falling, weights)
            self.ranks[discs << 4 | column] = rank * 16 + column

    def likeliest(self, moves: i64, discs: i64) -> i64:
        """The cell of the best ranked move. Most positions need only one, so nothing is sorted."""
        top: i64 = -(1 << 40)
        rest = moves
        while rest:
            top = max(top, self.ranks[discs << 4 | self.grid.column_of(rest & -rest)])
            rest &= rest - 1
        return moves & self.grid.columns[top & 15]


def _for_lines(cell: i64, mine: i64, filled: i64, step: i64, starts: i64, weights: Weights) -> i64:
    """What a cell earns for its lines in one direction. A line is the bit of its first cell."""
    lines = _lines_on(cell, step) & starts
    with_mine, with_theirs = _lines_on(mine, step), _lines_on(mine ^ filled, step)
    rank = count(lines & ~with_theirs) * weights.open
    return rank + count(lines & (with_mine ^ with_theirs)) * weights.begun


def _lines_on(cells: i64, step: i64) -> i64:
    cells |= cells >> step
    return cells | cells >> 2 * step
