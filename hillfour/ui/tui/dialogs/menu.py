"""The menu, and the small dialogs that it leads to."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from textual.message import Message

from hillfour.core.rules import GAMES, Rules
from hillfour.core.settings import Settings
from hillfour.session.progress import catch_up, daily_streak, standing
from hillfour.ui.render.canvas import Run, Text
from hillfour.ui.render.chart import progress_page
from hillfour.ui.tui import messages
from hillfour.ui.tui.dialogs.dialog import Choice, Choose, Confirm, Notice
from hillfour.ui.tui.dialogs.opponents import choose_opponent
from hillfour.ui.tui.dialogs.past_games import past_games
from hillfour.ui.tui.dialogs.puzzles import choose_lesson, choose_puzzle
from hillfour.ui.tui.shell import Shell
from hillfour.ui.words import game, record

Entry = Callable[[Shell], Awaitable[Message | None]]
"""Returns what to open, or None to stay in the menu."""


async def menu(shell: Shell, past_game: int | None = None) -> None:
    """With `past_game`, it opens in the list of past games, on that line."""
    chosen, onward = 0, None
    if past_game is not None:
        chosen = [entry.value for entry in _entries(shell)].index(past_games)
        onward = await past_games(shell, past_game)
    while onward is None:
        entries = _entries(shell)
        choices = [Choice(entry.label, at, entry.detail) for at, entry in enumerate(entries)]
        picked = await shell.ask(Choose(shell, "Menu", choices, chosen))
        if picked is None:
            return
        chosen, onward = picked, await entries[picked].value(shell)
    shell.post_message(onward)


def _entries(shell: Shell) -> list[Choice[Entry]]:
    match, settings = shell.session.match, shell.session.profile.settings
    theme = replace(settings, theme="light" if shell.palette.theme == "dark" else "dark")
    animation = replace(settings, animation=not settings.animation)
    return [
        Choice("Opponent", partial(_opponent, match.rules), game.opponent_name(match.opponent)),
        Choice("Game", _game, match.rules.title),
        *[Choice[Entry]("Resign", _resign)] * (match.position.discs > 0 and not match.result),
        Choice("Puzzles", choose_puzzle),
        Choice("Past games", past_games),
        Choice("Analysis", partial(_just, messages.AnalyseBoard())),
        Choice("Lessons", choose_lesson),
        Choice("Progress", _progress),
        Choice("Record", _record),
        Choice("Reset record", _reset),
        Choice("Theme", partial(_change, theme), shell.palette.theme),
        Choice("Animation", partial(_change, animation), "on" if settings.animation else "off"),
        Choice("Quit", partial(_just, messages.Quit())),
    ]


async def _just(message: Message, shell: Shell) -> Message:
    return message


async def _resign(shell: Shell) -> Message:
    return messages.OpenGame(shell.session.resign)


async def _change(settings: Settings, shell: Shell) -> None:
    shell.session.profile.change_settings(settings)
    shell.restyle()


async def _game(shell: Shell) -> Message | None:
    choices = [Choice(rules.title, rules) for rules in GAMES.values()]
    chosen = list(GAMES.values()).index(shell.session.match.rules)
    rules = await shell.ask(Choose(shell, "Game", choices, chosen))
    return await _opponent(rules, shell) if rules else None


async def _opponent(rules: Rules, shell: Shell) -> Message | None:
    opponent = await choose_opponent(shell, rules, game.CHANGE)
    if opponent is None:
        return None
    return messages.OpenGame(partial(shell.session.choose_opponent, rules, opponent))


async def _progress(shell: Shell) -> None:
    profile, first = shell.session.profile, shell.session.match.rules
    await asyncio.to_thread(catch_up, profile)
    standings = [standing(profile, r) for r in sorted(GAMES.values(), key=lambda r: r != first)]
    width = min(58, shell.size.width - 6)
    text = progress_page(standings, daily_streak(profile), width - 2, shell.palette.ascii)
    await shell.ask(Notice(shell, "Progress", text, width))


async def _record(shell: Shell) -> None:
    text: list[Text] = []
    for heading, *rows in record.record_table(
        shell.session.profile.record(), shell.size.width < 64
    ):
        text += [[], [Run(heading, bold=True)], *([Run(row)] for row in rows)]
    width = max(len(run.text) for line in text for run in line) + 1
    await shell.ask(Notice(shell, "Record", text[1:], width))


async def _reset(shell: Shell) -> None:
    warning = record.reset_warning(shell.session.profile.record())
    choices = [Choice("No, keep it", False), Choice("Yes, reset it", True)]
    if await shell.ask(Confirm(shell, "Reset the record?", choices, text=warning, width=44)):
        shell.session.reset_record()
        shell.restyle()
        await _record(shell)
