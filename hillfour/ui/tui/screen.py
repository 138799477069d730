"""The one screen and its one widget. They draw the top board, and turn input into presses."""

from collections.abc import Callable, Sequence

from rich.segment import Segment
from textual import events
from textual.app import ComposeResult
from textual.events import MouseEvent
from textual.geometry import Offset, Region
from textual.screen import Screen
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from hillfour.core.rules import Cell
from hillfour.page.sentences import HOW_TO_SELECT
from hillfour.page.text import Words
from hillfour.stack.activity import Activity
from hillfour.stack.offers import Action
from hillfour.ui.display.view import View
from hillfour.ui.tui import keys
from hillfour.ui.tui.ordered_input import OrderedInput

FALL = 0.03
"""Seconds for a disc to pass one row."""
GLEAM = 0.08
"""Seconds for the flourish to pass one disc of a winning line, which it does twice."""
SHORTEST_DRAG = 4
"""In characters. A hand may slip less than that during a click."""
_CLICKED_REPEATEDLY = ("u", "r", "right", "down")
"""The footer's keys that may be clicked twice. On any other, a second click is not meant."""


class BoardWidget(Widget):
    ALLOW_SELECT = False

    def __init__(self, view: View) -> None:
        super().__init__()
        self._view = view
        self.frame = view.frame(0, 0)

    def column_at(self, event: MouseEvent) -> int | None:
        layout = self.frame.layout
        return layout.grid.column_at(*self._place(event)) if layout else None

    def cell_at(self, event: MouseEvent) -> Cell | None:
        layout = self.frame.layout
        return layout.grid.cell_at(*self._place(event)) if layout else None

    def disc_at(self, event: MouseEvent) -> int | None:
        layout = self.frame.layout
        return layout.disc_at(*self._place(event)) if layout else None

    def key_at(self, event: MouseEvent) -> str | None:
        layout = self.frame.layout
        return layout.key_at(*self._place(event)) if layout else None

    @property
    def cut(self) -> Sequence[Words]:
        """The coach's words, if they did not all fit."""
        layout = self.frame.layout
        return layout.said if layout and layout.cut else ()

    def redraw(self) -> None:
        """Repaint the rows that have changed."""
        before = self.frame
        stale = self._is_stale
        self.frame = self._view.frame(*self.size)
        if stale:
            self.refresh()
            return
        if before.pictures != self.frame.pictures:  # they follow whatever text is repainted
            self.refresh(Region(0, 0, 1, 1))
        for y in range(self.size.height):
            if before.row(y) != self.frame.row(y):
                self.refresh(Region(0, y, self.size.width, 1))

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._is_stale:
            if self.frame.layout:
                self.refresh()  # Textual has kept that frame's lines
            self.frame = self._view.frame(*self.size)
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        return Strip([Segment(*run) for run in self.frame.styled_row(y)], self.frame.width)

    @property
    def _is_stale(self) -> bool:
        frame = self.frame
        return (frame.width, frame.height) != self.size or frame.palette != self._view.palette

    def _place(self, event: MouseEvent) -> Offset:
        return event.screen_offset - self.frame.origin


class BoardScreen(Screen[None], inherit_bindings=False):
    AUTO_FOCUS = ""
    BINDINGS = keys.BINDINGS

    def __init__(
        self, app: OrderedInput, press: Callable[[str], None], do: Callable[[Action, bool], None]
    ) -> None:
        """`do` is also told whether a disc that the action drops is to be seen falling."""
        super().__init__()
        self._window = app
        self._press = press
        self._do = do
        self._view = app.view
        self._stack = app.stack
        self._shown_board = app.stack.board
        self._shown_moves = app.stack.board.match.position.moves
        self.board = BoardWidget(app.view)
        self._next_frame: Timer | None = None
        self._last_click: tuple[Offset, Activity] | None = None
        self._last_key_clicked: str | None = None
        self._pressed_at = 0
        """How far across the window the mouse's button last went down."""

    def redraw(self) -> None:
        self.board.redraw()

    def show_the_board(self, may_fall: bool) -> None:
        """A disc's fall is only drawn: the game has already moved on."""
        board = self._stack.board
        position = board.match.position
        is_the_same_board = board is self._shown_board
        has_not_moved = is_the_same_board and position.moves == self._shown_moves
        has_one_more = is_the_same_board and position.moves[:-1] == self._shown_moves
        self._shown_board = board
        self._shown_moves = position.moves
        if has_not_moved:
            self.redraw()
            return
        self._view.falling = None
        self._view.gleam = None
        if self._next_frame:
            self._next_frame.stop()
        if may_fall and has_one_more and position.last_column and self._window.animated:
            self._fall_to(position.rules.heights[position.last_column - 1])
        else:
            self.redraw()

    def compose(self) -> ComposeResult:
        yield self.board

    def action_press(self, name: str) -> None:
        self._press(name)

    def on_paste(self, event: events.Paste) -> None:
        self._do(lambda: self._stack.paste(event.text), True)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        column = self.board.column_at(event)
        activity = self._stack.board
        if column != activity.aim and column in activity.match.position.legal_columns:
            activity.aim = column
            self.redraw()

    def on_mouse_scroll_down(self) -> None:
        self._press("wheel_down")

    def on_mouse_scroll_up(self) -> None:
        self._press("wheel_up")

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._pressed_at = event.screen_x

    def on_click(self, event: events.Click) -> None:
        activity = self._stack.board
        twice = self._window.double_click
        cell = self.board.cell_at(event)
        if key := self._key_clicked(event):
            if not twice or key in _CLICKED_REPEATEDLY:
                self._press(key)
        elif disc := self.board.disc_at(event):
            self._do(lambda: activity.go_to_disc(disc), False)
        elif cell and (action := activity.clicking(cell)):
            self._do(action, False)
        elif cell and not twice:
            self._press(str(cell[0]))
        elif abs(event.screen_x - self._pressed_at) >= SHORTEST_DRAG:
            self._do(self._help_to_select, False)

    def _key_clicked(self, event: events.Click) -> str | None:
        """The footer can shift under a pointer at rest, so a repeated click keeps its key."""
        click = event.screen_offset, self._stack.board
        if click != self._last_click or self._last_key_clicked not in _CLICKED_REPEATEDLY:
            self._last_key_clicked = self.board.key_at(event)
        self._last_click = click
        return self._last_key_clicked

    def _help_to_select(self) -> None:
        """On a board with a line to send, that line is what the player was reaching for."""
        if self._stack.board.can_be_sent:
            self._stack.board.copy()
        else:
            self._stack.answer(HOW_TO_SELECT)

    def _fall_to(self, row: int) -> None:
        position = self._stack.board.match.position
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
