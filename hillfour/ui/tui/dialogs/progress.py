"""The player's progress and record."""

import asyncio

from hillfour.core.rules import GAMES
from hillfour.session.progress import daily_streak, standing
from hillfour.session.study import catch_up
from hillfour.ui.render.canvas import Run, Text
from hillfour.ui.render.chart import progress_page
from hillfour.ui.tui.dialogs.dialog import Notice
from hillfour.ui.tui.shell import Shell
from hillfour.ui.words import record


async def progress(shell: Shell) -> bool:
    profile, first = shell.session.profile, shell.session.match.rules
    await asyncio.to_thread(catch_up, profile)
    standings = [standing(profile, r) for r in sorted(GAMES.values(), key=lambda r: r != first)]
    width = min(58, shell.size.width - 6)
    text = progress_page(standings, daily_streak(profile), width - 2, shell.palette.ascii)
    await shell.ask(Notice(shell, "Progress", [*text, *record_lines(shell)], width))
    return False


def record_lines(shell: Shell) -> list[Text]:
    text: list[Text] = []
    narrow = shell.size.width < 64
    for heading, *rows in record.record_table(shell.session.profile.record(), narrow):
        text += [[], [Run(heading, bold=True)], *([Run(row)] for row in rows)]
    return text
