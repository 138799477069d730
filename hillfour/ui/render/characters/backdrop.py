"""The hill, or the classic frame, with its lit columns."""

from functools import lru_cache
from itertools import pairwise

from hillfour.page.text import Run
from hillfour.ui.render.board import Face
from hillfour.ui.render.canvas import Canvas, Sprite, filled_to
from hillfour.ui.render.geometry import Geometry


@lru_cache(maxsize=32)
def filled(grid: Geometry, lit: tuple[int, ...]) -> Sprite:
    canvas = Canvas(grid.width, grid.floor - grid.top)
    size = grid.size
    for x in range(grid.width):
        # A gap belongs to the columns on both sides of it, and a slope to the column at its top.
        beside = {(x - grid.left - over) // size.width + 1 for over in (0, size.gap)}
        columns = {min(max(column, 1), len(grid.rules.columns)) for column in beside}
        ink = Face(lit=not columns.isdisjoint(lit)).body
        skyline = grid.skyline(x + 0.5)
        for up, row in enumerate(reversed(canvas.rows)):
            row[x] = filled_to(round((skyline - up) * 8), ink, "sky")
    return tuple(map(tuple, canvas.rows))


@lru_cache(maxsize=32)
def outline(grid: Geometry) -> Sprite:
    canvas = Canvas(grid.width, grid.floor - grid.top)
    size = grid.size
    heights = grid.rules.heights
    roofs = [canvas.height - 1 - height * size.height for height in heights]
    for index, roof in enumerate(roofs):
        canvas.write(grid.left + index * size.width, roof, Run("─" * size.width, "outline"))
    for index, (before, after) in enumerate(pairwise([canvas.height, *roofs, canvas.height])):
        if before != after:
            x, (high, low) = grid.left + index * size.width, sorted((before, after))
            if after < before:  # a wall stands just outside the taller column
                x -= 1 - size.gap
            ends = "╭╯" if after < before else "╮╰"
            for y, char in enumerate(ends[0] + "│" * (low - high - 1) + ends[1], high):
                canvas.write(x, y, Run(char, "outline"))
    return tuple(map(tuple, canvas.rows))
