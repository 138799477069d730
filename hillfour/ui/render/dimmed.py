"""The screen behind a box: the board's shape, and no words for the box to cut into scraps."""

from functools import cache

from hillfour.ui.render.canvas import BLANK, Canvas, Dot, dot
from hillfour.ui.render.palette import Palette


def dimmed(canvas: Canvas, palette: Palette) -> Canvas:
    behind = Canvas(canvas.width, canvas.height)
    if not palette.flat:  # few colours have no dim ones
        behind.rows = [list(map(_dimmed, row)) for row in canvas.rows]
    return behind


@cache
def _dimmed(one: Dot) -> Dot:
    ink = _shade(one.ink)
    paper = _shade(one.paper)
    if "▀" <= one.char <= "▟" and ink != paper:
        return dot(one.char, ink, paper)
    return BLANK if paper == "sky" else dot(" ", "text", paper)


def _shade(ink: str) -> str:
    if ink in ("body", "lit body", "pale"):
        return "dim"
    return "dim disc" if ink.endswith((" disc", " faded")) else "sky"
