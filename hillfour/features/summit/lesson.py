"""Taking a course's lesson."""

from dataclasses import replace

from hillfour.ai.summit.course import course_of
from hillfour.core.rules import Rules
from hillfour.features.lessons.board import LessonBoard
from hillfour.page.page import Page
from hillfour.stack.activity import Stack


class CourseLesson(LessonBoard):
    can_be_analysed = False

    @staticmethod
    def open_for(stack: Stack, rules: Rules) -> None:
        stack.open(CourseLesson(stack, course_of(rules).teaching.lesson))

    def strategy(self, rules: Rules) -> list[str]:
        return course_of(rules).teaching.advice

    def page(self) -> Page:
        page = super().page()
        light = course_of(self.lesson.rules).teaching.light
        return replace(page, marks=replace(page.marks, light=light, open_lines=()))
