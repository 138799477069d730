"""What may be said of a disc or a position. Each claim is checked against every legal reply."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from hillfour.core.position import Position
from hillfour.core.rules import Cell, Four, Side
from hillfour.core.verdict import Verdict


def discs_to_end(verdict: Verdict) -> int:
    """The discs of both sides, from the next to the winning one. 0 for a draw."""
    return 2 * verdict.moves - 1 if verdict.result > 0 else 2 * verdict.moves


def open_threats(position: Position, side: Side) -> tuple[Cell, ...]:
    """The winning cells that are the lowest empty ones of their columns."""
    return tuple(cell for cell in position.winning_cells(side) if cell == position.landing(cell[0]))


def line_through(cell: Cell, position: Position, side: Side, discs: int) -> Four:
    """One that holds this many of that side's discs, and none of the other's."""
    for four in position.rules.lines_through[cell].values():
        owners = [position.owner(one) for one in four]
        if owners.count(side) == discs and side.other not in owners:
            return four
    return ()


def wins_after(position: Position, column: int) -> set[Cell]:
    """The cells in which the other side could make four straight after this disc."""
    after = position.play(column)
    return {after.landing(reply) for reply in after.winning_columns()}


def live_threats(position: Position) -> tuple[Cell, ...]:
    """The waiting side's open threats that some legal disc would let it take."""
    takeable = set[Cell]().union(*(wins_after(position, c) for c in position.legal_columns))
    return tuple(cell for cell in open_threats(position, position.turn.other) if cell in takeable)


class Slip(Enum):
    """How a disc lets the other side make four at once."""

    OPENS = auto()
    """It goes right under the winning cell."""
    FREES = auto()
    """It gives the free move."""
    IGNORES = auto()
    """The winning cell could have been blocked."""
    REACHES = auto()
    """The winning cell was out of reach of a block, and the disc brings it within reach."""


def slip(position: Position, column: int, cell: Cell) -> Slip:
    """`cell` is one of `wins_after(position, column)`."""
    if cell[0] == column:
        return Slip.OPENS
    if position.play(column).is_free:
        return Slip.FREES
    return Slip.IGNORES if cell[0] in position.legal_columns else Slip.REACHES


@dataclass(frozen=True)
class Bind:
    """A position in which every legal disc lets the other side make four at once."""

    threats: tuple[Cell, ...]
    """Two or more live threats, if every disc leaves one of them to be taken."""
    stacked: tuple[Cell, ...]
    """The live threats that may be blocked, and have another winning cell on top."""
    only_under: bool
    """Every disc goes right under a winning cell."""
    only_frees: bool
    """Every disc gives the free move."""
    targets: tuple[Cell, ...]
    """The cells that win after every disc."""

    def ending_on(self, cell: Cell) -> "Bind":
        """Without the claims about other cells, which a line that ends here would not show."""
        return replace(
            self,
            threats=self.threats if cell in self.threats else (),
            stacked=tuple(lower for lower in self.stacked if lower[0] == cell[0]),
            targets=tuple(target for target in self.targets if target == cell),
        )


def bind(position: Position) -> Bind | None:
    """None if the side to move has a safe column."""
    wins = {column: wins_after(position, column) for column in position.legal_columns}
    if not wins or not all(wins.values()):
        return None
    live, winning = live_threats(position), position.winning_cells(position.turn.other)
    unstoppable = len(live) >= 2 and all(cells & set(live) for cells in wins.values())
    stacks = [(column, row) for column, row in live if (column, row + 1) in winning]
    return Bind(
        threats=live if unstoppable else (),
        stacked=tuple(cell for cell in stacks if cell[0] in wins),
        only_under=all((c, position.height(c) + 2) in cells for c, cells in wins.items()),
        only_frees=all(position.play(column).is_free for column in wins),
        targets=tuple(sorted(set.intersection(*wins.values()))),
    )
