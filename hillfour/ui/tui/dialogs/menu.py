"""The menu: the same rows in the same places, whatever is on show."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace

from hillfour.core.rules import GAMES
from hillfour.session.activities.commands import Command
from hillfour.session.progress import catch_up, daily_streak, standing
from hillfour.ui.render.canvas import Run, Text
from hillfour.ui.render.chart import progress_page
from hillfour.ui.tui.dialogs import questions
from hillfour.ui.tui.dialogs.dialog import Choice, Choose, Confirm, Notice
from hillfour.ui.tui.dialogs.train import train
from hillfour.ui.tui.dialogs.your_games import your_games
from hillfour.ui.tui.shell import Shell
from hillfour.ui.words import game, record

Row = Callable[[Shell], Awaitable[bool]]
"""Returns True when the menu is done with, and False to come back to it."""


async def menu(shell: Shell) -> None:
    """If a list is the top activity, the menu opens in that list."""
    row: Row | None = None if shell.sitting.top.has_a_board else your_games
    while not (row and await row(shell)):
        rows = _rows(shell)
        chosen = [one.value for one in rows].index(row) if row else 0
        row = await shell.ask(Choose(shell, "Menu", rows, chosen))
        if row is None:
            return


def _rows(shell: Shell) -> list[Choice[Row]]:
    match, takes = shell.session.match, shell.sitting.takes
    return [
        Choice("Opponent", questions.change_opponent, game.opponent_name(match.opponent)),
        Choice("Game", questions.change_game, match.rules.title),
        Choice("Train", train),
        _if_taken(Choice("Analysis", _analyse), takes(Command.ANALYSE)),
        Choice("Your games", your_games),
        Choice("Progress", _progress),
        Choice("Reset record", _reset),
        Choice("Settings", _settings),
        _if_taken(Choice("Resign", questions.resign), takes(Command.RESIGN)),
        Choice("Quit", _quit),
    ]


def _if_taken(row: Choice[Row], taken: bool) -> Choice[Row]:
    """The detail tells a dimmed row where there is no colour to."""
    return row if taken else row._replace(dimmed=True, detail="not now")


async def _analyse(shell: Shell) -> bool:
    shell.do(Command.ANALYSE)
    return True


async def _quit(shell: Shell) -> bool:
    shell.exit()
    return True


async def _settings(shell: Shell) -> bool:
    profile, chosen = shell.session.profile, 0
    while True:
        now = profile.settings
        other_theme = "light" if shell.palette.theme == "dark" else "dark"
        choices = [
            Choice("Theme", replace(now, theme=other_theme), shell.palette.theme),
            Choice(
                "Animation",
                replace(now, animation=not now.animation),
                "on" if now.animation else "off",
            ),
        ]
        changed = await shell.ask(Choose(shell, "Settings", choices, chosen))
        if changed is None:
            return False
        chosen = [choice.value for choice in choices].index(changed)
        profile.change_settings(changed)
        shell.restyle()


async def _progress(shell: Shell) -> bool:
    profile, first = shell.session.profile, shell.session.match.rules
    await asyncio.to_thread(catch_up, profile)
    standings = [standing(profile, r) for r in sorted(GAMES.values(), key=lambda r: r != first)]
    width = min(58, shell.size.width - 6)
    text = progress_page(standings, daily_streak(profile), width - 2, shell.palette.ascii)
    await shell.ask(Notice(shell, "Progress", [*text, *_record(shell)], width))
    return False


def _record(shell: Shell) -> list[Text]:
    text: list[Text] = []
    narrow = shell.size.width < 64
    for heading, *rows in record.record_table(shell.session.profile.record(), narrow):
        text += [[], [Run(heading, bold=True)], *([Run(row)] for row in rows)]
    return text


async def _reset(shell: Shell) -> bool:
    warning = record.reset_warning(shell.session.profile.record())
    if await shell.ask(Confirm(shell, "Reset the record?", warning, "keep it", "reset it")):
        shell.do(Command.RESET_RECORD)
        await shell.ask(Notice(shell, "Record", _record(shell)[1:], 58))
    return False
