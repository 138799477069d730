"""What can be said of a puzzle's answer that is true of no column that it would refuse."""

from collections.abc import Collection
from enum import Enum, auto
from itertools import combinations

from hillfour.ai.coach.habit import Habit
from hillfour.core.position import Position
from hillfour.core.rules import Cell


class Clue(Enum):
    """Something that a disc does. Those that teach most come first."""

    FOUR = auto()
    TWO_THREES = auto()
    STACKS = auto()
    NO_SAFE_REPLY = auto()
    BLOCKS = auto()
    ONE_SAFE_REPLY = auto()
    THREE = auto()
    ONE_LEGAL_REPLY = auto()
    SAFE = auto()
    UNDER_OWN_WINNING_CELL = auto()
    MOST_OPEN_LINES = auto()
    NO_THREE = auto()
    FILLS = auto()
    ON_THE_FLOOR = auto()
    ON_OWN_DISC = auto()
    ON_THEIR_DISC = auto()
    ON_TOP = auto()
    TO_THE_LEFT = auto()
    TO_THE_RIGHT = auto()


_PLACES = {Clue.ON_THE_FLOOR, Clue.ON_OWN_DISC, Clue.ON_THEIR_DISC}
_PLACES |= {Clue.ON_TOP, Clue.TO_THE_LEFT, Clue.TO_THE_RIGHT}
"""They teach nothing, so they serve only to narrow down another clue."""


def clues_to(position: Position, answer: int, right: Collection[int]) -> tuple[Clue, ...]:
    """One clue, or two to be taken together. There are none if no two would do."""
    refused = [true_of(position, one) for one in position.legal_columns if one not in right]
    true = true_of(position, answer)
    alone: list[tuple[Clue, ...]] = [(clue,) for clue in true if clue not in _PLACES]
    # Most discs are safe, so that says little beside another clue.
    pairs = sorted(combinations(true, 2), key=lambda pair: Clue.SAFE in pair)
    for clues in *alone, *pairs:
        if not any(set(clues) <= set(of_another) for of_another in refused):
            return clues
    return ()


def true_of(position: Position, column: int) -> list[Clue]:
    after = position.play(column)
    mover = position.turn
    last = position.last_column
    cell = position.landing(column)
    above = column, cell[1] + 1
    beneath = position.owner((column, cell[1] - 1)) if cell[1] > 1 else None
    threes = _threes_made(after, cell)
    threats = after.winning_cells(mover)
    replies = after.legal_columns
    safe_replies = after.safe_columns()
    holds = {
        Clue.FOUR: column in position.winning_columns(),
        Clue.TWO_THREES: len(threes) > 1,
        Clue.STACKS: any((x, y + 1) in threats or (x, y - 1) in threats for x, y in threes),
        Clue.NO_SAFE_REPLY: bool(replies) and not safe_replies,
        Clue.BLOCKS: cell in position.winning_cells(mover.other),
        Clue.ONE_SAFE_REPLY: len(safe_replies) == 1,
        Clue.THREE: bool(threes),
        Clue.ONE_LEGAL_REPLY: len(replies) == 1,
        Clue.SAFE: not after.winning_columns(),
        Clue.UNDER_OWN_WINNING_CELL: above in threats,
        Clue.MOST_OPEN_LINES: column in Habit.among(position, position.legal_columns).highest,
        Clue.NO_THREE: not threes,
        Clue.FILLS: above not in position.rules.cells,
        Clue.ON_THE_FLOOR: beneath is None,
        Clue.ON_OWN_DISC: beneath is mover,
        Clue.ON_THEIR_DISC: beneath is mover.other,
        Clue.ON_TOP: column == last,
        Clue.TO_THE_LEFT: last is not None and column < last,
        Clue.TO_THE_RIGHT: last is not None and column > last,
    }
    return [clue for clue in Clue if holds[clue]]


def _threes_made(after: Position, cell: Cell) -> set[Cell]:
    """Each is known by the empty cell that it lacks."""
    lacking = set()
    for line in after.rules.lines_through[cell].values():
        others = [one for one in line if after.owner(one) is not after.owner(cell)]
        if len(others) == 1 and after.owner(others[0]) is None:
            lacking.add(others[0])
    return lacking
