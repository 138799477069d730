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


def clues_to(position: Position, answer: int, right: Collection[int]) -> tuple[Clue, ...]:
    """One clue, or two to be taken together. There are none if no two would do."""
    refused = [true_of(position, one) for one in position.legal_columns if one not in right]
    true = true_of(position, answer)
    for count in 1, 2:
        for clues in combinations(true, count):
            if not any(set(clues) <= set(of_another) for of_another in refused):
                return clues
    return ()


def true_of(position: Position, column: int) -> list[Clue]:
    after = position.play(column)
    mover = position.turn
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
