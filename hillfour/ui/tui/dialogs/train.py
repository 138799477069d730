"""Choosing a lesson or a puzzle."""

import asyncio

from hillfour.core.rules import GAMES, Rules
from hillfour.session.activities.commands import Command
from hillfour.session.collections import Way, puzzle_sets
from hillfour.session.lesson import COURSES
from hillfour.session.study import catch_up
from hillfour.ui.tui.dialogs.dialog import Choice, Choose
from hillfour.ui.tui.shell import Shell
from hillfour.ui.words import lessons, puzzles


async def train(shell: Shell) -> bool:
    rules = shell.sitting.top.match.rules
    await asyncio.to_thread(catch_up, shell.session.profile)
    while True:
        title = f"Train: {rules.title}"
        picked = await shell.ask(Choose(shell, title, _choices(shell, rules), width=50))
        if not isinstance(picked, Rules):
            break
        rules = picked
    if picked:
        shell.do(Command.PRACTISE, picked)
    return picked is not None


def _choices(shell: Shell, rules: Rules) -> list[Choice[Way | Rules]]:
    profile = shell.session.profile
    taught: list[Choice[Way | Rules]] = [
        Choice(lessons.name_of(course), course) for course in COURSES if course.rules == rules
    ]
    sets: list[Choice[Way | Rules]] = [
        Choice(puzzles.name_of(one), one, puzzles.count(one, profile)) for one in puzzle_sets(rules)
    ]
    taught[0], sets[0] = taught[0]._replace(heading="Lessons"), sets[0]._replace(heading="Puzzles")
    other = next(one for one in GAMES.values() if one != rules)
    return [*taught, *sets, Choice(f"Switch to {other.title}", other)]
