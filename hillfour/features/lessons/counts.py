"""What a lesson's task draws on the board."""

from dataclasses import replace

from hillfour.ai.coach.habit import Habit
from hillfour.ai.coach.ideas import winning_cells
from hillfour.core.position import Position
from hillfour.features.lessons.lesson import Task
from hillfour.page.coaching.marks import with_counts
from hillfour.page.page import ODD_ROWS, OPEN_LINES, Marks


def task_marks(marks: Marks, task: Task, position: Position) -> Marks:
    marks = replace(marks, threats=winning_cells(position))
    if task.odd_rows:
        empty = (cell for cell in position.rules.cells if position.owner(cell) is None)
        rows = {(column, row): row for column, row in empty if row % 2}
        return replace(marks, counts=rows, digits=ODD_ROWS)
    if not task.counts:
        return marks
    marks = replace(marks, digits=OPEN_LINES)
    asked = position.history()[len(task.moves)]
    habit = Habit.among(asked, asked.legal_columns)
    if position == asked:
        return with_counts(marks, habit)
    marks = with_counts(marks, habit, position.last_column)
    counts = {cell: count for cell, count in marks.counts.items() if cell != position.last_cell}
    # The lines keep the player's colour, though the turn has passed.
    return replace(marks, counts=counts, chosen=None, placing=0)
