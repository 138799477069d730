"""A lesson, played on the board."""

from dataclasses import replace

from hillfour.ai.coach.ideas import winning_cells
from hillfour.core.match import Match
from hillfour.session.lesson import COURSES, Course, Lesson
from hillfour.ui.render.board import Marks
from hillfour.ui.render.canvas import Run
from hillfour.ui.render.page import Page
from hillfour.ui.tui.keys import (
    AIM,
    ANALYSE,
    COPY,
    DROP,
    HELP,
    MENU,
    MORE,
    QUIT,
    Key,
    bindings,
    key,
)
from hillfour.ui.tui.screens.board import BoardScreen
from hillfour.ui.tui.shell import Shell
from hillfour.ui.words import lessons
from hillfour.ui.words.text import words

_ONWARD = ("enter", "space", "right")


class LessonScreen(BoardScreen):
    KEYS = (
        DROP,
        AIM,
        Key(
            "Enter",
            dict.fromkeys(_ONWARD, "next"),
            "next",
            "the next step",
            lambda s: not s.takes_drops and not s.lesson.at_last_step,
        ),
        Key(
            "Enter",
            dict.fromkeys(_ONWARD, "finish"),
            "play",
            when=lambda s: not s.takes_drops and s.lesson.at_last_step,
        ),
        key("escape", "leave", "leave", "back to your game"),
        ANALYSE,
        COPY,
        MORE,
        MENU,
        HELP,
        QUIT,
    )
    BINDINGS = bindings(KEYS)

    def __init__(self, shell: Shell, course: Course | None) -> None:
        super().__init__(shell)
        self.lesson = Lesson(course or COURSES[0])

    @property
    def match(self) -> Match:
        return self.lesson.match

    @property
    def takes_drops(self) -> bool:
        return self.lesson.players_turn

    def page(self, marks: Marks) -> Page:
        lesson, match = self.lesson, self.match
        step = f" · {lesson.index + 1} of {len(lesson.steps)}"
        banner = [Run("Lesson", bold=True), Run(step, "soft")]
        if lesson.course.idea:  # the first lesson comes before the marks mean anything
            marks = replace(marks, threats=winning_cells(match.position))
        status = words(lessons.title(lesson))
        return Page(match.rules.title, banner, match, marks, status, coach=[lessons.remark(lesson)])

    def drop(self, column: int) -> None:
        self.board_changed(dropped=self.lesson.play(column))

    def action_next(self) -> None:
        self.lesson.next()
        self.aim = None
        self.board_changed()

    def action_finish(self) -> None:
        self.action_leave()
