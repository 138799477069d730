"""Says which tile goes where, and in which layer."""

import math
from collections.abc import Callable, Hashable
from enum import IntEnum
from typing import NamedTuple

from hillfour.core.rules import Cell, Four
from hillfour.ui.render.board import Board, Face, direction
from hillfour.ui.render.geometry import Area, Geometry
from hillfour.ui.render.palette import Palette
from hillfour.ui.render.pixels import tiles
from hillfour.ui.render.pixels.tiles import Tile


class Layer(IntEnum):
    """None is below 0, under the text, where some terminals go wrong."""

    HILL = 0
    LANE = 1
    SQUARE = 2
    FOUR = 3
    HOLE = 4
    LINE = 5
    DISC = 6
    MARK = 7
    SHADE = 8


class Picture(NamedTuple):
    """A tile, with its top left corner at a character."""

    tile: Tile
    x: int
    y: int
    layer: Layer
    part: Area | None = None
    """Which of the tile's characters are shown, if something stands in front of the others."""


def shade(grid: Geometry, palette: Palette) -> Picture:
    """It dims the whole board, behind a box."""
    tile = Tile(tiles.shade, (), grid.width, grid.floor - grid.top, grid.size, palette)
    return Picture(tile, 0, grid.top, Layer.SHADE)


class PixelPainter:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._grid = board.grid
        self._size = board.grid.size
        self._palette = board.palette
        self._pictures: list[Picture] = []

    def paint(self) -> list[Picture]:
        board = self._board
        if self._grid.is_level:
            self._paint_frame()
        else:
            self._paint_hill()
        for cell, face in board.faces().items():
            self._paint_cell(cell, face)
        for four in board.fours:
            self._along(four, Layer.FOUR, tiles.four)
        for line in board.marks.open_lines:
            self._along(line, Layer.LINE, tiles.open_line, board.next_seat)
        return self._pictures

    def _paint_frame(self) -> None:
        grid = self._grid
        rim = min(grid.rim, 1)
        side = min(grid.left, 1)
        top = grid.top + grid.rim - rim
        box = grid.left - side, top, grid.span + 2 * side, grid.floor - top
        self._put(box, Layer.HILL, tiles.frame, rim)

    def _paint_hill(self) -> None:
        """In strips, each no taller than its part of the hill: there are words in the sky."""
        grid = self._grid
        for left in range(0, grid.width, self._size.width):
            columns = min(self._size.width, grid.width - left)
            highest = max(grid.skyline(left + half / 2) for half in range(2 * columns + 1))
            if rows := min(math.ceil(highest), grid.floor - grid.top):
                box = left, grid.floor - rows, columns, rows
                self._put(box, Layer.HILL, tiles.hillside, grid._replace(top=0), left)
        if not self._board.match.result:
            for column in self._board.lit:
                top = column, grid.rules.heights[column - 1]
                self._over((column, 1), top, Layer.LANE, tiles.lane)

    def _paint_cell(self, cell: Cell, face: Face) -> None:
        if face.is_light:
            self._over(cell, cell, Layer.SQUARE, tiles.light_square)
        self._over(cell, cell, Layer.HOLE, tiles.hole)
        if face.seat is not None:
            self._over(cell, cell, Layer.DISC, tiles.disc, face.seat)
        elif face.writing:
            self._over(cell, cell, Layer.DISC, tiles.writing, face.writing)
        elif face.ghost is not None:
            self._over(cell, cell, Layer.DISC, tiles.ghost, face.ghost)
        if face.shade != "disc":
            self._over(cell, cell, Layer.MARK, tiles.veil, face.shade)
        elif face.starred:
            self._over(cell, cell, Layer.MARK, tiles.star)
        elif face.last:
            self._over(cell, cell, Layer.MARK, tiles.last_disc)

    def _along(self, four: Four, layer: Layer, draw: Callable[..., None], *more: Hashable) -> None:
        self._over(four[0], four[-1], layer, draw, direction(four), *more)

    def _over(
        self, one: Cell, other: Cell, layer: Layer, draw: Callable[..., None], *details: Hashable
    ) -> None:
        """Covers these two cells, those between them, and the gaps at their sides."""
        (left, right), (top, bottom) = map(
            sorted, zip(self._grid.corner(one), self._grid.corner(other), strict=True)
        )
        size = self._size
        columns = right - left + size.width + size.gap
        rows = bottom - top + size.height
        self._put((left - size.gap, top, columns, rows), layer, draw, *details)

    def _put(
        self,
        box: tuple[int, int, int, int],
        layer: Layer,
        draw: Callable[..., None],
        *details: Hashable,
    ) -> None:
        x, y, columns, rows = box
        tile = Tile(draw, details, columns, rows, self._size, self._palette)
        self._pictures.append(Picture(tile, x, y, layer))
