"""What the coach has found, as marks on the board."""

from dataclasses import replace

from hillfour.ai.coach.faults import Move
from hillfour.ai.coach.habit import Habit, open_lines
from hillfour.ai.coach.hint import Hint
from hillfour.ai.coach.ideas import winning_cells
from hillfour.ai.coach.line import Line
from hillfour.ai.coach.plan import PlanKind
from hillfour.core.position import Position
from hillfour.core.verdict import Verdicts
from hillfour.page.coaching import coach, plan
from hillfour.page.page import BLUNDER, DECIDED, MISTAKE, FaultSign, Label, Marks

_INKS = {1: "good", 0: "text", -1: "bad"}


def with_overlay(marks: Marks, position: Position, verdicts: Verdicts, best: list[int]) -> Marks:
    """Every column's verdict, and the winning cells."""
    labels = verdict_labels(position, verdicts, best)
    return replace(marks, labels=labels, threats=winning_cells(position))


def with_line(marks: Marks, line: Line) -> Marks:
    """Its four, and if it is short, its discs in order."""
    is_counted_out = line.is_short and len(line.moves) > 1
    return replace(marks, line=line.cells if is_counted_out else (), four=line.four)


def with_counts(marks: Marks, habit: Habit, column: int | None = None) -> Marks:
    """Each cell's open lines, as a number. Those of the column that it picks are drawn too."""
    position = habit.position
    counts = {position.landing(column): count for column, count in habit.counts.items()}
    marks = replace(marks, counts=counts)
    if column is None:
        return marks
    return replace(marks, chosen=position.landing(column), open_lines=open_lines(position, column))


def with_fault(marks: Marks, move: Move) -> Marks:
    """Whatever the words about it speak of."""
    if move.short_line:
        return with_line(marks, move.short_line)
    if move.habit_avoids_it:
        return with_counts(marks, move.habit, move.habit.picks[0])
    return with_counts(marks, move.habit) if plan.on_a_fault(move) else marks


def with_reason(marks: Marks, hint: Hint | None) -> Marks:
    if hint and hint.plan:
        picked = hint.plan.column if hint.plan.rule is PlanKind.OPEN_LINES else None
        return with_counts(marks, hint.habit, picked) if hint.habit else marks
    if hint and hint.line:
        return with_line(marks, hint.line)
    return replace(marks, four=hint.cells) if hint else marks


def verdict_labels(position: Position, verdicts: Verdicts, best: list[int]) -> dict[int, Label]:
    proved = {
        column: Label(*coach.labels(verdict), _INKS[verdict.result], column in best)
        for column, verdict in verdicts.items()
    }
    return dict.fromkeys(position.legal_columns, Label("…", "…", "soft")) | proved


def sign_of(move: Move, decided: bool) -> FaultSign | None:
    if move.is_mistake:
        return DECIDED if decided else MISTAKE
    return BLUNDER if move.is_blunder else None
