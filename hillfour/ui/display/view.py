"""Lays out the activity that is on the board, to fill a window."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple

from rich.style import Style

from hillfour.features.anywhere import Sitting
from hillfour.ui.display.look import Look
from hillfour.ui.pages import keys
from hillfour.ui.pages.choose import page_of
from hillfour.ui.render.canvas import BLANK, Canvas, Dot, Run
from hillfour.ui.render.last_board import LastBoard
from hillfour.ui.render.layout import SMALLEST, Layout
from hillfour.ui.render.page import Marks
from hillfour.ui.render.palette import Palette
from hillfour.ui.words.game import TOO_SMALL
from hillfour.ui.words.text import Words

if TYPE_CHECKING:
    from hillfour.ui.render.pixels.painter import Picture


class Frame(NamedTuple):
    """One picture of the whole window. The canvas is in its middle."""

    width: int
    height: int
    palette: Palette
    canvas: Canvas
    layout: Layout | None
    """None if the window is too small for one."""

    @property
    def origin(self) -> tuple[int, int]:
        return (self.width - self.canvas.width) // 2, (self.height - self.canvas.height) // 2

    @property
    def pictures(self) -> Sequence["Picture"]:
        return self.layout.pictures if self.layout else ()

    def row(self, y: int) -> list[Dot]:
        left, top = self.origin
        drawn = self.canvas.rows[y - top] if 0 <= y - top < self.canvas.height else []
        return [BLANK] * left + drawn + [BLANK] * (self.width - left - len(drawn))

    def styled_row(self, y: int) -> Iterator[tuple[str, Style]]:
        for inks, dots in groupby(self.row(y), itemgetter(1, 2, 3)):
            text = "".join([dot.char for dot in dots])
            yield text, _style(self.palette, *inks)


class View:
    def __init__(self, sitting: Sitting, look: Look | None = None) -> None:
        self.sitting = sitting
        self.look = look or Look(sitting.session.profile)
        self.remark = Words()
        """A passing message."""
        self.falling: int | None = None
        self.gleam: int | None = None
        self._last_board = LastBoard()

    @property
    def palette(self) -> Palette:
        return self.look.palette.for_game(self.sitting.on_the_board.match.rules)

    def frame(self, width: int, height: int) -> Frame:
        if width >= SMALLEST.width and height >= SMALLEST.height:
            layout = self.lay_out(width, height)
            return Frame(width, height, self.palette, layout.canvas, layout)
        lines = textwrap.wrap(TOO_SMALL, max(width, 1))[:height]
        canvas = Canvas(width, len(lines))
        for y, line in enumerate(lines):
            canvas.centre(y, Run(line))
        return Frame(width, height, self.palette, canvas, None)

    def lay_out(self, width: int, height: int) -> Layout:
        activity = self.sitting.on_the_board
        page = page_of(activity, Marks(activity.cursor, self.falling, self.gleam), width)
        page = replace(page, note=self.remark or page.note)
        columns = len(activity.match.rules.columns)
        buttons = keys.footer(activity.commands(), columns, activity.can_be_sent)
        return Layout(page, buttons, self.palette, width, height, self._last_board)


@cache
def _style(palette: Palette, ink: str, paper: str, bold: bool) -> Style:
    inks = palette.inks
    if not palette.colours:  # no colour is no background either
        return Style(bold=bold or None, reverse=inks[paper] != inks["sky"] or None)
    if palette.colours == 16 and inks[ink] == "#000000":
        bold = False  # there bold black is grey
    return Style(color=inks[ink], bgcolor=inks[paper], bold=bold or None)
