"""The lessons: small positions, played one after another."""

from typing import NamedTuple

from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.rules import CLASSIC, HILL, Rules


class Task(NamedTuple):
    key: str
    """Names its script in `ui/words/lessons.py`."""
    moves: str
    right: tuple[int, ...] = ()
    """Empty if any legal column will do."""


class Course(NamedTuple):
    rules: Rules
    idea: str | None
    """The value of the `Idea` that it teaches. The first teaches the rules."""
    steps: tuple[Task, ...]


_POCKET, _STACK = "3343323", "554543333455543"
_ABOVE, _WAIT = "11227373", "5275155746643671363346635434541"
COURSES = (
    Course(
        HILL,
        None,
        (
            Task("drop", ""),
            Task("follow", "56"),
            Task("edge", "32", (1,)),
            Task("steer", "44556", (5, 7)),
            Task("free", "2122121"),
            Task("win", "445566", (7,)),
        ),
    ),
    Course(
        HILL,
        "counting a pocket",
        (Task("count", _POCKET, (2,)), Task("freed", _POCKET + "222111", (4,))),
    ),
    Course(
        HILL,
        "stacked threats",
        (Task("stack", _STACK, (2,)), Task("on top", _STACK + "22", (2,))),
    ),
    Course(
        CLASSIC,
        "two threats",
        (
            Task("make two", "4455", (3, 6)),
            Task("other end", "445563", (7,)),
            Task("stop two", "445", (3, 6)),
        ),
    ),
    Course(
        CLASSIC,
        "the cell above",
        (Task("keep out", _ABOVE, (1, 2, 3, 5, 6, 7)), Task("take it", _ABOVE + "4", (4,))),
    ),
    Course(
        CLASSIC,
        "running out of safe columns",
        (
            Task("wait", _WAIT, (1,)),
            Task("last safe", _WAIT + "11", (1,)),
            Task("collect", _WAIT + "1112", (2,)),
        ),
    ),
)


class Lesson:
    index: int
    match: Match
    missed: bool

    def __init__(self, course: Course = COURSES[0]) -> None:
        self.course, self.steps = course, course.steps
        self._open(0)

    @property
    def step(self) -> Task:
        return self.steps[self.index]

    @property
    def players_turn(self) -> bool:
        return self.match.position.moves == self.step.moves

    @property
    def at_last_step(self) -> bool:
        return self.index + 1 == len(self.steps)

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
