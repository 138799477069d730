"""Taking a lesson."""

from datetime import date
from functools import partial

from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.progress import Exercise
from hillfour.core.rules import Rules, Side
from hillfour.features.activity import Activity, Offer, Offers, Stack
from hillfour.features.lessons import LESSONS, lessons_in
from hillfour.features.lessons.lesson import Lesson
from hillfour.features.offers import Command
from hillfour.features.rows import Row
from hillfour.ui.words.text import Tone, Words, fill, name, words


class Learning(Activity):
    def __init__(self, stack: Stack, lesson: Lesson) -> None:
        super().__init__(stack)
        self.lesson = lesson
        self.session.first_run = False
        self._begin(0)

    @staticmethod
    def open(stack: Stack, lesson: Lesson = LESSONS[0]) -> None:
        stack.open(Learning(stack, lesson))

    @staticmethod
    def rows(stack: Stack, rules: Rules) -> list[Row]:
        taken = stack.profile.puzzles.lessons()
        return [
            Row(
                lesson.name,
                partial(Learning.open, stack, lesson),
                "",
                lesson.key in taken,
                "Lessons",
            )
            for lesson in lessons_in(rules)
        ]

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

    def commands(self) -> Offers:
        done, last = not self.takes_drops, self.at_the_last_task
        return {
            Command.DROP: self.dropping(self.play, self.takes_drops),
            Command.AIM: Offer(self.move_aim, self.takes_drops),
            Command.NEXT_TASK: Offer(self.go_on, done and not last),
            Command.FINISH: Offer(self.go_on, done and last),
            Command.LEAVE: Offer(self.stack.leave),
        }

    def play(self, column: int) -> None:
        """A column that is not the answer drops no disc."""
        self.missed = column not in (self.task.right or [column])
        if self.missed:
            return
        self._match = self.match.at(self.match.position.play(column))
        if self.at_the_last_task:
            self.profile.puzzles.keep_lesson(self.lesson.key)
            self.profile.puzzles.keep_exercise(date.today(), Exercise("lesson", self.lesson.key))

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
