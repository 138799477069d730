"""The game in play."""

import time
from collections.abc import Callable, Iterator

from hillfour.ai.limit import THINKING_TIME, Limit
from hillfour.core.match import Match
from hillfour.ui import phrases
from hillfour.ui.board_page import PACE, BoardPage
from hillfour.ui.canvas import Run, Text
from hillfour.ui.look import DISCS
from hillfour.ui.picture import Key, View


class PlayPage(BoardPage):
    def __init__(self) -> None:
        super().__init__()
        self._computer = self.game.background()

    @property
    def match(self) -> Match:
        return self.game.session.match

    def on_mount(self) -> None:
        self.call_after_refresh(self._opened)

    def view(self) -> View:
        match = self.match
        status = phrases.status(match)
        keys = [
            Key(f"1-{len(match.rules.columns)}", "drop", "enter", spare=True),
            Key("u", "undo"),
            Key("r", "redo", spare=True),
            Key("n", "new"),
            Key("m", "menu"),
            Key("?", "help"),
            Key("q", "quit"),
        ]
        if match.position.outcome:
            status += " · n for a new game"
        return View(
            match.rules.title, [self._score()], self.scene(), status, self.shown_note(), keys
        )

    def commands(self) -> dict[str, Callable[[], object]]:
        session = self.game.session
        return {
            "u": lambda: self.changed() if session.undo() else self.say("Nothing to undo", "soft"),
            "r": lambda: self.changed() if session.redo() else self.say("Nothing to redo", "soft"),
            "n": self._new_game,
        }

    def drop(self, column: int) -> None:
        self.game.session.play(column)
        self.changed(dropped=True)

    def changed(self, dropped: bool = False, reply: bool = False) -> None:
        """The session's match is not as it was: forget any search, and start the one now due."""
        self._computer.cancel()
        self.board_changed(dropped, reply)
        if self.match.computer_to_play:
            self._think()

    def _opened(self) -> None:
        self.game.session.opened()
        if self.match.computer_to_play:
            self._think()

    def _new_game(self) -> None:
        self.game.session.new_game()
        self.aim = None
        self.changed()

    def _think(self) -> None:
        session, position, level = self.game.session, self.match.position, self.match.opponent
        due = time.monotonic() + PACE

        def search(limit: Limit) -> Iterator[int]:
            column = session.computer_move(position, level, limit)
            limit.rest(due - time.monotonic())
            yield column

        def reply(column: int) -> None:
            session.play(column)
            self.changed(dropped=True, reply=True)

        self._computer.start(search, reply, Limit(THINKING_TIME))

    def _score(self) -> Text:
        mine, theirs, draws = phrases.score(self.match, self.game.session.tally)
        first, second = self.match.rules.colours
        return [
            Run(f"{DISCS[0]} {mine}", first, bold=True),
            Run(" – ", "soft"),
            Run(f"{theirs} {DISCS[1]}", second, bold=True),
            Run(f"  {draws}" if draws else "", "soft"),
        ]
