"""Lays a whole screen out around a board, to fit the terminal."""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hillfour.core.match import Match
from hillfour.core.rules import Side
from hillfour.ui.render.board import ROWS_BENEATH, Board, Scene
from hillfour.ui.render.canvas import Canvas, Run, Text, width_of
from hillfour.ui.render.palette import Look
from hillfour.ui.render.sprites import SIZES, Size, left_edge

SMALLEST = Size(40, 15)
LARGEST = Size(200, 66)
"""A larger terminal gets this much, centred."""
TOO_SMALL = "Make the window larger"


class Key(NamedTuple):
    """An entry in the footer. Clicking it presses `key`."""

    shown: str
    action: str
    key: str = ""
    spare: bool = False
    """Left out when the footer is short of room."""


@dataclass(frozen=True)
class View:
    """All that a board screen has to say."""

    title: str
    banner: Sequence[Text]
    """The rows above the board."""
    scene: Scene
    status: str
    note: Run
    keys: Sequence[Key]
    aside: Sequence[Text] = ()
    """Left of the board, where there is room."""


class Picture:
    def __init__(self, view: View, look: Look, width: int, height: int) -> None:
        self.canvas = Canvas(min(width, LARGEST.width), min(height, LARGEST.height))
        self._view = view
        self._buttons: dict[int, str] = {}
        width, height = self.canvas.width, self.canvas.height
        rules = view.scene.match.rules
        note_rows = 1 if width >= 80 else 2
        around = len(view.banner) + ROWS_BENEATH + 1 + note_rows + 1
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

        note = textwrap.wrap(view.note.text, width - 2)
        note_rows += take(len(note) - note_rows)
        rim = take((size.height + 3) // 3 if rules.follow else 1)
        note_rows += take(2 - note_rows)
        over_board, over_status, over_banner = take(1), take(1), take(1)
        over_banner += take(spare // 2)

        self._draw_banner(over_banner)
        top = over_banner + len(view.banner) + over_board
        self.board = Board(view.scene, look, size, left_edge(rules, size, width), top, rim)
        self.board.draw(self.canvas)
        self._draw_margins()
        y = self.board.floor + ROWS_BENEATH + over_status
        match = view.scene.match
        self.canvas.centre(y, *_coloured(Run(fitted(view.status, width), bold=True), match))
        for row, line in enumerate(note[:note_rows], y + 1):
            self.canvas.centre(row, *_coloured(view.note._replace(text=line), match))
        self._draw_footer()

    def key_at(self, x: int, y: int) -> str | None:
        return self._buttons.get(x) if y == self.canvas.height - 1 else None

    def _draw_banner(self, y: int) -> None:
        view, canvas = self._view, self.canvas
        for row, text in enumerate(view.banner, y):
            canvas.centre(row, *text)
        if y or len(view.title) + 3 <= (canvas.width - width_of(view.banner[0])) // 2:
            canvas.write(1, 0, Run(view.title, "soft", bold=True))

    def _draw_margins(self) -> None:
        board, match = self.board, self._view.scene.match
        margin = board.left - 3
        if margin < 12:
            return
        top = board.top + min(board.rim, 1)
        for y, text in enumerate(self._view.aside, top):
            self.canvas.write(max(1, margin - 16), y, *text)
        moves = match.position.moves
        if moves:
            across = 16 if margin >= 18 else 12
            x = self.canvas.width - margin + min(3, (margin - across) // 2 - 1)
            self.canvas.write(x, top, Run("Moves", "faint"))
            for disc, column in enumerate(moves):
                ink = match.colour(Side(disc % 2))
                self.canvas.write(x + disc % across, top + 1 + disc // across, Run(column, ink))

    def _draw_footer(self) -> None:
        keys, canvas = list(self._view.keys), self.canvas

        def needs(gap: int) -> int:
            return sum(len(f"{key.shown} {key.action}".strip()) + gap for key in keys) - gap

        while needs(2) > canvas.width and any(key.spare for key in keys):
            keys.remove([key for key in keys if key.spare][-1])
        gap = next((gap for gap in (3, 2) if needs(gap) <= canvas.width), 1)
        x = (canvas.width - needs(gap)) // 2
        for key in keys:
            text = Run(key.shown, "text", bold=True), Run(f" {key.action}".rstrip(), "soft")
            canvas.write(x, canvas.height - 1, *text)
            self._buttons |= dict.fromkeys(range(x, x + width_of(text)), key.key or key.shown)
            x += width_of(text) + gap


def _air(size: Size) -> int:
    """Rows to spare that a size must leave: large discs look cramped with none."""
    return 3 if size.height > 3 else 0


def fitted(status: str, width: int) -> str:
    """A status line, less as many of its ` · ` parts as the width demands."""
    while len(status) > width and " · " in status:
        status = status.rpartition(" · ")[0]
    return status


def _coloured(run: Run, match: Match) -> Text:
    """The sides' names in their own colours."""
    colours = match.rules.colours
    parts = re.split(rf"\b({'|'.join(colours)})\b", run.text)
    return [run._replace(text=part, ink=part if part in colours else run.ink) for part in parts]
