"""Taking a lesson, whose tasks are exercises of one disc each."""

from dataclasses import replace
from datetime import date
from functools import partial

from hillfour.ai.coach.habit import Habit
from hillfour.ai.coach.ideas import winning_cells
from hillfour.ai.coach.judgement import Judgement, Ruling
from hillfour.core.lesson import Lesson, Task
from hillfour.core.position import Position
from hillfour.core.progress import DoneToday
from hillfour.core.rules import Rules
from hillfour.features.lessons import LESSONS, lessons_in
from hillfour.page.coaching.marks import with_counts
from hillfour.page.page import ODD_ROWS, OPEN_LINES, Marks, Page
from hillfour.page.text import Tone, Words, by_key, fill, name, seat_name, words
from hillfour.stack.activity import Stack
from hillfour.stack.boxes import Row
from hillfour.stack.exercise import Exercise, ExerciseBoard
from hillfour.stack.offers import Key, Offer
from hillfour.store.profile import Profile

NEXT = Key("enter right", "next", "the next step")


class LessonTask(Exercise):
    takes_guesses = True

    def __init__(self, profile: Profile, lesson: Lesson, index: int) -> None:
        self.task = lesson.tasks[index]
        super().__init__(Position.from_moves(self.task.moves, lesson.rules))
        self._profile = profile
        self._lesson = lesson
        self.index = index
        self.is_the_last = index + 1 == len(lesson.tasks)

    def judge_at_once(self, position: Position, column: int) -> Judgement:
        if column in self.task.right or not self.task.right:
            return Judgement(Ruling.SOLVED, column)
        return Judgement(Ruling.WRONG, column)

    def keep(self, judgement: Judgement) -> None:
        if judgement.ruling is Ruling.SOLVED and self.is_the_last:
            key = self._lesson.key
            self._profile.puzzles.keep_lesson(key)
            done = DoneToday("lesson", key, self._lesson.rules.name)
            self._profile.puzzles.keep_exercise(date.today(), done)


class LessonBoard(ExerciseBoard[LessonTask]):
    def __init__(self, stack: Stack, lesson: Lesson) -> None:
        super().__init__(stack)
        self.lesson = lesson
        self.exercise = LessonTask(self.profile, lesson, 0)

    @staticmethod
    def open(stack: Stack, lesson: Lesson) -> None:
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

    def page(self) -> Page:
        task = self.exercise.task
        marks = Marks(self.cursor)
        is_aided = not task.unaided or self.exercise.judgement is not None
        # The first lesson comes before the marks mean anything.
        if is_aided and self.lesson is not LESSONS[0]:
            marks = _task_marks(marks, task, self.match.position)
        return Page(
            self.lesson.rules.title,
            self.match,
            marks,
            words(task.title),
            is_a_headline=True,
            heading="Lesson",
            place=[f"{self.exercise.index + 1} of {len(self.lesson.tasks)}"],
            subject=f"Lesson: {self.lesson.name}",
            is_a_task=True,
            coach=[self._sentence()],
        )

    def offers(self) -> list[Offer]:
        is_done = self.exercise.finished
        return [
            *self.ways_to_answer(),
            Offer(self.go_on, NEXT, now=is_done, leads_on=is_done),
            *super().offers(),
        ]

    def go_on(self) -> None:
        if self.exercise.is_the_last:
            self.stack.leave()
        else:
            self.exercise = LessonTask(self.profile, self.lesson, self.exercise.index + 1)
            self.aim = None

    def _sentence(self) -> Words:
        task = self.exercise.task
        if self.exercise.finished:
            return self._with_names(task.done, Tone.GOOD)
        if self.exercise.judgement:
            return self._with_names(task.wrong, Tone.BAD)
        return self._with_names(task.ask, Tone.PLAIN)

    def _with_names(self, text: str, tone: Tone) -> Words:
        you = self.exercise.start.turn
        colour = seat_name(self.match.rules, self.match.you)
        how = by_key("Press a column's number, or click the column", "Type a column's number")
        return words(fill(text, colour=colour, they=name(self.match, you.other), how=how), tone)


def _task_marks(marks: Marks, task: Task, position: Position) -> Marks:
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
