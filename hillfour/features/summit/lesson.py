"""Taking the course's lesson."""

from dataclasses import replace

from hillfour.ai.summit.course import course
from hillfour.ai.summit.hill import LESSON, LIGHT
from hillfour.core.rules import Rules
from hillfour.features.lessons.board import LessonBoard
from hillfour.page.page import Page
from hillfour.stack.activity import Stack


class LightAndDark(LessonBoard):
    can_be_analysed = False

    def __init__(self, stack: Stack) -> None:
        super().__init__(stack, LESSON)

    @staticmethod
    def is_taken(stack: Stack) -> bool:
        return LESSON.key in stack.profile.puzzles.lessons()

    def strategy(self, rules: Rules) -> list[str]:
        return course().advice

    def page(self) -> Page:
        page = super().page()
        return replace(page, marks=replace(page.marks, light=LIGHT, open_lines=()))
