"""Proves results with no search, from a plan of replies. Compiled by mypyc.

The side that has just moved answers every disc in the same column. That gives it every second cell,
counting down from the top. A column with an odd number of empty cells is paired with another such:
a disc in the lowest cell of one is answered in the lowest of the other. If the cells left to the
other side hold no four, that side cannot win; and if the plan's own cells hold four, the plan wins.
"""

from typing import Final

from mypy_extensions import i64

from hillfour.ai.grid import Grid, count

NO_PLAN: Final = -64


def guaranteed(grid: Grid, mine: i64, filled: i64, threats: i64, discs: i64) -> i64:
    """A score that the side which has just moved is sure of, or NO_PLAN.

    `mine` are its discs, and `threats` the empty cells where it would make four.
    """
    empty = grid.board ^ filled
    playable = grid.playable(filled)
    theirs = filled ^ mine
    replies = grid.alternate
    if (grid.cells - discs) & 1:
        # One cell would be left over. A threat out of step ends its column early, and mends that.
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
