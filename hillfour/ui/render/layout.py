"""Lays a whole screen out around a board, to fit the terminal."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hillfour.core.match import Match
from hillfour.core.rules import Side
from hillfour.ui.render.board import ROWS_BENEATH, Board, Marks
from hillfour.ui.render.canvas import Canvas, Run, Text, width_of
from hillfour.ui.render.palette import SIDE_INKS, Palette
from hillfour.ui.render.sprites import SIZES, Size, left_edge
from hillfour.ui.render.text import runs, wrapped
from hillfour.ui.words.text import Words

SMALLEST = Size(40, 15)
LARGEST = Size(200, 66)
"""A larger terminal gets this much, centred."""


class Button(NamedTuple):
    """An entry in the footer. Clicking it presses `key`."""

    shown: str
    label: str
    key: str
    spare: int = 0
    """When the footer is short of room, the highest are left out first; 0 always stays."""


@dataclass(frozen=True)
class Page:
    """All that a board screen has to say."""

    title: str
    banner: Sequence[Text]
    """The rows above the board."""
    match: Match
    marks: Marks
    status: Words
    note: Words
    advice: Sequence[str] = ()
    """Follows the status, as far as there is room."""
    aside: Sequence[Text] = ()
    """Left of the board, where there is room."""


class Layout:
    def __init__(
        self, page: Page, buttons: Sequence[Button], palette: Palette, width: int, height: int
    ) -> None:
        self.canvas = Canvas(min(width, LARGEST.width), min(height, LARGEST.height))
        self._page = page
        self._buttons: dict[int, str] = {}
        width, height = self.canvas.width, self.canvas.height
        rules = page.match.rules
        note_rows = 1 if width >= 80 else 2
        around = len(page.banner) + ROWS_BENEATH + 1 + note_rows + 1
        fitting = (
            size
            for size in SIZES
            if len(rules.columns) * size.width < width
            and max(rules.heights) * size.height + around + _air(size) <= height
        )
        size = next(fitting, SIZES[-1])
        spare = height - around - max(rules.heights) * size.height

        def take(rows: int) -> int:
            nonlocal spare
            taken = max(0, min(rows, spare))
            spare -= taken
            return taken

        note = wrapped(runs(page.note), width - 2)
        note_rows += take(len(note) - note_rows)
        rim = take((size.height + 3) // 3 if rules.follow else 1)
        note_rows += take(2 - note_rows)
        over_board, over_status, over_banner = take(1), take(1), take(1)
        over_banner += take(spare // 2)

        self._draw_banner(over_banner)
        top = over_banner + len(page.banner) + over_board
        self.board = Board(
            page.match, page.marks, palette, size, left_edge(rules, size, width), top, rim
        )
        self.board.draw(self.canvas)
        self._draw_margins()
        y = self.board.floor + ROWS_BENEATH + over_status
        status = page.status
        for advice in page.advice:
            if len(f"{status} · {advice}") > width:
                break
            status += f" · {advice}"
        self.canvas.centre(y, *runs(status, bold=True))
        for row, line in enumerate(note[:note_rows], y + 1):
            self.canvas.centre(row, *line)
        self._draw_footer(list(buttons))

    def key_at(self, x: int, y: int) -> str | None:
        return self._buttons.get(x) if y == self.canvas.height - 1 else None

    def _draw_banner(self, y: int) -> None:
        page, canvas = self._page, self.canvas
        for row, text in enumerate(page.banner, y):
            canvas.centre(row, *text)
        if y or len(page.title) + 3 <= (canvas.width - width_of(page.banner[0])) // 2:
            canvas.write(1, 0, Run(page.title, "soft", bold=True))

    def _draw_margins(self) -> None:
        board, match = self.board, self._page.match
        margin = board.left - 3
        if margin < 12:
            return
        top = board.top + min(board.rim, 1)
        for y, text in enumerate(self._page.aside, top):
            self.canvas.write(max(1, margin - 16), y, *text)
        moves = match.position.moves
        if moves:
            across = 16 if margin >= 18 else 12
            x = self.canvas.width - margin + min(3, (margin - across) // 2 - 1)
            self.canvas.write(x, top, Run("Moves", "faint"))
            for disc, column in enumerate(moves):
                ink = SIDE_INKS[match.seat(Side(disc % 2))]
                self.canvas.write(x + disc % across, top + 1 + disc // across, Run(column, ink))

    def _draw_footer(self, keys: list[Button]) -> None:
        canvas = self.canvas

        def needs(gap: int) -> int:
            return sum(len(f"{key.shown} {key.label}".strip()) + gap for key in keys) - gap

        while needs(2) > canvas.width and any(key.spare for key in keys):
            keys.remove(max(keys, key=lambda key: key.spare))
        gap = next((gap for gap in (3, 2) if needs(gap) <= canvas.width), 1)
        x = (canvas.width - needs(gap)) // 2
        for key in keys:
            text = Run(key.shown, "text", bold=True), Run(f" {key.label}".rstrip(), "soft")
            canvas.write(x, canvas.height - 1, *text)
            self._buttons |= dict.fromkeys(range(x, x + width_of(text)), key.key)
            x += width_of(text) + gap


def _air(size: Size) -> int:
    """Rows to spare that a size must leave: large discs palette cramped with none."""
    return 3 if size.height > 3 else 0
