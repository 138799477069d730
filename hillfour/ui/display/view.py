"""Lays out the activity that is on the board, to fill a window."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple

from rich.style import Style

from hillfour.features import joins
from hillfour.page.sentences import TOO_SMALL, free_move
from hillfour.page.text import Run
from hillfour.stack.activity import Stack
from hillfour.stack.offers import COLUMNS, Key, Offer
from hillfour.ui.display.look import Look
from hillfour.ui.render.buttons import Button
from hillfour.ui.render.canvas import BLANK, Canvas, Dot
from hillfour.ui.render.dimmed import dimmed
from hillfour.ui.render.last_board import LastBoard
from hillfour.ui.render.layout import SMALLEST, Layout
from hillfour.ui.render.palette import Palette

if TYPE_CHECKING:
    from hillfour.ui.render.pixels.painter import Picture

# The keys that the full screen has on every board.
COPY = Key("c", "copy", "copy the moves", 1)
MORE = Key("w")
MENU = Key("m escape", "menu", "menu")
HELP = Key("?", "help")
QUIT = Key("q", "quit", "quit, keeping the game")


class Frame(NamedTuple):
    """One picture of the whole window. The canvas is in its middle."""

    width: int
    height: int
    palette: Palette
    canvas: Canvas
    layout: Layout | None
    """None if the window is too small for one."""
    pictures: Sequence["Picture"] = ()

    @property
    def origin(self) -> tuple[int, int]:
        return (self.width - self.canvas.width) // 2, (self.height - self.canvas.height) // 2

    def row(self, y: int) -> list[Dot]:
        left, top = self.origin
        drawn = self.canvas.rows[y - top] if 0 <= y - top < self.canvas.height else []
        return [BLANK] * left + drawn + [BLANK] * (self.width - left - len(drawn))

    def styled_row(self, y: int) -> Iterator[tuple[str, Style]]:
        for (ink, paper, bold), dots in groupby(self.row(y), itemgetter(1, 2, 3)):
            text = "".join([dot.char for dot in dots])
            yield text, _style(self.palette, *self.palette.legible(text, ink, paper), bold)


class View:
    def __init__(self, stack: Stack, look: Look | None = None) -> None:
        self.stack = stack
        self.look = look or Look(stack.profile)
        self.falling: int | None = None
        self.gleam: int | None = None
        self._last_board = LastBoard()

    @property
    def palette(self) -> Palette:
        return self.look.palette.for_game(self.stack.board.match.rules)

    def frame(self, width: int, height: int) -> Frame:
        if width >= SMALLEST.width and height >= SMALLEST.height:
            layout = self.lay_out(width, height)
            frame = Frame(width, height, self.palette, layout.canvas, layout, layout.pictures)
            return frame if self.stack.top is self.stack.board else _behind_a_box(frame, layout)
        lines = textwrap.wrap(TOO_SMALL, max(width, 1))[:height]
        canvas = Canvas(width, len(lines))
        for y, line in enumerate(lines):
            canvas.centre(y, Run(line))
        return Frame(width, height, self.palette, canvas, None)

    def offers(self) -> list[Offer]:
        """Those of the board on show."""
        return joins.offers(self.stack.board)

    def lay_out(self, width: int, height: int) -> Layout:
        board = self.stack.board
        page = board.page()
        if self.falling is not None or self.gleam is not None:
            page = replace(page, marks=replace(page.marks, falling=self.falling, gleam=self.gleam))
        if self.stack.remark:
            page = replace(page, note=self.stack.remark)
        elif not (page.note or page.coach or page.legends):
            page = replace(page, note=free_move(board.match))
        return Layout(page, self._footer(), self.palette, width, height, self._last_board)

    def _footer(self) -> list[Button]:
        board = self.stack.board
        own = [MENU, HELP, QUIT]
        if board is not self.stack.game:  # these give way to the activity's own keys
            own = [
                MENU._replace(leave_out_order=12),
                HELP._replace(leave_out_order=3),
                QUIT._replace(leave_out_order=11),
            ]
        if board.can_be_sent:
            own.insert(0, COPY)
        every = buttons(self.offers()) + [_button(key) for key in own]
        columns = f"1-{len(board.match.rules.columns)}"
        return [one._replace(shown=columns) if one.shown == COLUMNS else one for one in every]


def _behind_a_box(frame: Frame, layout: Layout) -> Frame:
    frame = frame._replace(canvas=dimmed(frame.canvas, frame.palette))
    if not frame.pictures:
        return frame
    from hillfour.ui.render.pixels.painter import shade  # only a terminal with pixels loads it

    return frame._replace(pictures=[*frame.pictures, shade(layout.grid, frame.palette)])


def buttons(offers: Iterable[Offer]) -> list[Button]:
    """A key that would do nothing now has none."""
    return [_button(offer.key) for offer in offers if offer.key.label and offer.now]


def _button(key: Key) -> Button:
    return Button(key.shown, key.label, key.first, key.leave_out_order)


@cache
def _style(palette: Palette, ink: str, paper: str, bold: bool) -> Style:
    inks = palette.inks
    if not palette.colours:  # no colour is no background either
        return Style(bold=bold or None, reverse=inks[paper] != inks["sky"] or None)
    if palette.colours == 16 and inks[ink] == "#000000":
        bold = False  # there bold black is grey
    return Style(color=inks[ink], bgcolor=inks[paper], bold=bold or None)
