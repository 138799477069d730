"""Hands a board to its painter, unless it is the board that was painted last."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hillfour.ui.render.board import Board
from hillfour.ui.render.canvas import Canvas, Dot
from hillfour.ui.render.characters.painter import CharacterPainter
from hillfour.ui.render.geometry import ROWS_BENEATH

if TYPE_CHECKING:
    from hillfour.ui.render.pixels.painter import Picture


class LastBoard:
    """Most redraws leave the board as it was."""

    def __init__(self) -> None:
        self._key: tuple[Board, str] | None = None
        self._rows: list[list[Dot]] = []
        self._pictures: Sequence[Picture] = ()

    def paint(self, board: Board, canvas: Canvas) -> Sequence["Picture"]:
        """Returns the pictures that are to lie over the canvas."""
        # Equal positions can differ in their last disc, which is marked, so the moves count too.
        key = (board, board.match.position.moves)
        grid = board.grid
        if key == self._key:
            canvas.stamp(0, grid.top, self._rows)
            return self._pictures
        if board.palette.pixels:
            from hillfour.ui.render.pixels.painter import PixelPainter

            self._pictures = PixelPainter(board).paint()
        else:
            self._pictures = ()
            CharacterPainter(board, canvas).paint()
        board.draw_numbers(canvas)
        self._key = key
        self._rows = [row.copy() for row in canvas.rows[grid.top : grid.floor + ROWS_BENEATH]]
        return self._pictures
