"""Best play from a position, and what it shows."""

from dataclasses import dataclass
from functools import cached_property

from hillfour.ai.coach.claims import Bind, Slip, bind, slip
from hillfour.ai.coach.ideas import Tactic, tactic
from hillfour.ai.solver.oracle import Oracle
from hillfour.core.position import Position
from hillfour.core.rules import Cell, Four, Side
from hillfour.core.verdict import Verdict

SHORT = 8
"""A line of up to this many discs is drawn, or read aloud, whole."""


@dataclass(frozen=True)
class Line:
    """A column, and then best play by both sides to the end of the game."""

    start: Position
    end: Position
    needed_a_block: bool = False
    """Its first disc leaves a three unblocked, and only the block would have kept the result."""

    @classmethod
    def after(cls, position: Position, column: int, verdict: Verdict, oracle: Oracle) -> "Line":
        line = cls(position, oracle.best_line(position.play(column), -verdict.score))
        if line.slip is Slip.IGNORES and _is_the_only_way(position, line.cell[0], oracle):
            return cls(position, line.end, needed_a_block=True)
        return line

    @property
    def moves(self) -> str:
        return self.end.moves[self.start.discs :]

    @property
    def column(self) -> int:
        return int(self.moves[0])

    @property
    def is_short(self) -> bool:
        return len(self.moves) <= SHORT

    @cached_property
    def positions(self) -> list[Position]:
        return self.end.history()[self.start.discs :]

    @property
    def cells(self) -> tuple[Cell, ...]:
        """Where its discs land, in order."""
        return tuple(position.last_cell for position in self.positions[1:] if position.last_cell)

    @property
    def four(self) -> Four:
        """Empty if it draws, or was cut short."""
        outcome = self.end.outcome
        return outcome.lines[0] if outcome and outcome.winner else ()

    @property
    def winner(self) -> Side:
        return self.end.turn.other

    @property
    def cell(self) -> Cell:
        """Where its last disc lands."""
        column = int(self.moves[-1])
        return column, self.end.height(column)

    @cached_property
    def tactic(self) -> Tactic | None:
        return None if self.needed_a_block else tactic(self.positions)

    @property
    def slip(self) -> Slip | None:
        """How the first disc loses, if it loses at once."""
        if len(self.moves) != 2 or not self.four:
            return None
        return slip(self.start, self.column, self.cell)

    @property
    def bind(self) -> Bind | None:
        """What the loser faces after the winner's first disc, if no reply to it is safe."""
        caught = bind(self.positions[-3]) if len(self.moves) in (3, 4) else None
        return caught.ending_on(self.cell) if caught else None

    @property
    def makes_its_threat(self) -> bool:
        """Whether its first disc is the one that makes its last cell a winning cell."""
        return self.ends_on_a_threat and self.cell not in self.start.winning_cells(self.winner)

    @property
    def ends_on_a_threat(self) -> bool:
        """Whether the cell that ends the line is already a winning cell after its first disc."""
        return self.cell in self.positions[1].winning_cells(self.winner)


def _is_the_only_way(position: Position, column: int, oracle: Oracle) -> bool:
    """Whether this column alone wins, or alone does not lose."""
    others = [other for other in position.legal_columns if other != column]
    return any(
        oracle.achieves(position, column, score)
        and not any(oracle.achieves(position, other, score) for other in others)
        for score in (0, 1)
    )
