"""Choosing a puzzle."""

from datetime import date

from textual.message import Message

from hillfour.ai.coach.puzzles import GRADES, daily, next_unsolved, puzzles
from hillfour.core.rules import GAMES, Rules
from hillfour.session.attempt import Attempt
from hillfour.ui.tui import messages
from hillfour.ui.tui.dialogs.dialog import Choice, Choose
from hillfour.ui.tui.shell import Shell


async def choose_puzzle(shell: Shell) -> Message | None:
    picked: Attempt | Rules | None = shell.session.match.rules
    while isinstance(picked, Rules):
        picked = await shell.ask(Choose(shell, f"Puzzles: {picked.title}", _choices(shell, picked)))
    return messages.OpenPuzzle(picked) if picked else None


def _choices(shell: Shell, rules: Rules) -> list[Choice[Attempt | Rules]]:
    profile, day = shell.session.profile, date.today()
    solved, today = profile.solved(rules), Attempt(profile, daily(rules, day), day)
    choices: list[Choice[Attempt | Rules]] = [
        Choice("Today's", today, "solved" if today.marked else today.puzzle.grade)
    ]
    for grade in GRADES:
        graded = {puzzle.moves for puzzle in puzzles(rules) if puzzle.grade == grade}
        first = Attempt(profile, next_unsolved(rules, grade, solved))
        progress = f"{len(graded & solved)} of {len(graded)} solved"
        choices.append(Choice(grade.capitalize(), first, progress))
    return choices + [Choice("Switch to", o, o.title) for o in GAMES.values() if o != rules]
