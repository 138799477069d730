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

    A side that never plays under a cell gets that cell if the other side does. The plan guards the
    winning cells of both sides in this way, and then a cell of each line that is still open to the
    other side. It cannot lose until it has nowhere else to play, so each guard shortens its life.
    None of their winning cells, `dangers`, may be playable.
    """
    dangers &= ~filled
    if grid.follow and dangers != 0:
        return NO_PLAN  # the columns to wait in might be out of reach
    threats &= ~grid.playable(filled)
    if grid.follow or _lost_at(grid, threats | dangers, discs) < goal:
        threats = 0  # guarding them too would leave it without a move too soon
    beyond = threats | grid.above(threats)
    blocks = dangers & ~beyond
    theirs = grid.board ^ mine ^ blocks ^ beyond
    while True:
        guarded = blocks | threats
        score = _lost_at(grid, guarded, discs)
        if score < goal:
            return NO_PLAN
        line = grid.a_lying_four(theirs)
        if not line:
            break
        # Taking one guarded cell must not open another.
        cells = line & ~(filled | grid.playable(filled) | guarded << 1 | guarded >> 1)
        if grid.follow or not cells:
            return NO_PLAN
        block = _highest(grid, cells)
        blocks, theirs = blocks | block, theirs ^ block
    # An upright line with three gaps can be blocked lower down.
    if guarded >> 1 & (blocks | (grid.upright_fours(theirs) & filled >> 1) << 3):
        return NO_PLAN  # a block there would open the cell above
    return score


def _highest(grid: Grid, cells: i64) -> i64:
    """The one nearest the top of its column, which is the cheapest to guard."""
    row = grid.tops
    while not row & cells:
        row >>= 1
    cells &= row
    return cells & -cells


def _lost_at(grid: Grid, guarded: i64, discs: i64) -> i64:
    """The worst score for a side that loses only once every move left is under a guarded cell."""
    left = count(guarded >> 1 | guarded | grid.above(guarded))
    left -= (left ^ grid.cells - discs - 1) & 1  # it must be that side's turn
    return -(max(left, 0) >> 1)
