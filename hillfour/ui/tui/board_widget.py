"""The one widget that shows a Picture."""

import textwrap
from collections.abc import Callable
from functools import cache
from itertools import groupby
from operator import itemgetter

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widget import Widget

from hillfour.ui.render.canvas import BLANK, Canvas, Dot, Run
from hillfour.ui.render.layout import SMALLEST, TOO_SMALL, Picture, View
from hillfour.ui.render.palette import Look


@cache
def _style(look: Look, ink: str, paper: str, bold: bool) -> Style:
    return Style(color=look.inks[ink], bgcolor=look.inks[paper], bold=bold or None)


class Stage(Widget):
    ALLOW_SELECT = False

    def __init__(self, view: Callable[[], View], look: Callable[[], Look]) -> None:
        super().__init__()
        self._view, self._look = view, look
        self.picture: Picture | None = None
        self.origin = Offset(0, 0)
        """Where the picture begins, in a window larger than the largest."""
        self._rows: list[list[Dot]] = []
        self._drawn_for: tuple[object, ...] = ()

    def redraw(self) -> None:
        """Repaint the rows that have changed."""
        before, drawn_for = self._rows, self._drawn_for
        self._paint()
        if drawn_for != self._drawn_for:
            self.refresh()
            return
        for y, (old, new) in enumerate(zip(before, self._rows, strict=True), self.origin.y):
            if old != new:
                self.refresh(Region(0, y, self.size.width, 1))

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._drawn_for != (self.size, self._look()):
            self._paint()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        look, width = self._look(), self.size.width
        y -= self.origin.y
        row = [BLANK] * self.origin.x + (self._rows[y] if 0 <= y < len(self._rows) else [])
        row += [BLANK] * (width - len(row))
        segments = [
            Segment("".join([dot.char for dot in dots]), _style(look, *style))
            for style, dots in groupby(row, itemgetter(1, 2, 3))
        ]
        return Strip(segments, width)

    def _paint(self) -> None:
        width, height = self.size
        self._drawn_for = self.size, self._look()
        if width >= SMALLEST.width and height >= SMALLEST.height:
            self.picture = Picture(self._view(), self._look(), width, height)
            canvas = self.picture.canvas
        else:
            lines = textwrap.wrap(TOO_SMALL, max(width, 1))[:height]
            self.picture, canvas = None, Canvas(width, len(lines))
            for y, line in enumerate(lines):
                canvas.centre(y, Run(line))
        self._rows = canvas.rows
        self.origin = Offset((width - canvas.width) // 2, (height - canvas.height) // 2)
