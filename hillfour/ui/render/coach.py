"""What the coach has found, as marks on the board."""

from dataclasses import replace

from hillfour.ai.coach.hint import Hint
from hillfour.ai.coach.ideas import winning_cells
from hillfour.ai.coach.line import Line
from hillfour.ai.coach.plan import Plan
from hillfour.core.position import Position
from hillfour.core.verdict import Verdicts
from hillfour.session.hints import Hints
from hillfour.ui.render.page import Label, Marks
from hillfour.ui.words.coaching import coach

SHORT_LINE = 8
"""A line of up to this many discs is drawn whole. A longer one shows its first two and its four."""
LONG_LINE = 12
"""A line of more discs than this shows only its four."""
_INKS = {1: "good", 0: "text", -1: "bad"}


def hint_marks(marks: Marks, position: Position, hints: Hints) -> Marks:
    if hints.overlay:
        best = [hints.hint.column] if hints.hint else []
        labels = verdict_labels(position, hints.verdicts, best)
        return replace(marks, labels=labels, threats=winning_cells(position))
    advised = [hints.hint.advised] if hints.hint else []
    marks = replace(marks, labels=dict.fromkeys(advised, Label("★", "★", "good")))
    return with_reason(marks, hints.hint)


def with_line(marks: Marks, line: Line) -> Marks:
    cells = [position.last_cell for position in line.positions[1:] if position.last_cell]
    if len(cells) > LONG_LINE:
        cells = []
    elif len(cells) > SHORT_LINE:
        cells = cells[:2]
    return replace(marks, line=tuple(cells), four=line.four)


def with_plan(marks: Marks, plan: Plan) -> Marks:
    """The rule's number in each legal cell, and the lines through the chosen one."""
    landing = plan.position.landing
    counts = {landing(column): number for column, number in plan.numbers.items()}
    return replace(marks, counts=counts, chosen=landing(plan.column), open_lines=plan.lines)


def with_reason(marks: Marks, hint: Hint | None) -> Marks:
    if hint and hint.plan:
        return with_plan(marks, hint.plan)
    if hint and hint.line:
        return with_line(marks, hint.line)
    return replace(marks, four=hint.cells) if hint else marks


def verdict_labels(position: Position, verdicts: Verdicts, best: list[int]) -> dict[int, Label]:
    proved = {
        column: Label(*coach.labels(verdict), _INKS[verdict.result], column in best)
        for column, verdict in verdicts.items()
    }
    return dict.fromkeys(position.legal_columns, Label("?", "?", "soft")) | proved
