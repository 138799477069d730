"""A screen with a board on it: the cursor, the falling disc, and every way to drop one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen
from textual.timer import Timer

from hillfour.core.match import Match
from hillfour.core.notation import IllegalMove
from hillfour.ui.render.board import Marks
from hillfour.ui.render.layout import Layout
from hillfour.ui.render.page import Button, Page
from hillfour.ui.render.palette import Palette
from hillfour.ui.tui import keys, messages
from hillfour.ui.tui.board_widget import BoardWidget
from hillfour.ui.tui.lane import Lane
from hillfour.ui.tui.shell import Shell
from hillfour.ui.tui.terminal import internals
from hillfour.ui.words import game
from hillfour.ui.words.text import Tone, Words, words

FALL = 0.03
"""Seconds for a disc to pass one row."""
GLEAM = 0.08
"""Seconds for the flourish to pass one disc of a winning line, which it does twice."""
PACE = 0.3
"""The least time before a reply, so that it is seen to come, and a stray key falls in its turn."""
_CLICKED_REPEATEDLY = ("u", "r", "right", "down")
"""Of the footer's keys. For any other, the second half of a double click is not meant."""


class BoardScreen(Screen[None], inherit_bindings=False):
    AUTO_FOCUS = ""
    KEYS: ClassVar[Sequence[keys.Key]]

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell
        self.board = BoardWidget(self.lay_out, self._palette)
        self.remark = Words()
        """A passing message. The next change to the board clears it."""
        self.aim: int | None = None
        """The column that the player last pointed at; the cursor is the legal one nearest to it."""
        self._lanes: list[Lane] = []
        self._replied_at = 0.0
        self._falling: int | None = None
        self._gleam: int | None = None
        self._next_frame: Timer | None = None

    @property
    def match(self) -> Match:
        raise NotImplementedError

    @property
    def takes_drops(self) -> bool:
        raise NotImplementedError

    def page(self, marks: Marks) -> Page:
        raise NotImplementedError

    def drop(self, column: int) -> None:
        """The player has chosen this legal column."""
        raise NotImplementedError

    @property
    def cursor(self) -> int | None:
        position = self.match.position
        if not self.takes_drops:
            return None
        aim = self.aim or position.rules.centre_first[0]
        return min(position.legal_columns, key=lambda column: abs(column - aim))

    @property
    def copied(self) -> Match:
        return self.match

    def pasted(self, text: str) -> None:
        """Only a screen that asks for text takes any: it is never played as keys."""

    def lane(self) -> Lane:
        """A new lane for searches, which ends with the screen."""
        self._lanes.append(Lane(self.shell))
        return self._lanes[-1]

    def cancel_searches(self) -> None:
        for lane in self._lanes:
            lane.cancel()

    def redraw(self) -> None:
        self.board.redraw()

    def say(self, text: str, tone: Tone = Tone.QUIET) -> None:
        self.remark = words(text, tone)
        self.redraw()

    def board_changed(self, dropped: bool = False, reply: bool = False) -> None:
        """Redraw for a new position. The fall is only drawn: the game has already moved on."""
        self.remark, self._falling, self._gleam = Words(), None, None
        if reply:
            self._replied_at = internals.now()
        if self._next_frame:
            self._next_frame.stop()
        cell = self.match.position.last_cell
        if dropped and cell and self.shell.animated:
            self._fall_to(self.match.rules.heights[cell[0] - 1], self.match.position.moves)
        else:
            self.redraw()

    def compose(self) -> ComposeResult:
        yield self.board

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return keys.allows(self.KEYS, self, action)

    def action_menu(self) -> None:
        self.app.post_message(messages.OpenMenu())

    def action_help(self) -> None:
        self.app.post_message(messages.OpenHelp())

    def action_leave(self) -> None:
        self.app.post_message(messages.OpenGame())

    def action_more(self) -> None:
        self.app.post_message(messages.OpenWords(self.board.cut))

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self.copied.shared)
        self.say(game.copied(self.copied), Tone.PLAIN)

    def action_analyse(self) -> None:
        self.app.post_message(messages.OpenAnalysis(self.match, messages.OpenGame()))

    def action_aim(self, by: int) -> None:
        legal = self.match.position.legal_columns
        self.aim = legal[(legal.index(self.cursor or legal[0]) + by) % len(legal)]
        self.redraw()

    def action_drop(self, column: int | None = None) -> None:
        column = column or self.cursor
        if column is None or not self.takes_drops or self.shell.input_time < self._replied_at:
            return  # a key pressed in the other side's turn is never kept for later
        try:
            self.match.position.play(column)
        except IllegalMove as refusal:
            self.say(str(refusal), Tone.BAD)
        else:
            self.aim = column
            self.drop(column)

    def on_paste(self, event: events.Paste) -> None:
        self.pasted(event.text)

    def on_unmount(self) -> None:
        self.cancel_searches()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        column = self.board.column_at(event)
        if column != self.aim and column in self.match.position.legal_columns:
            self.aim = column
            self.redraw()

    def on_click(self, event: events.Click) -> None:
        if event.button != 1:
            return
        key, twice = self.board.key_at(event), self.shell.double_click
        if key and not (twice and key not in _CLICKED_REPEATEDLY):
            self.app.post_message(events.Key(key, None))
        elif not twice and (column := self.board.column_at(event)):
            self.action_drop(column)

    def _palette(self) -> Palette:
        return self.shell.palette.for_game(self.match.rules)

    def lay_out(self, width: int, height: int) -> Layout:
        page = self.page(Marks(self.cursor, self._falling, self._gleam))
        quiet = page.note or (Words() if page.coach or page.legends else game.free_move(self.match))
        page = replace(page, note=self.remark or quiet)
        columns = f"1-{len(self.match.rules.columns)}"
        buttons = [
            Button(
                columns if row.shown == keys.DROP.shown else row.shown,
                row.label,
                next(iter(row.actions)),
                row.spare,
            )
            for row in self.KEYS
            if row.label and self.offers(row)
        ]
        return Layout(page, buttons, self._palette(), width, height)

    def offers(self, row: keys.Key) -> bool:
        """Whether the footer shows this row."""
        return bool(row.when(self))

    def _fall_to(self, row: int, moves: str) -> None:
        position = self.match.position
        if position.moves != moves or not position.last_cell:
            return
        self._falling = row if row > position.last_cell[1] else None
        if self._falling:
            self._next_frame = self.set_timer(FALL, lambda: self._fall_to(row - 1, moves))
        elif position.outcome and position.outcome.lines:
            self._next_frame = self.set_timer(GLEAM, lambda: self._flourish(0))
        self.redraw()

    def _flourish(self, frame: int) -> None:
        self._gleam = frame % 4 if frame < 8 else None
        if frame < 8:
            self._next_frame = self.set_timer(GLEAM, lambda: self._flourish(frame + 1))
        self.redraw()
