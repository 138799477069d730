"""The explainer: why the best column is best, in terms that are true of the position."""

from dataclasses import dataclass
from enum import Enum

from hillfour.ai.coach.claims import line_through
from hillfour.ai.coach.habit import Habit
from hillfour.ai.coach.line import Line
from hillfour.ai.coach.plan import Plan, PlanKind, plan
from hillfour.ai.solver.oracle import Oracle
from hillfour.core.position import Position
from hillfour.core.rules import Four
from hillfour.core.verdict import Verdict, Verdicts, best_columns

IN_SIGHT = 4
"""Moves within which a win or a loss is a reason by itself."""


class Reason(Enum):
    """A hint gives the first that is true. The values are for JSON."""

    WINS = "wins"
    FORCED = "forced"
    BLOCKS = "blocks"
    AVOIDS = "avoids"
    THREAT = "threat"
    EQUAL = "equal"
    DEEP = "deep"


@dataclass(frozen=True)
class Hint:
    position: Position
    verdicts: Verdicts
    column: int
    reason: Reason
    line: Line | None = None
    """The line that shows the reason. It starts with the hinted column, or with a worse one."""
    plan: Plan | None = None
    """Where the reason is `deep` or `equal`."""

    @property
    def advised(self) -> int:
        """The column to play. A plan's is no fault either, but may not be a best one."""
        return self.plan.column if self.plan else self.column

    @property
    def habit(self) -> Habit | None:
        """If its plan speaks of counting. A trap and the longest defence do not."""
        if self.plan is None:
            return None
        is_lost = self.verdict.result < 0
        return self.plan.habit if self.plan.rule is PlanKind.OPEN_LINES or not is_lost else None

    @property
    def best(self) -> list[int]:
        """The columns that win as soon as `column`, or draw, or hold out as long."""
        return best_columns(self.verdicts)

    @property
    def keeping(self) -> list[int]:
        """The columns with the same result as `column`, however long they take."""
        return [c for c, verdict in self.verdicts.items() if verdict.result == self.verdict.result]

    @property
    def verdict(self) -> Verdict:
        return self.verdicts[self.column]

    @property
    def cells(self) -> Four:
        """The four that the reason is about, if any."""
        if self.reason is not Reason.BLOCKS:
            return self.line.four if self.line else ()
        position = self.position
        return line_through(position.landing(self.column), position, position.turn.other, discs=3)


def hint(position: Position, verdicts: Verdicts, oracle: Oracle, prefer: int | None = None) -> Hint:
    """Picks a best column and finds its reason. `verdicts` must cover every legal column.

    Among equally good columns it picks `prefer`, then a block, then the most central.
    If `prefer` is a column to avoid, it is the one whose loss is shown.
    """
    dangers = position.winning_cells(position.turn.other)
    central = [column for column in position.rules.centre_first if column in verdicts]
    best = [column for column in central if column in best_columns(verdicts)]
    column = min(best, key=lambda c: (c != prefer, position.landing(c) not in dangers))
    verdict = verdicts[column]
    worse = sorted(set(central) - set(best), key=lambda c: (verdicts[c].score, central.index(c)))

    def given(reason: Reason, line: Line | None = None) -> Hint:
        return Hint(position, verdicts, column, reason, line)

    def line_after(first: int) -> Line:
        return Line.after(position, first, verdicts[first], oracle)

    if verdict.result > 0 and verdict.moves <= IN_SIGHT:
        return given(Reason.WINS, line_after(column))
    if len(verdicts) == 1:
        return given(Reason.FORCED)
    if position.landing(column) in dangers:
        return given(Reason.BLOCKS)
    to_avoid = [c for c in worse if verdicts[c].result < 0 and verdicts[c].moves <= IN_SIGHT]
    if to_avoid:
        return given(Reason.AVOIDS, line_after(min(to_avoid, key=lambda c: c != prefer)))
    for first in column, *worse:
        winner = position.turn if verdicts[first].result > 0 else position.turn.other
        # A long line is slow to prove, and cannot end on a threat if there is none.
        threatened = verdicts[first].result and position.play(first).winning_cells(winner)
        if threatened and (line := line_after(first)).ends_on_a_threat:
            return given(Reason.THREAT, line)
    planned = plan(position, verdicts, oracle)
    if len({other.result for other in verdicts.values()}) == 1:
        return Hint(position, verdicts, column, Reason.EQUAL, plan=planned)
    best_play = line_after(column) if verdict.result else None
    return Hint(position, verdicts, column, Reason.DEEP, best_play, planned)
