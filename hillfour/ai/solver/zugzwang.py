"""Proves results with no search, from a plan of replies. Compiled by mypyc.

Each plan is for the side that has just moved. `mine` are its discs, and `threats` the empty cells
where it would make four.
"""

from typing import Final

from mypy_extensions import i64

from hillfour.ai.grid import Grid, count

NO_PLAN: Final = -64


def following_up(grid: Grid, mine: i64, filled: i64, threats: i64, discs: i64) -> i64:
    """The score guaranteed by answering every disc in the same column, or NO_PLAN.

    That gives a side every second cell, counting down from the top. A column with an odd number of
    empty cells is paired with another such: a disc in the lowest cell of one is answered in the
    lowest of the other. If the cells left to the other side hold no four, that side cannot win; and
    if the plan's own cells hold four, the plan wins.
    """
    empty = grid.board ^ filled
    playable = grid.playable(filled)
    theirs = filled ^ mine
    replies = grid.alternate
    if (grid.cells - discs) & 1:
        # An odd number of cells cannot all be paired. A threat on a row that the replies would
        # miss ends its column early, which makes the number even.
        odd = threats & ~replies & ~playable
        if not odd:
            return NO_PLAN
        odd &= -odd
        replies ^= grid.beneath(odd) | odd
    unpaired = playable & replies
    if grid.follow and unpaired != 0:
        return NO_PLAN  # the partner column might be out of reach
    replies &= empty ^ playable
    endings = threats & replies
    beyond = grid.above(endings)  # the game is over before these are reached
    theirs |= empty & ~replies & ~beyond
    if grid.has_four(theirs):
        first = unpaired & -unpaired
        second = unpaired ^ first
        # They cannot have both cells of a pair, which is worth checking when there is just one.
        if first == 0 or second & second - 1 != 0:
            return NO_PLAN
        if grid.has_four(theirs ^ first) or grid.has_four(theirs ^ second):
            return NO_PLAN
    if endings:
        return count(beyond) + 2 >> 1
    mine |= replies
    if not grid.has_four(mine):
        return 0
    return 2 if grid.has_four(mine & ~(replies & grid.tops)) else 1


def holding_out(
    grid: Grid, mine: i64, filled: i64, threats: i64, dangers: i64, discs: i64, goal: i64
) -> i64:
    """The score guaranteed by blocking and waiting, which is a draw at best, or NO_PLAN.

    The plan never plays under a winning cell of either side, and so gets the cell if the other side
    does. If that spoils all their lines, it cannot lose until it has nowhere else to play. None of
    their winning cells, `dangers`, may be playable.
    """
    dangers &= ~filled
    if grid.follow and dangers != 0:
        return NO_PLAN  # the columns to wait in might be out of reach
    threats &= ~grid.playable(filled)
    if grid.follow or _lost_at(grid, threats | dangers, discs) < goal:
        threats = 0  # guarding them too would leave it without a move too soon
    beyond = threats | grid.above(threats)
    blocks, rows = dangers, grid.alternate
    # Above their winning cell it only follows up, which gives it every second cell.
    blocks |= grid.above(dangers & rows) & rows | grid.above(dangers & ~rows) & ~rows
    blocks &= ~beyond
    theirs = grid.board ^ mine ^ blocks ^ beyond
    if grid.lying_fours(theirs):
        return NO_PLAN
    guarded = blocks | threats
    if guarded >> 1 & (blocks | grid.upright_fours(theirs) << 3):
        return NO_PLAN  # a block there would open the cell above
    return _lost_at(grid, guarded, discs)


def _lost_at(grid: Grid, guarded: i64, discs: i64) -> i64:
    """The worst score for a side that loses only once every move left is under a guarded cell."""
    left = count(guarded >> 1 | guarded | grid.above(guarded))
    left -= (left ^ grid.cells - discs - 1) & 1  # it must be that side's turn
    return -(max(left, 0) >> 1)
