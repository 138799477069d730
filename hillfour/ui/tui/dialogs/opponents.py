"""Choosing an opponent."""

from hillfour.core.rules import Rules
from hillfour.ui.tui.dialogs.dialog import Choice, Choose
from hillfour.ui.tui.shell import Shell
from hillfour.ui.words import game


async def choose_opponent(shell: Shell, rules: Rules, text: str) -> str | None:
    now, rating = shell.session.match.opponent, shell.session.profile.rating(rules)
    choices = [
        Choice(
            game.opponent_name(opponent), opponent, game.opponent_rating(rules, opponent, rating)
        )
        for opponent in rules.opponents
    ]
    chosen = rules.opponents.index(now) if now in rules.opponents else 0
    text = f"{game.your_rating(rating)} {text}"
    return await shell.ask(Choose(shell, rules.title, choices, chosen, text, width=38))
