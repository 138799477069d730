"""What a lesson's task draws on the board."""

from dataclasses import replace

from hillfour.ai.coach.ideas import winning_cells
from hillfour.ai.coach.plan import RuleOfThumb, counted_lines, numbers
from hillfour.core.position import Position
from hillfour.features.lessons.lesson import Task
from hillfour.ui.render.page import Marks


def task_marks(marks: Marks, task: Task, position: Position) -> Marks:
    marks = replace(marks, threats=winning_cells(position))
    if task.odd_rows:
        empty = (cell for cell in position.rules.cells if position.owner(cell) is None)
        return replace(marks, counts={(column, row): row for column, row in empty if row % 2})
    if task.rule:
        return _with_rule(marks, position, task.rule, solved=position.moves != task.moves)
    return marks


def _with_rule(marks: Marks, position: Position, rule: RuleOfThumb, solved: bool) -> Marks:
    """The rule's number in each legal cell. Once the disc is down, the lines that it counted."""
    asked = position.history()[-2] if solved else position
    counts = {asked.landing(column): number for column, number in numbers(asked, rule).items()}
    if not solved or position.last_cell is None:
        return replace(marks, counts=counts)
    del counts[position.last_cell]
    marks = replace(marks, placing=0)  # the lines keep the player's colour, though the turn passed
    column, _ = position.last_cell
    return replace(marks, counts=counts, open_lines=counted_lines(asked, rule, column))
