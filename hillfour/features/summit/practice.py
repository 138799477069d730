"""Playing the course's lines one after another: a chapter, a round of due cards, or a drill."""

from dataclasses import replace
from datetime import date
from functools import partial
from random import Random

from hillfour.ai.coach.habit import Habit
from hillfour.ai.summit.strategy import habit
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.progress import DoneToday
from hillfour.core.rules import Rules
from hillfour.features.summit import remarks
from hillfour.features.summit.lesson import LIGHT, LightAndDark
from hillfour.features.summit.line import LineExercise, Stage
from hillfour.features.summit.progress import CourseProgress, PracticeLine
from hillfour.page.coaching.marks import with_counts
from hillfour.page.page import OPEN_LINES, STAR, Label, Marks, Page
from hillfour.page.text import by_key
from hillfour.stack.activity import GO_ON, BoardActivity, Stack
from hillfour.stack.guard import AtStake, Spoils
from hillfour.stack.jobs import Job, Work
from hillfour.stack.offers import Key, Offer

ROUND_OF_CARDS = "cards"
"""Names a round among the day's work in the store, so it never changes."""
_ADVICE = {
    Stage.LOST_THE_WIN: [by_key("Enter to try again"), by_key("→ shows why")],
    Stage.OFF_THE_COURSE: [
        by_key("Enter takes it back", "undo to take it back"),
        by_key("p plays on", "alone to play on"),
    ],
    Stage.FINISHED: [by_key("Enter to go on")],
}


