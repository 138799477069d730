"""Why the best column is best, in terms that are true of the position."""

from dataclasses import dataclass
from enum import Enum, auto

from hillfour.core.position import Position
from hillfour.core.rules import Cell, Side
from hillfour.core.verdict import Verdict, Verdicts, best_columns


class Reason(Enum):
    WINS_NOW = auto()
    LOST = auto()
    TWO_THREATS = auto()
    BLOCKS = auto()
    STEERS = auto()
    ONLY_DRAW = auto()
    DRAWS = auto()
    WINS = auto()


@dataclass(frozen=True)
class Hint:
    column: int
    verdict: Verdict
    reason: Reason
    about: tuple[int, ...] = ()
    """The columns of the two threats, or of those steered away from."""


def hint(position: Position, verdicts: Verdicts) -> Hint:
    """`verdicts` has every legal column's."""
    best = best_columns(verdicts)
    column = min(best, key=position.rules.centre_first.index)
    verdict, after = verdicts[column], position.play(column)
    me, them = position.turn, position.turn.other
    if verdict.result > 0 and verdict.moves == 1:
        return Hint(column, verdict, Reason.WINS_NOW)
    if verdict.result < 0:
        return Hint(column, verdict, Reason.LOST)
    # On the hill two threats can be dodged, so they are the reason only if they do win next.
    threats = _threatened(after, me)
    if verdict.moves == 2 and len(threats) >= 2 > len(_threatened(position, me)):
        return Hint(column, verdict, Reason.TWO_THREATS, threats)
    if position.landing(column) in position.winning_cells(them):
        return Hint(column, verdict, Reason.BLOCKS)
    # Only a threat that some other column would have let them reach has been steered from.
    reachable = winning_cells(position)
    dodged = tuple(c for c in _threatened(after, them) if reachable.get((after.landing(c), them)))
    if dodged:
        return Hint(column, verdict, Reason.STEERS, dodged)
    if verdict.result == 0:
        return Hint(column, verdict, Reason.ONLY_DRAW if len(best) == 1 else Reason.DRAWS)
    return Hint(column, verdict, Reason.WINS)


def winning_cells(position: Position) -> dict[tuple[Cell, Side], bool]:
    """Each side's winning cells, and whether its very next disc could land there.

    For the side that is waiting, that means after at least one of the mover's legal columns.
    """

    def landings(at: Position) -> set[Cell]:
        return set(map(at.landing, at.legal_columns))

    replies = (landings(position.play(column)) for column in position.legal_columns)
    reach = {position.turn: landings(position), position.turn.other: set[Cell]().union(*replies)}
    return {
        (cell, side): cell in reach[side] for side in Side for cell in position.winning_cells(side)
    }


def _threatened(position: Position, side: Side) -> tuple[int, ...]:
    """The columns whose lowest empty cell would win for this side."""
    return tuple(c for c, row in position.winning_cells(side) if row == position.height(c) + 1)
