"""The list of games: those that wait to be resumed, then the past ones."""

from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from textual.message import Message

from hillfour.core.record import DatedGame
from hillfour.ui.render.canvas import Run
from hillfour.ui.tui import messages
from hillfour.ui.tui.dialogs.dialog import BACK, Choice, Choose, Notice
from hillfour.ui.tui.keys import QUIT, Key, bindings, key
from hillfour.ui.tui.shell import Shell
from hillfour.ui.words import record
from hillfour.ui.words.game import copied

SHOWN = 100
TITLE = "Past games"


class Picked(NamedTuple):
    at: int
    """A place in the whole list. One that is not on the page shown turns the page."""
    discard: bool = False


class GameList(Choose[Picked]):
    KEYS = (
        Choose.KEYS[0]._replace(label=""),
        Key("Enter", {"space": "pick"}, "review", when=lambda s: s.game and not s.waits, spare=1),
        Key("Enter", {"space": "pick"}, "resume", when=lambda s: s.waits),
        Key("x", {"x": "discard", "delete": "discard"}, "discard", when=lambda s: s.waits),
        key("c", "copy", "copy", when=lambda s: s.game, spare=3),
        BACK._replace(spare=2),
        QUIT._replace(label=""),
    )
    BINDINGS = bindings(KEYS)

    def __init__(self, shell: Shell, games: list[DatedGame], at: int) -> None:
        first, narrow = at - at % SHOWN, shell.size.width < 66
        self.games = dict(enumerate(games[first : first + SHOWN], first))
        choices, heading = [], ""
        for number, game in self.games.items():
            above, heading = heading, record.PAST if game.match.result else record.WAITING
            shown = heading if heading != above and not games[0].match.result else ""
            choices.append(Choice(record.game_line(game, narrow), Picked(number), heading=shown))
        choices += [Choice("Older games", Picked(first + SHOWN))] * (len(games) > first + SHOWN)
        choices += [Choice("Newer games", Picked(first - SHOWN))] * (first > 0)
        super().__init__(shell, TITLE, choices, at - first, width=60)

    @property
    def game(self) -> DatedGame | None:
        return self.games.get(self.chosen.at)

    @property
    def waits(self) -> bool:
        return self.game is not None and not self.game.match.result

    def action_discard(self) -> None:
        self.action_answer(self.chosen._replace(discard=True))

    def action_copy(self) -> None:
        match = self.games[self.chosen.at].match
        self.app.copy_to_clipboard(match.shared)
        self.app.notify(copied(match), markup=False)


async def past_games(shell: Shell, at: int = 0) -> Message | None:
    session = shell.session
    unread = chain(session.waiting(), session.profile.past_games())
    games: list[DatedGame] = []
    while True:
        games += islice(unread, max(0, at - at % SHOWN + SHOWN + 1 - len(games)))
        if not games:
            await shell.ask(Notice(shell, TITLE, [[Run(record.NO_GAMES)]], 58))
            return None
        dialog = GameList(shell, games, min(at, len(games) - 1))
        picked = await shell.ask(dialog)
        if picked is None:
            return None
        at = picked.at
        if picked.discard:
            session.discard(games.pop(at).match)
        elif at in dialog.games and games[at].match.result:
            return messages.OpenAnalysis(games[at].match, messages.OpenPastGames(at), review=True)
        elif at in dialog.games:
            return messages.OpenGame(partial(session.resume, games[at].match))
