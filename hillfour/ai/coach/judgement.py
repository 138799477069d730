"""What is made of a disc that a player tries in an exercise."""

from dataclasses import dataclass
from enum import Enum, auto

from hillfour.ai.coach.faults import Move
from hillfour.ai.coach.line import Line
from hillfour.ai.solver.oracle import Oracle
from hillfour.core.position import Position
from hillfour.core.verdict import Verdict


class Ruling(Enum):
    SOLVED = auto()
    RIGHT = auto()
    """The exercise goes on."""
    SLOWER = auto()
    """The disc wins too, but it is not the answer."""
    WRONG = auto()

    @property
    def is_a_miss(self) -> bool:
        return self in (Ruling.SLOWER, Ruling.WRONG)


@dataclass(frozen=True)
class Judgement:
    ruling: Ruling
    column: int
    reply: int | None = None
    """The other side's answer to a disc that is right, if that has been found too."""
    lines: tuple[Line, ...] = ()
    """What there is to step through, once the try is over."""
    verdict: Verdict | None = None
    fault: Move | None = None
    """Once one of the player's own is solved: what they had played in their game."""


def refuted(position: Position, column: int, oracle: Oracle) -> Judgement:
    """For a column that is not the answer."""
    verdict = oracle.verdict_of(position, column)
    end = oracle.best_line(position.play(column), -verdict.score)
    ruling = Ruling.SLOWER if verdict.result > 0 else Ruling.WRONG
    return Judgement(ruling, column, lines=(Line(position, end),), verdict=verdict)
