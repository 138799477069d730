"""The menu: the same rows in the same places, whatever is on show."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from hillfour.features.activity import Activity
from hillfour.features.game import opponents as questions
from hillfour.features.games.your_games import Browsing
from hillfour.features.offers import Command
from hillfour.features.progress import record_table as record
from hillfour.features.progress.summary_page import progress, record_lines
from hillfour.features.train.training import Training
from hillfour.ui.display.look import Look
from hillfour.ui.tui.dialogs.dialog import Choice, Choose, Confirm, Notice
from hillfour.ui.tui.dialogs.train import train
from hillfour.ui.tui.dialogs.your_games import your_games
from hillfour.ui.tui.ordered_input import Shell
from hillfour.ui.words import game

Row = Callable[[Shell], Awaitable[bool]]
"""Returns True when the menu is done with, and False to come back to it."""
_LISTS: dict[type[Activity], Row] = {Browsing: your_games, Training: train}


async def menu(shell: Shell) -> None:
    """If a list is the top activity, the menu opens in that list."""
    row = _LISTS.get(type(shell.sitting.top))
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
        Choice("Progress", progress),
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
    profile, look, chosen = shell.session.profile, shell.look, 0

    def switch_animation() -> None:
        profile.settings.change(
            replace(profile.settings.chosen, animation=not profile.settings.chosen.animation)
        )

    while True:
        choices = [
            Choice("Theme", look.switch_theme, look.palette.theme),
            Choice(
                "Animation", switch_animation, "on" if profile.settings.chosen.animation else "off"
            ),
            Choice("Characters", look.switch_unicode, "Unicode" if look.unicode else "ASCII"),
            _pixels(look),
        ]
        switch = await shell.ask(Choose(shell, "Settings", choices, chosen))
        if switch is None:
            return False
        chosen = [choice.value for choice in choices].index(switch)
        if switch == look.switch_pixels:
            await shell.ask_about_pictures()
            if not look.may_have_pixels:
                continue
        switch()
        shell.restyle()


def _pixels(look: Look) -> Choice[Callable[[], None]]:
    if look.may_have_pixels:
        return Choice("Pixels", look.switch_pixels, "on" if look.pixels else "off")
    reason = game.WEZTERM if look.abilities.wezterm else ""
    return Choice("Pixels", look.switch_pixels, "not here", dimmed=True, note=reason)


async def _reset(shell: Shell) -> bool:
    warning = record.reset_warning(shell.session.profile.record.tallies())
    if await shell.ask(Confirm(shell, "Reset the record?", warning, "keep it", "reset it")):
        shell.do(Command.RESET_RECORD)
        await shell.ask(Notice(shell, "Record", record_lines(shell)[1:], 58))
    return False
