"""Solving a puzzle, and taking a lesson."""

from datetime import date

from hillfour.core.match import Match
from hillfour.core.progress import Exercise
from hillfour.features.activity import Activity, Offer, Offers, Stack
from hillfour.features.commands import Command, Remark
from hillfour.features.lessons.learning import LESSONS, Lesson, TakenLesson
from hillfour.features.train.attempt import Attempt, Kind
from hillfour.features.train.puzzle_sets import Daily, Drill, Way
from hillfour.session.guard import AtStake, Spoils


def practise(stack: Stack, way: Way) -> None:
    """Open a lesson, the day's puzzle, or the first puzzle to do in a collection."""
    profile = stack.session.profile
    if isinstance(way, Lesson):
        stack.open(Learning(stack, way))
    elif isinstance(way, Daily):
        stack.open(Solving(stack, Attempt.daily(profile, way.rules, way.day)))
    elif isinstance(way, Drill):
        stack.open(Solving(stack, Attempt.of_drill(profile, way)))
    elif attempt := Attempt.first_of(profile, way):
        stack.open(Solving(stack, attempt))
    else:
        stack.remark = Remark.NONE_DUE


class Solving(Activity):
    def __init__(self, stack: Stack, attempt: Attempt) -> None:
        super().__init__(stack)
        self.attempt = attempt

    @property
    def match(self) -> Match:
        return self.attempt.match

    @property
    def takes_drops(self) -> bool:
        return self.attempt.players_turn

    def commands(self) -> Offers:
        attempt, from_a_list = self.attempt, not self.stack.beneath(self).has_a_board
        return {
            Command.DROP: self.dropping(self._drop, self.takes_drops),
            Command.AIM: Offer(self.move_aim, self.takes_drops),
            Command.TRY_AGAIN: Offer(self._try_again, attempt.missed),
            Command.ONWARD: Offer(self.stack.leave, attempt.finished and from_a_list),
            Command.SEE_ON: Offer(attempt.see_on, attempt.missed),
            Command.NUDGE: Offer(self._nudge, self.takes_drops),
            Command.RESTART: Offer(self._try_again),
            Command.NEXT_PUZZLE: Offer(self._next),
            Command.LEAVE: Offer(self.stack.leave),
        }

    def stakes(self) -> list[AtStake]:
        attempt = self.attempt
        if attempt.finished or attempt.helped:
            return []
        # After a miss the board shows where it leads, and the player's turn is still to be solved.
        return [
            AtStake(Spoils.PUZZLE, match, attempt.give_away) for match in (attempt.turn, self.match)
        ]

    def wind_up(self) -> None:
        self.ask(None)
        self.attempt.count_the_last_disc()

    def _drop(self, column: int) -> None:
        judging = self.attempt.play(column)
        self.ask(judging, paced=not self.match.result)

    def _try_again(self) -> None:
        self.wind_up()
        self.attempt.try_again()

    def _nudge(self) -> None:
        self.ask(self.attempt.ask_for_help(), self._aim_at_the_answer)

    def _aim_at_the_answer(self) -> None:
        self.aim = self.attempt.answer

    def _next(self) -> None:
        self.wind_up()
        if attempt := self.attempt.next():
            self.stack.replace(Solving(self.stack, attempt))
        else:
            self.stack.remark = Remark.NONE_DUE


class Learning(Activity):
    def __init__(self, stack: Stack, course: Lesson = LESSONS[0]) -> None:
        super().__init__(stack)
        self.lesson = TakenLesson(course)
        self.session.first_run = False

    @property
    def match(self) -> Match:
        return self.lesson.match

    @property
    def takes_drops(self) -> bool:
        return self.lesson.players_turn

    def commands(self) -> Offers:
        done, last = not self.takes_drops, self.lesson.at_last_step
        return {
            Command.DROP: self.dropping(self._drop, self.takes_drops),
            Command.AIM: Offer(self.move_aim, self.takes_drops),
            Command.NEXT_TASK: Offer(self._next, done and not last),
            Command.FINISH: Offer(self.stack.leave, done and last),
            Command.LEAVE: Offer(self.stack.leave),
        }

    def _drop(self, column: int) -> None:
        if self.lesson.play(column) and self.lesson.at_last_step:
            profile, key = self.session.profile, self.lesson.course.key
            profile.puzzles.keep_lesson(key)
            profile.puzzles.keep_exercise(date.today(), Exercise(Kind.LESSON.value, key))

    def _next(self) -> None:
        self.lesson.next()
        self.aim = None
