"""The one widget that shows a Layout."""

import textwrap
from collections.abc import Callable, Sequence
from functools import cache
from itertools import groupby
from operator import itemgetter

from rich.segment import Segment
from rich.style import Style
from textual.events import MouseEvent
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widget import Widget

from hillfour.core.rules import Cell
from hillfour.ui.render.canvas import BLANK, FILLER, Canvas, Dot, Run
from hillfour.ui.render.layout import SMALLEST, Layout
from hillfour.ui.render.palette import Palette
from hillfour.ui.words.game import TOO_SMALL
from hillfour.ui.words.text import Words


@cache
def _style(palette: Palette, ink: str, paper: str, bold: bool) -> Style:
    inks = palette.inks
    if palette.colours == 16 and inks[ink] == "#000000":
        bold = False  # there bold black is grey
    reverse = not palette.colours and inks[paper] != inks["sky"]  # no colour is no background
    return Style(color=inks[ink], bgcolor=inks[paper], bold=bold or None, reverse=reverse or None)


class BoardWidget(Widget):
    ALLOW_SELECT = False

    def __init__(
        self, lay_out: Callable[[int, int], Layout], palette: Callable[[], Palette]
    ) -> None:
        super().__init__()
        self._lay_out, self._palette = lay_out, palette
        self._layout: Layout | None = None
        self._origin = Offset(0, 0)
        """Where the layout begins, in a window larger than the largest."""
        self._rows: list[list[Dot]] = []
        self._drawn_for: tuple[object, ...] = ()

    def column_at(self, event: MouseEvent) -> int | None:
        x, y = event.screen_offset - self._origin
        return self._layout.board.column_at(x, y) if self._layout else None

    def cell_at(self, event: MouseEvent) -> Cell | None:
        x, y = event.screen_offset - self._origin
        return self._layout.board.cell_at(x, y) if self._layout else None

    def disc_at(self, event: MouseEvent) -> int | None:
        return self._layout.disc_at(*event.screen_offset - self._origin) if self._layout else None

    @property
    def cut(self) -> Sequence[Words]:
        """The coach's words, if they did not all fit."""
        return self._layout.said if self._layout and self._layout.cut else ()

    def key_at(self, event: MouseEvent) -> str | None:
        return self._layout.key_at(*event.screen_offset - self._origin) if self._layout else None

    def redraw(self) -> None:
        """Repaint the rows that have changed."""
        before, drawn_for = self._rows, self._drawn_for
        self._paint()
        if drawn_for != self._drawn_for:
            self.refresh()
            return
        for y, (old, new) in enumerate(zip(before, self._rows, strict=True), self._origin.y):
            if old != new:
                self.refresh(Region(0, y, self.size.width, 1))

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._drawn_for != (self.size, self._palette()):
            self._paint()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        palette, width = self._palette(), self.size.width
        y -= self._origin.y
        row = [BLANK] * self._origin.x + (self._rows[y] if 0 <= y < len(self._rows) else [])
        row += [BLANK] * (width - len(row))
        segments = [
            Segment(
                "".join([dot.char for dot in dots]).replace(FILLER, ""), _style(palette, *style)
            )
            for style, dots in groupby(row, itemgetter(1, 2, 3))
        ]
        return Strip(segments, width)

    def _paint(self) -> None:
        width, height = self.size
        self._drawn_for = self.size, self._palette()
        if width >= SMALLEST.width and height >= SMALLEST.height:
            self._layout = self._lay_out(width, height)
            canvas = self._layout.canvas
        else:
            lines = textwrap.wrap(TOO_SMALL, max(width, 1))[:height]
            self._layout, canvas = None, Canvas(width, len(lines))
            for y, line in enumerate(lines):
                canvas.centre(y, Run(line))
        self._rows = canvas.rows
        self._origin = Offset((width - canvas.width) // 2, (height - canvas.height) // 2)
