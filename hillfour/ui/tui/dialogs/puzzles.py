"""Choosing a puzzle, or a lesson."""

import asyncio
from datetime import date

from textual.message import Message

from hillfour.core.rules import GAMES, Rules
from hillfour.session.attempt import Attempt
from hillfour.session.collections import Collection, by_grade, by_theme
from hillfour.session.lesson import COURSES
from hillfour.session.progress import catch_up
from hillfour.ui.render.canvas import Run
from hillfour.ui.tui import messages
from hillfour.ui.tui.dialogs.dialog import Choice, Choose, Notice
from hillfour.ui.tui.shell import Shell
from hillfour.ui.words import lessons, puzzles

Pick = Attempt | Collection | Rules | list[Collection]


async def choose_puzzle(shell: Shell) -> Message | None:
    profile, rules = shell.session.profile, shell.session.match.rules
    await asyncio.to_thread(catch_up, profile)
    while picked := await shell.ask(
        Choose(shell, f"Puzzles: {rules.title}", _choices(shell, rules))
    ):
        if isinstance(picked, list):
            themes = [_choice(shell, collection) for collection in picked]
            picked = await shell.ask(Choose(shell, "Themes", themes, width=48))
        if isinstance(picked, Collection) and not (picked := Attempt.first_of(profile, picked)):
            await shell.ask(Notice(shell, puzzles.OWN, [[Run(puzzles.NONE_DUE)]], 44))
        if isinstance(picked, Attempt):
            return messages.OpenPuzzle(picked)
        rules = picked if isinstance(picked, Rules) else rules
    return None


async def choose_lesson(shell: Shell) -> Message | None:
    choices = [Choice(lessons.name_of(course), course, course.rules.name) for course in COURSES]
    course = await shell.ask(Choose(shell, "Lessons", choices, width=40))
    return messages.OpenLesson(course) if course else None


def _choices(shell: Shell, rules: Rules) -> list[Choice[Pick]]:
    today = Attempt.daily(shell.session.profile, rules, date.today())
    return [
        Choice("Today's", today, "solved" if today.marked else today.puzzle.grade),
        *(_choice(shell, collection) for collection in [Collection(rules), *by_grade(rules)]),
        Choice("By theme", by_theme(rules)),
        *(
            Choice[Pick]("Switch to", other, other.title)
            for other in GAMES.values()
            if other != rules
        ),
    ]


def _choice(shell: Shell, collection: Collection) -> Choice[Pick]:
    return Choice(
        puzzles.name_of(collection), collection, puzzles.count(collection, shell.session.profile)
    )
