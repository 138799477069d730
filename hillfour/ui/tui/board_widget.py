"""The one widget, which shows the view's frames."""

from collections.abc import Sequence

from rich.segment import Segment
from textual.events import MouseEvent
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widget import Widget

from hillfour.core.rules import Cell
from hillfour.page.text import Words
from hillfour.ui.display.view import View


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
        before, stale = self.frame, self._is_stale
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
