"""Playing the course's lines one after another: a chapter, a round of due cards, or a drill."""

from dataclasses import replace
from datetime import date
from functools import partial
from random import Random

from hillfour.ai.coach.habit import Habit
from hillfour.ai.summit.course import course
from hillfour.ai.summit.hill import LIGHT, habit
from hillfour.core.position import Position
from hillfour.core.progress import DoneToday
from hillfour.core.rules import HILL, Rules
from hillfour.features.summit import remarks
from hillfour.features.summit.lesson import LightAndDark
from hillfour.features.summit.line import LineExercise
from hillfour.features.summit.progress import CourseProgress, PracticeLine
from hillfour.page.coaching.marks import with_counts
from hillfour.page.page import OPEN_LINES, STAR, Label, Marks, Page
from hillfour.page.text import Words, by_key
from hillfour.stack.activity import Stack
from hillfour.stack.exercise import GO_ON, ExerciseBoard
from hillfour.stack.guard import Spoils
from hillfour.stack.offers import Key, Offer

ROUND_OF_CARDS = "cards"
"""Names a round among the day's work in the store, so it never changes."""
HINT = Key("h", "hint", "the counts, then the column")
UNDO = Key("u", "undo", "back to the course", 2)
PLAY_ON = Key("p", help="play on off the course")
STEP = Key("right", help="step through best play")


class PracticeBoard(ExerciseBoard[LineExercise]):
    can_be_analysed = False
    spoils = Spoils.SUMMIT

    def __init__(
        self, stack: Stack, name: str, lines: list[PracticeLine], counts_as: DoneToday | None = None
    ) -> None:
        super().__init__(stack)
        self._name = name
        self._lines = lines
        self._counts_as = counts_as
        self._planned = len(lines)
        """A line with a missed card is added after these, but only once."""
        self._rng = Random(stack.seed)
        self._begin(0)

    @staticmethod
    def open_the_chapter(stack: Stack) -> None:
        progress = CourseProgress(stack.profile)
        if lines := progress.chapter_lines():  # another window may have finished the last
            PracticeBoard(stack, f"chapter {progress.chapter}", lines)._open()

    @staticmethod
    def open_a_round(stack: Stack) -> None:
        if lines := CourseProgress(stack.profile).due_lines():
            counts_as = DoneToday(ROUND_OF_CARDS, lines[0].moves, HILL.name)
            PracticeBoard(stack, "your cards", lines, counts_as)._open()

    @staticmethod
    def open_a_drill(stack: Stack, left_at: Position) -> None:
        """From where a game left the course, to the win."""
        PracticeBoard(stack, "your game", [PracticeLine(left_at.moves, left_at.discs)])._open()

    def strategy(self, rules: Rules) -> list[str]:
        return course().advice

    def page(self) -> Page:
        exercise = self.exercise
        place = [self._name]
        if len(self._lines) > 1:
            place.append(f"line {self._at + 1} of {len(self._lines)}")
        is_a_new_card = bool(exercise.answer) and exercise.is_new
        said = remarks.remark(exercise)
        return Page(
            HILL.title,
            self.match,
            self._marks(),
            remarks.status(exercise),
            is_a_headline=exercise.missed or exercise.finished or is_a_new_card,
            heading="Summit",
            place=place,
            subject="The Summit",
            is_a_task=True,
            advice=self._ways_on(),
            coach=[said] if said else [],
            best_play=exercise.walk.lines if exercise.walk else (),
        )

    def offers(self) -> list[Offer]:
        exercise = self.exercise
        is_off_the_course = remarks.is_off_the_course(exercise)
        if exercise.missed:
            go_on = Offer(self.retry, GO_ON, leads_on=not is_off_the_course)
        else:
            go_on = Offer(self._go_on, GO_ON, now=exercise.finished, leads_on=exercise.finished)
        may_undo = exercise.missed or (exercise.is_alone and not exercise.finished)
        offers = [
            *self.ways_to_answer(),
            go_on,
            Offer(
                self.ask_for_help, HINT, "hint, h", not exercise.is_over and not exercise.is_alone
            ),
            Offer(self.retry, UNDO, "undo, u", may_undo),
            Offer(exercise.go_on_alone, PLAY_ON, "alone, p", is_off_the_course),
        ]
        if exercise.walk:
            offers.append(Offer(partial(exercise.step, 1), STEP))
            offers.append(Offer(partial(exercise.step, -1), Key("left"), now=exercise.walk.at > 1))
        return [*offers, *super().offers()]

    def play(self, column: int) -> None:
        super().play(column)
        if self.exercise.finished:
            self._after_the_line()

    def _open(self) -> None:
        self.stack.open(self)
        if not LightAndDark.is_taken(self.stack):
            self.stack.open(LightAndDark(self.stack))

    def _ways_on(self) -> list[Words]:
        if remarks.is_off_the_course(self.exercise):
            return [
                by_key("Enter takes it back", "undo to take it back"),
                by_key("p plays on", "alone to play on"),
            ]
        if self.exercise.missed:
            return [by_key("Enter to try again"), by_key("→ shows why")]
        if self.exercise.finished:
            return [by_key("Enter to go on")]
        return []

    def _marks(self) -> Marks:
        exercise = self.exercise
        position = exercise.position
        marks = Marks(self.cursor)
        if exercise.walk:
            return exercise.walk.marks(marks)
        if exercise.is_alone or position.outcome:
            return marks
        if exercise.shows_colours:
            marks = replace(marks, light=LIGHT)
        if self.takes_drops and exercise.shows_counts and position.discs:
            marks = with_counts(marks, Habit.among(position, position.legal_columns))
            marks = replace(marks, digits=OPEN_LINES)
        labels = {}
        if exercise.answer and exercise.card:
            labels = dict.fromkeys(habit(position).columns, Label("habit", "habit", "soft"))
        return replace(marks, labels=labels | dict.fromkeys(exercise.answer, STAR))

    def _begin(self, at: int) -> None:
        self._at = at
        self.aim = None
        self.exercise = LineExercise(CourseProgress(self.profile), self._lines[at], self._rng)

    def _after_the_line(self) -> None:
        line = self._lines[self._at]
        if self.exercise.missed_a_card and line.last is not None and self._at < self._planned:
            self._lines.append(line)
        if self._counts_as and self._at + 1 == self._planned:
            self.profile.puzzles.keep_exercise(date.today(), self._counts_as)

    def _go_on(self) -> None:
        if self._at + 1 == len(self._lines):
            self.stack.leave()
        else:
            self.wind_up()
            self._begin(self._at + 1)
