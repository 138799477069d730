"""The cards, and the lines and chapters that teach them. `tools/build_summit.py` finds them."""

from functools import cache
from typing import NamedTuple

from hillfour.ai.solver.book import DATA
from hillfour.ai.summit import hill
from hillfour.ai.summit.card import Card
from hillfour.ai.summit.strategy import HabitRule, Strategy
from hillfour.core.lesson import Lesson
from hillfour.core.position import replayed
from hillfour.core.rules import HILL, Cell, Rules

FILE = DATA / "hill.summit"


class CourseLine(NamedTuple):
    """A whole game. In the file it is a line of its fields, such as `1 5555677676… 4 6 8`."""

    chapter: int
    moves: str
    teaches: tuple[int, ...]
    """How many discs are down at each card that no earlier line has."""

    @classmethod
    def from_text(cls, text: str) -> "CourseLine":
        chapter, moves, *teaches = text.split()
        return cls(int(chapter), moves, tuple(map(int, teaches)))

    def __str__(self) -> str:
        return " ".join(map(str, (self.chapter, self.moves, *self.teaches)))

    def cards(self) -> list[Card]:
        moves, chapter = self.moves, self.chapter
        return [Card(replayed(moves[:at], HILL), int(moves[at]), chapter) for at in self.teaches]


class Course(Strategy):
    """Its lines and its cards are in teaching order."""

    def __init__(
        self,
        rules: Rules,
        habit: HabitRule,
        lesson: Lesson,
        advice: list[str],
        light: frozenset[Cell],
    ) -> None:
        self.lesson = lesson
        self.advice = advice
        """The whole strategy, as the help gives it."""
        self.light = light
        lines = map(CourseLine.from_text, FILE.read_text(encoding="ascii").splitlines())
        self.lines = {line: line.cards() for line in lines}
        self.chapters = max(line.chapter for line in self.lines)
        super().__init__(rules, habit, (card for cards in self.lines.values() for card in cards))


@cache
def course() -> Course:
    return Course(HILL, hill.habit, hill.LESSON, hill.ADVICE, hill.LIGHT)
