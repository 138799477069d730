"""Setting up a position."""

from dataclasses import replace

from textual import events

from hillfour.core.match import Match
from hillfour.core.notation import IllegalMove
from hillfour.session.setup.board import Setup
from hillfour.ui.render.board import Marks
from hillfour.ui.render.canvas import Run
from hillfour.ui.render.page import Page
from hillfour.ui.tui import messages
from hillfour.ui.tui.keys import COLUMNS, MORE, QUIT, Key, bindings, key
from hillfour.ui.tui.screens.board import BoardScreen
from hillfour.ui.tui.shell import Shell
from hillfour.ui.words import analysis as says
from hillfour.ui.words.text import Tone


class SetupScreen(BoardScreen):
    KEYS = (
        Key("1-9", {"space": "drop", **COLUMNS}, "place", "place a disc; or click", spare=2),
        Key("← →", {"left": "aim(-1)", "right": "aim(1)"}, help="aim, then Space"),
        key("tab", "other_colour", "colour", "the other colour"),
        Key("u", {"u": "lift", "backspace": "lift"}, "lift", "lift the aimed disc", spare=3),
        key("x", "clear", "clear", "clear the board", spare=4),
        key("o", "other_opener", "opener", "who opened, if even", spare=6),
        key("g", "other_game", "game", "the other game", spare=7),
        key("enter", "find", "done", "find the order of moves"),
        MORE,
        key("?", "help", "help", spare=1),
        key("escape", "leave", "back", "back"),
        QUIT._replace(label=""),
    )
    BINDINGS = bindings(KEYS)

    def __init__(self, shell: Shell, setup: Setup, back: messages.OpenAnalysis, find: bool) -> None:
        super().__init__(shell)
        self.setup, self._back, self._find_at_once = setup, back, find
        self._finder = self.lane()

    @property
    def match(self) -> Match:
        return self.setup.match

    @property
    def takes_drops(self) -> bool:
        return True

    @property
    def cursor(self) -> int:
        """A full column can be aimed at too, to lift its disc."""
        return min(self.aim or self.setup.rules.centre_first[0], len(self.setup.rules.columns))

    def page(self, marks: Marks) -> Page:
        setup = self.setup
        return Page(
            setup.rules.title,
            [Run("Set up", bold=True)],
            self.match,
            replace(marks, placing=setup.colour),
            says.setup_status(setup),
            coach=says.setup_comment(setup),
            steps=(),
        )

    def on_mount(self) -> None:
        if self._find_at_once:
            self.action_find()

    def on_click(self, event: events.Click) -> None:
        cell = self.board.cell_at(event)
        if event.button == 1 and cell in self.setup.discs and not self.setup.games:
            event.prevent_default()
            self.setup.flip(cell)
            self._changed()

    def action_drop(self, column: int | None = None) -> None:
        if game := self.setup.games.get(column or self.cursor):
            self._open(game)
        elif not self.setup.games:
            super().action_drop(column)

    def drop(self, column: int) -> None:
        self.setup.place(column)
        self._changed()

    def action_aim(self, by: int) -> None:
        self.aim = (self.cursor - 1 + by) % len(self.setup.rules.columns) + 1
        self.redraw()

    def action_other_colour(self) -> None:
        self.setup.colour = 1 - self.setup.colour
        self.redraw()

    def action_lift(self) -> None:
        self.setup.lift(self.cursor)
        self._changed()

    def action_clear(self) -> None:
        self.setup.clear()
        self._changed()

    def action_other_opener(self) -> None:
        self.setup.other_opener()
        self._changed()

    def action_other_game(self) -> None:
        self.setup.other_game()
        self._changed()

    def action_find(self) -> None:
        self._finder.start(self.setup.find_order(), self._found)

    def action_leave(self) -> None:
        self.app.post_message(self._back)

    def pasted(self, text: str) -> None:
        try:
            self.setup.paste(text)
        except IllegalMove as refusal:
            self.say(says.refusal(refusal), Tone.BAD)
        else:
            self._changed()
            self.action_find()

    def _changed(self) -> None:
        self._finder.cancel()
        self.board_changed()

    def _found(self) -> None:
        games = list(self.setup.games.values())
        self._open(games[0]) if len(games) == 1 else self.board_changed()

    def _open(self, game: Match) -> None:
        self.app.post_message(messages.OpenAnalysis(game, self._back.back))
