"""Discs, holes and the hill itself, at any size."""

import math
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from hillfour.core.rules import Rules
from hillfour.ui.render.canvas import Canvas, Dot, Run, Sprite, filled_to, in_eighths
from hillfour.ui.render.palette import DISCS, SIDE_INKS, Palette, body_ink

RING = 0.45
"""The hole in the second seat's discs, as a share of their width."""


class Size(NamedTuple):
    """Of one cell of the board, in characters. The width includes the gap between two discs."""

    width: int
    height: int


SIZES = (Size(14, 7), Size(12, 6), Size(10, 5), Size(8, 4), Size(6, 3), Size(5, 2), Size(4, 1))


def sizes(palette: Palette) -> tuple[Size, ...]:
    return SIZES


def _radius(size: Size, column: int, row: int, up: float) -> float:
    """How far a point in a character is from the middle of the disc, whose rim is at 1."""
    across = size.width - 1
    tall = size.height - (0.25 if size.height == 2 else 0.4)
    return math.hypot((2 * column + 1 - across) / across, (2 * (row + 1 - up) - size.height) / tall)


@cache
def disc(size: Size, palette: Palette, seat: int, shade: str, body: str) -> Sprite:
    """`shade` is one of those that `Palette.inks` has for each colour."""
    colour = SIDE_INKS[seat]
    ink, hole = f"{colour} {shade}", f"{body} hole"
    if size.height == 1:
        return _glyph(palette, DISCS[seat], colour if shade == "disc" else ink, hole)
    if palette.ascii:
        return _flat(size, ink, f" .'{'XO'[seat]}")
    if (
        palette.flat and seat and size.height == 2
    ):  # in blocks, so small a ring joins its neighbours
        return tuple(tuple(Dot(char, ink, bold=True) for char in row) for row in ("╭──╮", "╰──╯"))
    if palette.flat:
        top, *rest = _flat(size, ink, " ▄▀█", ring=seat == 1)
        return tuple(dot._replace(char=dot.char.replace("█", "▇")) for dot in top), *rest
    if seat and size.height == 3:  # the middle row alone is too coarse for a round hole
        top, middle, bottom = _round(size, ink, ink, body)
        return top, (middle[0], *(Dot(char, ink, hole) for char in "▌ ▐"), middle[-1]), bottom
    return _round(size, ink, hole if seat else ink, body)


@cache
def ghost(size: Size, palette: Palette, seat: int, body: str) -> Sprite:
    colour = SIDE_INKS[seat]
    if size.height == 1:
        return _glyph(palette, "░", colour, f"{body} hole")
    if palette.flat:
        return _flat(size, colour, " ░░░")
    return disc(size, palette, seat, "ghost", body)


@cache
def empty(size: Size, palette: Palette, body: str, lit: bool) -> Sprite:
    hole, ink = f"{body} hole", "soft" if lit else "faint"
    if palette.flat:
        canvas = Canvas(size.width - 1, size.height)
        mark = Run("•" if lit and not palette.ascii else "·", ink)
        canvas.write((size.width - 2) // 2, size.height // 2, mark)
        return tuple(map(tuple, canvas.rows))
    return _glyph(palette, "·", ink, hole) if size.height == 1 else _round(size, hole, hole, body)


def _glyph(palette: Palette, char: str, ink: str, hole: str) -> Sprite:
    paper = "sky" if palette.flat else hole
    return ((Dot(paper=paper), Dot(char, ink, paper, bold=True), Dot(paper=paper)),)


def _round(size: Size, ink: str, middle: str, body: str) -> Sprite:
    def dot(column: int, row: int) -> Dot:
        def ink_at(up: float) -> str:
            radius = _radius(size, column, row, up)
            return body if radius > 1 else middle if radius < RING else ink

        return in_eighths(ink_at)

    return tuple(tuple(dot(x, y) for x in range(size.width - 1)) for y in range(size.height))


def _flat(size: Size, ink: str, chars: str, ring: bool = False) -> Sprite:
    """With no background colour. `chars` are for neither half, the lower, the upper, and both."""

    def dot(column: int, row: int) -> Dot:
        radii = (_radius(size, column, row, up) for up in (0.75, 0.25))
        top, bottom = ((RING if ring else -1) < radius <= 1.05 for radius in radii)
        return Dot(chars[2 * top + bottom], ink)

    return tuple(tuple(dot(x, y) for x in range(size.width - 1)) for y in range(size.height))


@lru_cache(maxsize=32)
def backdrop(
    rules: Rules, size: Size, palette: Palette, width: int, rim: int, lit: tuple[int, ...]
) -> Sprite:
    """The hill, or the classic frame, centred in this width, with `rim` rows above its top cell."""
    canvas = Canvas(width, rim + max(rules.heights) * size.height)
    left = left_edge(rules, size, width)
    if palette.flat:
        _outline(canvas, rules, size, left)
    else:
        for x in range(width):
            # A gap belongs to the columns on both sides of it.
            beside = {(x - left - 1) // size.width + 1, (x - left) // size.width + 1}
            ink = body_ink(rules, not beside.isdisjoint(lit))
            skyline = _skyline(rules, size, (x - left) / size.width - len(rules.columns) / 2)
            for up, row in enumerate(reversed(canvas.rows)):
                row[x] = filled_to(round((skyline - up) * 8), ink, "sky")
    return tuple(map(tuple, canvas.rows))


def left_edge(rules: Rules, size: Size, width: int) -> int:
    """Where the gap to the left of column 1 is."""
    return (width - len(rules.columns) * size.width - 1) // 2


def _skyline(rules: Rules, size: Size, offset: float) -> float:
    """The height of the ground in rows, this many columns from the middle."""
    top, edge, away = max(rules.heights), len(rules.columns) / 2, abs(offset)
    if top == min(rules.heights):
        return top * size.height + 0.375 if away <= edge + 1.01 / size.width else 0
    slope = top + 0.85 - math.hypot(min(away, edge), 0.5)
    foot = max(0.0, 1 - max(0.0, away - edge) / (1.5 * slope))
    return slope * math.pow(foot, 1.8) * size.height


def _outline(canvas: Canvas, rules: Rules, size: Size, left: int) -> None:
    ink = body_ink(rules, lit=True)
    roofs = [canvas.height - 1 - height * size.height for height in rules.heights]
    for index, roof in enumerate(roofs):
        canvas.write(left + index * size.width, roof, Run("─" * size.width, ink))
    for index, (before, after) in enumerate(pairwise([canvas.height, *roofs, canvas.height])):
        if before != after:
            x, (high, low) = left + index * size.width, sorted((before, after))
            ends = "╭╯" if after < before else "╮╰"
            for y, char in enumerate(ends[0] + "│" * (low - high - 1) + ends[1], high):
                canvas.write(x, y, Run(char, ink))
