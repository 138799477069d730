"""The lessons: small positions, played one after another."""

from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.rules import Side
from hillfour.features.lessons import basics, openings, strategy
from hillfour.features.lessons.lesson import Lesson, Task
from hillfour.ui.words.text import Tone, Words, fill, name, words

__all__ = ["LESSONS", "Lesson", "TakenLesson"]

LESSONS = (*basics.LESSONS, *strategy.LESSONS, *openings.LESSONS)
"""Plain mode numbers them in this order, so a new one goes after those already released."""


class TakenLesson:
    index: int
    match: Match
    missed: bool

    def __init__(self, course: Lesson = LESSONS[0]) -> None:
        self.course, self.tasks = course, course.tasks
        self._open(0)

    @property
    def step(self) -> Task:
        return self.tasks[self.index]

    @property
    def players_turn(self) -> bool:
        return self.match.position.moves == self.step.moves

    @property
    def at_last_step(self) -> bool:
        return self.index + 1 == len(self.tasks)

    @property
    def aided(self) -> bool:
        """Whether the board may show what the task is about."""
        return not self.step.unaided or self.missed or not self.players_turn

    @property
    def remark(self) -> Words:
        task, match = self.step, self.match
        if not self.players_turn:
            text, tone = task.done, Tone.GOOD
        else:
            text, tone = (task.wrong, Tone.BAD) if self.missed else (task.ask, Tone.PLAIN)
        you = Side(match.opener)
        return words(fill(text, you=name(match, you), they=name(match, you.other)), tone)

    def play(self, column: int) -> bool:
        """False, with no disc dropped, for a legal column that is not the answer."""
        after = self.match.position.play(column)
        self.missed = column not in (self.step.right or [column])
        if not self.missed:
            self.match = self.match.at(after)
        return not self.missed

    def next(self) -> None:
        self._open(self.index + 1)

    def _open(self, index: int) -> None:
        self.index, self.missed = index, False
        position = Position.from_moves(self.step.moves, self.course.rules)
        self.match = Match.from_position(position, "perfect")
