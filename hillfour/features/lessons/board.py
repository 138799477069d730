"""Taking a lesson."""

from dataclasses import replace
from datetime import date
from functools import partial

from hillfour.ai.coach.habit import Habit
from hillfour.ai.coach.ideas import winning_cells
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.progress import DoneToday
from hillfour.core.rules import Rules, Side
from hillfour.features.game.board import game_in_play
from hillfour.features.lessons import LESSONS, lessons_in
from hillfour.features.lessons.lesson import Lesson, Task
from hillfour.page.coaching.marks import with_counts
from hillfour.page.page import ODD_ROWS, OPEN_LINES, Marks, Page
from hillfour.page.text import Tone, Words, fill, name, words
from hillfour.stack.activity import BoardActivity, Stack
from hillfour.stack.boxes import Row
from hillfour.stack.offers import Key, Offer


class LessonBoard(BoardActivity):
    def __init__(self, stack: Stack, lesson: Lesson) -> None:
        super().__init__(stack)
        self.lesson = lesson
        game_in_play(self.stack).first_run = False
        self._begin(0)

    @staticmethod
    def open(stack: Stack, lesson: Lesson = LESSONS[0]) -> None:
        stack.open(LessonBoard(stack, lesson))

    @staticmethod
    def rows(stack: Stack, rules: Rules) -> list[Row]:
        return [LessonBoard.row(stack, lesson) for lesson in lessons_in(rules)]

    @staticmethod
    def row(stack: Stack, lesson: Lesson) -> Row:
        taken = lesson.key in stack.profile.puzzles.lessons()
        return Row(
            lesson.name, partial(LessonBoard.open, stack, lesson), done=taken, heading="Lessons"
        )

    @property
    def match(self) -> Match:
        return self._match

    @property
    def takes_drops(self) -> bool:
        return self.match.position.moves == self.task.moves

    @property
    def at_the_last_task(self) -> bool:
        return self.index + 1 == len(self.lesson.tasks)

    @property
    def aided(self) -> bool:
        """Whether the board may show what the task is about."""
        return not self.task.unaided or self.missed or not self.takes_drops

    @property
    def sentence(self) -> Words:
        task, match = self.task, self.match
        if not self.takes_drops:
            text, tone = task.done, Tone.GOOD
        else:
            text, tone = (task.wrong, Tone.BAD) if self.missed else (task.ask, Tone.PLAIN)
        you = Side(match.opener)
        return words(fill(text, you=name(match, you), they=name(match, you.other)), tone)

    def page(self) -> Page:
        match, marks = self.match, Marks(self.cursor)
        # The first lesson comes before the marks mean anything.
        if self.aided and self.lesson is not LESSONS[0]:
            marks = task_marks(marks, self.task, match.position)
        return Page(
            match.rules.title,
            match,
            marks,
            words(self.task.title),
            is_a_headline=True,
            heading="Lesson",
            place=[f"{self.index + 1} of {len(self.lesson.tasks)}"],
            subject=f"Lesson: {self.lesson.name}",
            is_a_task=True,
            coach=[self.sentence],
        )

    def offers(self) -> list[Offer]:
        onward = Key("enter space right", "next", "the next step")
        return [
            *self.dropping(self.takes_drops),
            *self.aiming(),
            Offer(self.go_on, onward, now=not self.takes_drops, leads_on=not self.takes_drops),
            *super().offers(),
        ]

    def play(self, column: int) -> None:
        """A column that is not the answer drops no disc."""
        self.missed = column not in (self.task.right or [column])
        if self.missed:
            return
        self._match = self.match.at(self.match.position.play(column))
        if self.at_the_last_task:
            self.profile.puzzles.keep_lesson(self.lesson.key)
            self.profile.puzzles.keep_exercise(date.today(), DoneToday("lesson", self.lesson.key))

    def go_on(self) -> None:
        if self.at_the_last_task:
            self.stack.leave()
        else:
            self._begin(self.index + 1)

    def _begin(self, index: int) -> None:
        self.index, self.task = index, self.lesson.tasks[index]
        self.missed, self.aim = False, None
        position = Position.from_moves(self.task.moves, self.lesson.rules)
        self._match = Match.from_position(position, "perfect")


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
