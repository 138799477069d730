"""The one screen with a board on it. It draws the top activity, and turns input into presses."""

from collections.abc import Callable
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.timer import Timer

from hillfour.features.activity import Activity
from hillfour.features.offers import Command
from hillfour.ui.pages import keys
from hillfour.ui.tui.board_widget import BoardWidget
from hillfour.ui.tui.ordered_input import Shell
from hillfour.ui.words.text import Words

FALL = 0.03
"""Seconds for a disc to pass one row."""
GLEAM = 0.08
"""Seconds for the flourish to pass one disc of a winning line, which it does twice."""
_CLICKED_REPEATEDLY = ("u", "r", "right", "down")
"""Of the footer's keys. For any other, the second half of a double click is not meant."""
_NAMES = {name for key in keys.KEYS.values() for name in key.presses}


class BoardScreen(Screen[None], inherit_bindings=False):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(typed, f"press({name!r})", priority=True)
        for name in _NAMES
        for typed in {name, name.upper() if len(name) == 1 else name}
    ]

    def __init__(self, shell: Shell, press: Callable[[str], None]) -> None:
        super().__init__()
        self.shell, self._press = shell, press
        self._view = shell.view
        self.board = BoardWidget(shell.view)
        self._next_frame: Timer | None = None

    @property
    def activity(self) -> Activity:
        return self.shell.sitting.on_the_board

    def redraw(self) -> None:
        self.board.redraw()

    def say(self, remark: Words) -> None:
        self._view.remark = remark
        self.redraw()

    def position_changed(self, dropped: bool) -> None:
        """The fall is only drawn: the game has already moved on."""
        self._view.falling = self._view.gleam = None
        if self._next_frame:
            self._next_frame.stop()
        position = self.activity.match.position
        if dropped and position.last_column and self.shell.animated:
            self._fall_to(position.rules.heights[position.last_column - 1])
        else:
            self.redraw()

    def compose(self) -> ComposeResult:
        yield self.board

    def action_press(self, name: str) -> None:
        self._press(name)

    def on_paste(self, event: events.Paste) -> None:
        self.shell.do(Command.PASTE, event.text)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        column, activity = self.board.column_at(event), self.activity
        if column != activity.aim and column in activity.match.position.legal_columns:
            activity.aim = column
            self.redraw()

    def on_mouse_scroll_down(self) -> None:
        self.shell.do(Command.STEP, 1)

    def on_mouse_scroll_up(self) -> None:
        self.shell.do(Command.STEP, -1)

    def on_click(self, event: events.Click) -> None:
        key, cell, twice = (
            self.board.key_at(event),
            self.board.cell_at(event),
            self.shell.double_click,
        )
        position = self.activity.match.position
        on_a_disc = cell and cell in position.rules.cells and position.owner(cell)
        if key:
            if not twice or key in _CLICKED_REPEATEDLY:
                self._press(key)
        elif disc := self.board.disc_at(event):
            self.shell.do(Command.GO_TO, disc - 1)
        elif on_a_disc and self.shell.sitting.takes(Command.FLIP):
            self.shell.do(Command.FLIP, cell)
        elif cell and not twice:
            self._press(str(cell[0]))

    def _fall_to(self, row: int) -> None:
        position = self.activity.match.position
        self._view.falling = row if position.last_cell and row > position.last_cell[1] else None
        if self._view.falling:
            self._next_frame = self.set_timer(FALL, lambda: self._fall_to(row - 1))
        elif position.outcome and position.outcome.lines:
            self._next_frame = self.set_timer(GLEAM, lambda: self._flourish(0))
        self.redraw()

    def _flourish(self, frame: int) -> None:
        self._view.gleam = frame % 4 if frame < 8 else None
        if frame < 8:
            self._next_frame = self.set_timer(GLEAM, lambda: self._flourish(frame + 1))
        self.redraw()
