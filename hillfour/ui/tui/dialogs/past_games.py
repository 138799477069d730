"""The list of past games."""

from itertools import islice

from textual.message import Message

from hillfour.core.record import PastGame
from hillfour.ui.render.canvas import Run
from hillfour.ui.tui import messages
from hillfour.ui.tui.dialogs.dialog import BACK, Choice, Choose, Notice
from hillfour.ui.tui.keys import QUIT, Key, bindings, key
from hillfour.ui.tui.shell import Shell
from hillfour.ui.words import record

SHOWN = 100
TITLE = "Past games"


class GameList(Choose[int]):
    """Returns a game's place in the whole list. One that is not on this page turns the page."""

    KEYS = (
        Choose.KEYS[0]._replace(label=""),
        Key("Enter", {"space": "pick"}, "review", when=lambda s: s.chosen in s.games),
        key("c", "copy", "copy", when=lambda s: s.chosen in s.games),
        BACK,
        QUIT._replace(label=""),
    )
    BINDINGS = bindings(KEYS)

    def __init__(self, shell: Shell, games: list[PastGame], at: int) -> None:
        first, narrow = at - at % SHOWN, shell.size.width < 64
        self.games = dict(enumerate(games[first : first + SHOWN], first))
        choices = [Choice(record.past_game(game, narrow), n) for n, game in self.games.items()]
        choices += [Choice("Older games", first + SHOWN)] * (len(games) > first + SHOWN)
        choices += [Choice("Newer games", first - SHOWN)] * (first > 0)
        super().__init__(shell, TITLE, choices, at - first, width=58)

    def action_copy(self) -> None:
        moves = self.games[self.chosen].match.position.moves
        self.app.copy_to_clipboard(moves)
        self.app.notify(f"Copied {moves}", markup=False)


async def past_games(shell: Shell, at: int = 0) -> Message | None:
    unread = shell.session.profile.past_games()
    games: list[PastGame] = []
    while True:
        games += islice(unread, max(0, at - at % SHOWN + SHOWN + 1 - len(games)))
        if not games:
            await shell.ask(Notice(shell, TITLE, [[Run(record.NO_GAMES)]], 58))
            return None
        dialog = GameList(shell, games, min(at, len(games) - 1))
        picked = await shell.ask(dialog)
        if picked is None:
            return None
        if picked in dialog.games:
            return messages.OpenReview(games[picked].match, messages.OpenPastGames(picked))
        at = picked
