"""The lesson on light and dark cells and the habit. Its positions all come up in the course."""

from dataclasses import replace

from hillfour.ai.summit.strategy import is_light
from hillfour.core.lesson import Lesson, Task
from hillfour.core.rules import HILL, Rules
from hillfour.features.lessons.board import LessonBoard
from hillfour.features.summit.remarks import STRATEGY
from hillfour.page.page import Page
from hillfour.stack.activity import Stack

LIGHT = frozenset(filter(is_light, HILL.cells))
LESSON = Lesson(
    "hill: light and dark",
    "Light and dark",
    HILL,
    (),
    (
        Task(
            "A chessboard",
            "",
            "Light and dark cells alternate, and every top cell is light. Open in column 5.",
            "The course always opens there. Next comes the habit that plays most of your discs.",
            "The course opens in the middle, in column 5.",
            right=(5,),
        ),
        Task(
            "Take a light cell",
            "566565",
            "Each cell shows its open lines. But first, take a light cell if there is one.",
            "Light comes first, though column 5 had more open lines.",
            "That cell is dark. Only one of the three is light.",
            right=(6,),
            counts=True,
        ),
        Task(
            "Then count",
            "566656",
            "An open line could still be a four. Of two light cells, take the one on more.",
            "Of the light cells, it lies on the most open lines. Only this column wins.",
            "Columns 5 and 7 are light. Take the higher count.",
            right=(5,),
            counts=True,
        ),
        Task(
            "With no light cell",
            "56665567",
            "All three cells are dark, so just count.",
            "With no light cell, take the one on the most open lines.",
            "Another cell lies on more open lines.",
            right=(7,),
            counts=True,
        ),
        Task(
            "A tie goes on top",
            "5666556654",
            "Columns 4 and 5 tie. In a tie, play on top of the last disc.",
            "If neither is on top of the last disc, take the one nearer the centre.",
            "Of the two highest counts, take the one on top of the last disc.",
            right=(4,),
            counts=True,
        ),
        Task(
            "Look before you choose",
            "5666556565",
            "Leave out any column that lets {they} win at once, even a light one.",
            "Columns 4 and 6 both lose at once. Safety comes before the colours.",
            "That lets {they} make four at once.",
            right=(5,),
            counts=True,
        ),
        Task(
            "A quick win comes first",
            "566766555566",
            "One column wins with your next disc, whatever {they} replies. Find it.",
            "So: win if you can, or else play by habit. The exceptions are the cards.",
            "That is no quick win. Make a three that {they} cannot stop.",
            right=(7,),
        ),
    ),
)


class LightAndDark(LessonBoard):
    can_be_analysed = False

    def __init__(self, stack: Stack) -> None:
        super().__init__(stack, LESSON)

    @staticmethod
    def is_taken(stack: Stack) -> bool:
        return LESSON.key in stack.profile.puzzles.lessons()

    def strategy(self, rules: Rules) -> list[str]:
        return STRATEGY

    def page(self) -> Page:
        page = super().page()
        return replace(page, marks=replace(page.marks, light=LIGHT, open_lines=()))