class PracticeBoard(BoardActivity):
    can_be_analysed = False

    def __init__(
        self,
        stack: Stack,
        name: str,
        routes: list[PracticeLine],
        counts_as: DoneToday | None = None,
    ) -> None:
        super().__init__(stack)
        self._name, self._routes, self._counts_as = name, routes, counts_as
        self._planned = len(routes)
        """A line with a missed card is added after these, but only once."""
        self._rng = Random(self.stack.seed)
        self._begin(0)

    @staticmethod
    def open_the_chapter(stack: Stack) -> None:
        progress = CourseProgress(stack.profile)
        if routes := progress.chapter_lines():  # another window may have finished the last
            PracticeBoard(stack, f"chapter {progress.chapter}", routes)._open()

    @staticmethod
    def open_a_round(stack: Stack) -> None:
        if routes := CourseProgress(stack.profile).due_lines():
            counts_as = DoneToday(ROUND_OF_CARDS, routes[0].moves)
            PracticeBoard(stack, "your cards", routes, counts_as)._open()

    @staticmethod
    def open_a_drill(stack: Stack, left_at: Position) -> None:
        """From where a game left the course, to the win."""
        PracticeBoard(stack, "your game", [PracticeLine(left_at.moves, left_at.discs)])._open()

    @property
    def match(self) -> Match:
        walk = self.exercise.walk
        return Match(walk.position if walk else self.exercise.position, "perfect")

    @property
    def takes_drops(self) -> bool:
        return self.exercise.stage is Stage.TO_PLAY

    def strategy(self, rules: Rules) -> list[str]:
        return remarks.STRATEGY

    def page(self) -> Page:
        exercise, match = self.exercise, self.match
        said = remarks.remark(exercise, match)
        is_a_turn = exercise.stage in (Stage.TO_PLAY, Stage.WAITING)
        return Page(
            match.rules.title,
            match,
            self._marks(Marks(self.cursor)),
            remarks.status(exercise, match),
            is_a_headline=not is_a_turn or (exercise.shows_the_column and exercise.is_new),
            heading="Summit",
            place=self._place,
            subject="The Summit",
            is_a_task=True,
            advice=_ADVICE.get(exercise.stage, []),
            coach=[said] if said else [],
            best_play=exercise.walk.lines if exercise.walk else (),
        )

    def offers(self) -> list[Offer]:
        exercise, stage, walk = self.exercise, self.exercise.stage, self.exercise.walk
        is_stopped = stage in (Stage.LOST_THE_WIN, Stage.OFF_THE_COURSE)
        may_undo = is_stopped or (exercise.is_alone and stage is not Stage.FINISHED)
        offers = [
            *self.dropping(self.takes_drops),
            *self.aiming(),
            Offer(
                self._take_back if is_stopped else self._go_on,
                GO_ON,
                now=stage in _ADVICE,
                leads_on=stage in (Stage.LOST_THE_WIN, Stage.FINISHED),
            ),
            Offer(
                self._help,
                Key("h", "hint", "the counts, then the column"),
                "hint, h",
                self.takes_drops and not exercise.is_alone,
            ),
            Offer(self._take_back, Key("u", "undo", "back to the course", 2), "undo, u", may_undo),
            Offer(
                self._play_on,
                Key("p", help="play on off the course"),
                "alone, p",
                stage is Stage.OFF_THE_COURSE,
            ),
        ]
        if walk:
            offers.append(Offer(partial(walk.step, 1), Key("right", help="step through best play")))
            offers.append(Offer(partial(walk.step, -1), Key("left"), now=walk.at > 1))
        return [*offers, *super().offers()]

    def jobs(self) -> list[Job]:
        why = self.exercise.find_out_why()
        return [Job(("why", self.exercise.turn.moves), why)] if why else super().jobs()

    def stakes(self) -> list[AtStake]:
        exercise = self.exercise
        if exercise.told or exercise.stage is Stage.FINISHED:
            return []
        return [AtStake(Spoils.SUMMIT, self.match.at(exercise.turn), exercise.tell)]

    def wind_up(self) -> None:
        self.ask(None)
        self.exercise.wind_up()

    def play(self, column: int) -> None:
        self._await(self.exercise.play(column))
        if self.exercise.stage is Stage.FINISHED:
            self._after_the_line()

    @property
    def _place(self) -> list[str]:
        count = len(self._routes)
        return [self._name, f"line {self._at + 1} of {count}"] if count > 1 else [self._name]

    def _open(self) -> None:
        self.stack.open(self)
        if not LightAndDark.is_taken(self.stack):
            self.stack.open(LightAndDark(self.stack))

    def _marks(self, marks: Marks) -> Marks:
        exercise, position = self.exercise, self.exercise.position
        if exercise.walk:
            return exercise.walk.marks(marks)
        if exercise.is_alone or position.outcome:
            return marks
        if exercise.shows_colours:
            marks = replace(marks, light=LIGHT)
        if self.takes_drops and exercise.shows_counts and position.discs:
            marks = with_counts(marks, Habit.among(position, position.legal_columns))
            marks = replace(marks, digits=OPEN_LINES)
        if not exercise.shows_the_column:
            return marks
        by_habit = habit(position).columns if exercise.card else ()
        labels = dict.fromkeys(by_habit, Label("habit", "habit", "soft"))
        return replace(marks, labels=labels | dict.fromkeys(exercise.choice.columns, STAR))

    def _begin(self, at: int) -> None:
        self._at, self.aim = at, None
        self.exercise = LineExercise(CourseProgress(self.profile), self._routes[at], self._rng)

    def _await(self, work: Work | None) -> None:
        self.ask(work, self._aim_at_the_star, paced=True)

    def _after_the_line(self) -> None:
        route = self._routes[self._at]
        if self.exercise.missed_a_card and route.last is not None and self._at < self._planned:
            self._routes.append(route)
        if self._counts_as and self._at + 1 == self._planned:
            self.profile.puzzles.keep_exercise(date.today(), self._counts_as)

    def _go_on(self) -> None:
        if self._at + 1 == len(self._routes):
            self.stack.leave()
            return
        self.wind_up()
        self._begin(self._at + 1)

    def _help(self) -> None:
        self.exercise.ask_for_help()
        self._aim_at_the_star()

    def _aim_at_the_star(self) -> None:
        if self.exercise.shows_the_column:
            self.aim = self.exercise.choice.columns[-1]

    def _take_back(self) -> None:
        self.ask(None)
        self.exercise.take_back()
        self._aim_at_the_star()

    def _play_on(self) -> None:
        self._await(self.exercise.go_on_alone())
