"""A plan, where a hint has no reason to show: a trap, the habit's column, or an exception."""

from enum import Enum
from typing import NamedTuple

from hillfour.ai.coach.faults import PLAIN_LOSS, habit_with_sight, sound_columns
from hillfour.ai.coach.habit import Habit
from hillfour.ai.solver.oracle import Oracle
from hillfour.core.position import Position
from hillfour.core.verdict import Verdicts, win_score

TOO_LATE = 4
"""A column that loses within this many moves sets no trap."""


class PlanKind(Enum):
    """A plan has the first that is true. The values are for JSON."""

    TRAP = "trap"
    OPEN_LINES = "open lines"
    EXCEPTION = "exception"


class Trap(NamedTuple):
    column: int
    replies: int
    """How many are plausible."""
    slips: int
    """How many of those throw the win away."""

    @property
    def chance(self) -> float:
        return self.slips / self.replies


class Plan(NamedTuple):
    rule: PlanKind
    column: int
    """It is never a fault, but may not be the quickest win or the longest defence."""
    habit: Habit
    trap: Trap | None = None


def plan(position: Position, verdicts: Verdicts, oracle: Oracle) -> Plan:
    """`verdicts` must cover every legal column."""
    sound, habit = sound_columns(position, verdicts), habit_with_sight(position, verdicts)
    best = None
    for column in sound:
        if verdicts[column].result < 0 and verdicts[column].moves > TOO_LATE:
            best = _better_trap(position, column, best, oracle) or best
    if best:
        return Plan(PlanKind.TRAP, best.column, habit, best)
    if set(habit.picks) <= set(sound):
        return Plan(PlanKind.OPEN_LINES, min(habit.picks, key=sound.index), habit)
    return Plan(PlanKind.EXCEPTION, sound[0], habit)


def _better_trap(position: Position, column: int, best: Trap | None, oracle: Oracle) -> Trap | None:
    """At least half of the plausible replies must fall into it.

    It gives up as soon as too many of them win, since each costs a search.
    """
    after = position.play(column)
    plain_loss = max(win_score(after.rules, after.discs + 2 * PLAIN_LOSS), 1)
    replies = [reply for reply in after.rules.centre_first if reply in after.legal_columns]
    plausible = [reply for reply in replies if oracle.achieves(after, reply, 1 - plain_loss)]
    trap = Trap(column, len(plausible), len(plausible))
    for reply in plausible:
        if oracle.achieves(after, reply, 1):
            trap = trap._replace(slips=trap.slips - 1)
            if trap.chance < 0.5 or (best and trap.chance <= best.chance):
                return None
    return trap
