"""What the full screen asks before it gives a command. Each returns whether it gave one."""

from hillfour.core.notation import IllegalMove
from hillfour.core.rules import GAMES, Rules
from hillfour.core.study import LONGEST_NOTE
from hillfour.features.games import descriptions as studies
from hillfour.features.offers import Command
from hillfour.features.review.looking_back import Analysing
from hillfour.ui.tui.dialogs.dialog import Choice, Choose, Confirm
from hillfour.ui.tui.dialogs.prompt import Prompt
from hillfour.ui.tui.ordered_input import Shell
from hillfour.ui.words import game, remarks


async def change_opponent(shell: Shell, rules: Rules | None = None) -> bool:
    rules = rules or shell.session.match.rules
    opponent = await _opponent(shell, rules, game.CHANGE)
    if opponent:
        shell.do(Command.CHOOSE_OPPONENT, rules, opponent)
    return opponent is not None


async def change_game(shell: Shell) -> bool:
    choices = [Choice(rules.title, rules) for rules in GAMES.values()]
    chosen = list(GAMES.values()).index(shell.session.match.rules)
    rules = await shell.ask(Choose(shell, "Game", choices, chosen))
    return rules is not None and await change_opponent(shell, rules)


async def resign(shell: Shell) -> bool:
    cost = game.resigning(shell.session)
    agreed = await shell.ask(Confirm(shell, "Resign?", cost, "play on", "resign"))
    if agreed:
        shell.do(Command.RESIGN)
    return bool(agreed)


async def _play_on(shell: Shell) -> bool:
    opponent = await _opponent(shell, shell.sitting.top.match.rules, game.PLAY_ON)
    if opponent:
        shell.do(Command.PLAY_ON, opponent)
    return opponent is not None


async def _open(shell: Shell) -> bool:
    """Text that is refused is given back with the reason, to be corrected."""
    above, typed = game.FORMS, ""
    while text := await shell.ask(Prompt(shell, "Open a game", above, typed, takes_pictures=True)):
        shell.do(Command.OPEN, text)
        if not isinstance(shell.sitting.remark, IllegalMove):
            return True
        above, typed = f"{remarks.remark(shell.sitting.remark)}.", text
    return False


async def _note(shell: Shell) -> bool:
    board = shell.sitting.top
    assert isinstance(board, Analysing)
    title = f"Note on disc {board.analysis.present}"
    note = await short_text(shell, title, studies.NOTE, board.analysis.note, LONGEST_NOTE)
    if note is not None:
        shell.do(Command.NOTE, note)
    return note is not None


async def short_text(shell: Shell, title: str, rule: str, text: str, longest: int) -> str | None:
    """Text that is too long is given back to be shortened, so that none of it is lost."""
    answer = await shell.ask(Prompt(shell, title, rule, text))
    while answer is not None and len(answer := answer.strip(" \n")) > longest:
        answer = await shell.ask(Prompt(shell, title, f"That is {len(answer)}. {rule}", answer))
    return answer


async def _opponent(shell: Shell, rules: Rules, text: str) -> str | None:
    now, rating = shell.session.match.opponent, shell.session.profile.record.rating(rules)
    choices = [
        Choice(game.opponent_name(one), one, game.opponent_rating(rules, one, rating))
        for one in rules.opponents
    ]
    chosen = rules.opponents.index(now) if now in rules.opponents else 0
    text = f"{game.your_rating(rating)} {text}"
    return await shell.ask(Choose(shell, rules.title, choices, chosen, text, width=38))


QUESTIONS = {Command.PLAY_ON: _play_on, Command.OPEN: _open, Command.NOTE: _note}
