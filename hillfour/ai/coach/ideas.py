"""The ideas that decide games, and how to recognize each in a winning line."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache

from hillfour.ai.coach.claims import Bind, bind, live_threats
from hillfour.core.position import Position
from hillfour.core.rules import Cell, Side

LATELY = 7
"""A free move counts as deciding a game if it comes within this many discs of the end."""


class Idea(Enum):
    """The values are for files and JSON."""

    TWO_THREATS = "two threats"
    """Both are playable and can come within reach, and every reply leaves one to be taken."""
    STACKED_THREATS = "stacked threats"
    """One winning cell is on another, and the loser may block the lower."""
    CELL_ABOVE = "the cell above"
    """The loser plays under a winning cell, though a safe column was left.

    The longest defence never does, so in a puzzle on this it is the player who could.
    """
    FORCING_RUN = "a forcing run"
    """Before the end, the loser twice or more has just one answer to a threat."""
    STEERING = "steering"
    """The loser's disc brings a winning cell within reach, where a block was not the only way."""
    FREE_MOVE = "the free move"
    POCKET = "counting a pocket"
    """The free move comes from filling a walled-off part of the hill to its last cell."""
    NO_SAFE_COLUMN = "running out of safe columns"
    """Every legal column is under a winning cell, and no safe one is out of reach."""


@cache
def idea_named(value: str | None) -> Idea | None:
    return next((idea for idea in Idea if idea.value == value), None)


@dataclass(frozen=True)
class Tactic:
    idea: Idea
    cells: tuple[Cell, ...]
    """The winning cells that the idea uses. For a pocket, they are the pocket's empty cells."""


def tactic(line: Sequence[Position]) -> Tactic | None:
    """How a line of positions comes to its four. None if a three was simply left unblocked."""
    outcome, cell = line[-1].outcome, line[-1].last_cell
    if not outcome or not outcome.winner or not cell or len(line) < 3:
        return None
    winner = outcome.winner
    freed = [at for at in range(max(1, len(line) - 1 - LATELY), len(line)) if line[at].is_free]
    if freed and line[freed[-1]].turn is winner:
        return _pocket_counted(line, freed[-1]) or Tactic(Idea.FREE_MOVE, (cell,))
    ending = _ending(line[-3], line[-2], cell)
    replies = [position for position in line[1:-3] if position.turn is not winner]
    if ending and len(replies) >= 2 and all(_is_forced(position) for position in replies):
        return Tactic(Idea.FORCING_RUN, ending.cells)
    return ending


def winning_cells(position: Position) -> dict[tuple[Cell, Side], bool]:
    """Each side's winning cells, and whether it is open and in reach of that side's next disc.

    For the side that is waiting, that means after at least one of the mover's legal columns.
    """
    replies = (position.play(column).legal_columns for column in position.legal_columns)
    reach = {
        position.turn: set(position.legal_columns),
        position.turn.other: set[int]().union(*replies),
    }
    return {
        (cell, side): cell[0] in reach[side] and cell == position.landing(cell[0])
        for side in Side
        for cell in position.winning_cells(side)
    }


def pocket(position: Position) -> tuple[Cell, ...]:
    """If full columns shut play into one part of the hill, the empty cells of that part."""
    rules = position.rules
    empty = [cell for cell in rules.cells if position.owner(cell) is None]
    room, inside = {column for column, _ in empty}, set(position.legal_columns[:1])
    for _ in rules.columns:
        inside |= {near for column in inside for near in rules.reach(column)} & room
    shut_in = inside >= set(position.legal_columns) and inside != room
    return tuple(cell for cell in empty if cell[0] in inside) if shut_in else ()


def _pocket_counted(line: Sequence[Position], freed_at: int) -> Tactic | None:
    """The tactic, if the line is in a pocket by its first disc and then fills that pocket."""
    for at in 0, 1:
        cells = pocket(line[at])
        if len(cells) >= 2 and at + len(cells) == freed_at:
            return Tactic(Idea.POCKET, cells)
    return None


def _is_forced(position: Position) -> bool:
    threatened = bool(live_threats(position))
    return threatened and len(position.legal_columns) > len(position.safe_columns()) == 1


def _ending(last_chance: Position, before: Position, cell: Cell) -> Tactic | None:
    """The idea in the last two discs of a game that is won in `cell`.

    `last_chance` is the position before the loser's last disc, and `before` the one after it.
    """
    if caught := bind(last_chance):
        return _bound_by(last_chance, caught, cell)
    column, row = cell
    below = column, row - 1
    if before.last_cell == below:
        if below in last_chance.winning_cells(before.turn):
            return Tactic(Idea.STACKED_THREATS, (below, cell))
        return Tactic(Idea.CELL_ABOVE, (cell,))
    if last_chance.rules.follow and last_chance.safe_columns() != (column,):
        return Tactic(Idea.STEERING, (cell,))
    return None


def _bound_by(position: Position, caught: Bind, cell: Cell) -> Tactic:
    """What left the loser no safe column. Of two true ideas, it is the one that `cell` shows."""
    below = cell[0], cell[1] - 1
    if below in caught.stacked:
        return Tactic(Idea.STACKED_THREATS, (below, cell))
    if caught.threats:
        return Tactic(Idea.TWO_THREATS, caught.threats)
    if caught.stacked:
        column, row = caught.stacked[0]
        return Tactic(Idea.STACKED_THREATS, ((column, row), (column, row + 1)))
    dangers = position.winning_cells(position.turn.other)
    if caught.only_under and not _is_safe_elsewhere(position, dangers):
        return Tactic(Idea.NO_SAFE_COLUMN, (cell,))
    return Tactic(Idea.STEERING, (cell,))


def _is_safe_elsewhere(position: Position, dangers: tuple[Cell, ...]) -> bool:
    """Whether a column that is out of reach has room, and no danger in its next two cells."""
    return any(
        (column, row) in position.rules.cells
        and not {(column, row), (column, row + 1)} & {*dangers}
        for column, row in map(position.landing, position.rules.columns)
        if column not in position.legal_columns
    )
