"""A page with a board on it: the cursor, the falling disc, and every way to drop one."""

import time
from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.timer import Timer

from hillfour.core.match import Match
from hillfour.core.notation import IllegalMove
from hillfour.ui.render.board import Scene
from hillfour.ui.render.canvas import Run
from hillfour.ui.render.layout import View
from hillfour.ui.tui.board_widget import Stage
from hillfour.ui.tui.shell import Page
from hillfour.ui.tui.terminal.presses import COLUMNS, DROP_KEYS, Press
from hillfour.ui.words import game as phrases

FALL = 0.03
"""Seconds for a disc to pass one row."""
PACE = 0.3
"""The least time before a reply, so that it is seen to come, and a stray key falls in its turn."""
STEPS = {"left": -1, "shift+tab": -1, "right": 1, "tab": 1}


class BoardPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self.stage = Stage(self.view, lambda: self.game.look)
        self.note = Run("")
        """A passing message. The next change to the board clears it."""
        self.aim: int | None = None
        """The column that the player last pointed at; the cursor is the legal one nearest to it."""
        self._replied_at = 0.0
        self._falling: int | None = None
        self._fall_timer: Timer | None = None

    @property
    def match(self) -> Match:
        raise NotImplementedError

    def view(self) -> View:
        raise NotImplementedError

    def commands(self) -> dict[str, Callable[[], object]]:
        """This page's own keys."""
        raise NotImplementedError

    def drop(self, column: int) -> None:
        """The player has chosen this legal column."""
        raise NotImplementedError

    @property
    def takes_drops(self) -> bool:
        return not self.match.position.outcome and not self.match.computer_to_play

    @property
    def cursor(self) -> int | None:
        position = self.match.position
        if not self.takes_drops:
            return None
        aim = self.aim or position.rules.centre_first[0]
        return min(position.legal_columns, key=lambda column: abs(column - aim))

    def scene(self) -> Scene:
        return Scene(self.match, self.cursor, self._falling)

    def shown_note(self, otherwise: str = "") -> Run:
        if self.note.text:
            return self.note
        free = phrases.free_move(self.match)
        return Run(free, "good") if free else Run(otherwise, "soft")

    def compose(self) -> ComposeResult:
        yield self.stage

    def redraw(self) -> None:
        self.stage.redraw()

    def say(self, text: str, ink: str = "text") -> None:
        self.note = Run(text, ink)
        self.redraw()

    def board_changed(self, dropped: bool = False, reply: bool = False) -> None:
        """Redraw for a new position. The fall is only drawn: the game has already moved on."""
        self.note, self._falling = Run(""), None
        if reply:
            self._replied_at = time.monotonic()
        if self._fall_timer:
            self._fall_timer.stop()
        cell = self.match.position.last_cell
        if dropped and cell and self.game.animated:
            self._fall_to(self.match.rules.heights[cell[0] - 1], self.match.position.moves)
        else:
            self.redraw()

    def press(self, press: Press) -> None:
        from hillfour.ui.tui import menu

        commands = {
            **dict.fromkeys(("m", "escape"), lambda: menu.main_menu(self.game)),
            "?": lambda: menu.show_help(self),
            **self.commands(),
        }
        if press.key in commands:
            commands[press.key]()
        elif press.key in STEPS and self.cursor:
            legal = self.match.position.legal_columns
            self.aim = legal[(legal.index(self.cursor) + STEPS[press.key]) % len(legal)]
            self.redraw()
        elif press.key in DROP_KEYS:
            self._try(COLUMNS.get(press.key, self.cursor), press.time)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        column = self._column_at(event)
        if column != self.aim and column in self.match.position.legal_columns:
            self.aim = column
            self.redraw()

    def on_click(self, event: events.Click) -> None:
        second = self.game.presses.is_second_click(*event.screen_offset, event.time)
        if event.button != 1 or self.app.screen is not self or not self.stage.picture:
            return
        key = self.stage.picture.key_at(*event.screen_offset - self.stage.origin)
        if key and not (second and key in DROP_KEYS):
            self.app.post_message(events.Key(key, None))
        elif not second:
            self._try(self._column_at(event), event.time)

    def _column_at(self, event: events.MouseEvent) -> int | None:
        picture = self.stage.picture
        x, y = event.screen_offset - self.stage.origin
        return picture.board.column_at(x, y) if picture else None

    def _try(self, column: int | None, asked_at: float) -> None:
        if column is None or not self.takes_drops or asked_at < self._replied_at:
            return  # a key pressed in the other side's turn is never kept for later
        try:
            self.match.position.play(column)
        except IllegalMove as refusal:
            self.say(str(refusal), "bad")
        else:
            self.aim = column
            self.drop(column)

    def _fall_to(self, row: int, moves: str) -> None:
        position = self.match.position
        if position.moves != moves or not position.last_cell:
            return
        self._falling = row if row > position.last_cell[1] else None
        if self._falling:
            self._fall_timer = self.set_timer(FALL, lambda: self._fall_to(row - 1, moves))
        self.redraw()
