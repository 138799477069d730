"""Choosing an opponent."""

from hillfour.core.rules import Rules
from hillfour.ui.tui.dialogs.dialog import Choice, Choose
from hillfour.ui.tui.shell import Shell
from hillfour.ui.words import game


async def choose_opponent(shell: Shell, rules: Rules, text: str) -> str | None:
    now = shell.session.match.opponent
    choices = [Choice(game.opponent_name(o), o, game.OPPONENTS[o]) for o in rules.opponents]
    chosen = rules.opponents.index(now) if now in rules.opponents else 0
    return await shell.ask(Choose(shell, rules.title, choices, chosen, text, width=38))
