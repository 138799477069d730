"""Discs, holes and the hill itself, at any size."""

import math
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from hillfour.core.rules import Rules
from hillfour.ui.render.canvas import Canvas, Dot, Run, Sprite, dot, filled_to
from hillfour.ui.render.characters.shapes import BEAD, RING, Layers, Size, arrow, circle, fitted
from hillfour.ui.render.palette import DISCS, SIDE_INKS, Palette

SIZES = (Size(14, 7), Size(12, 6), Size(10, 5), Size(8, 4), Size(6, 3), Size(5, 2), Size(4, 1))
_TWO_TONES = {"disc": ("them upper", "them lower"), "faded": ("them faded", "them faded lower")}


class Face(NamedTuple):
    """What a cell holds."""

    lit: bool
    seat: int | None = None
    shade: str = "disc"
    """`disc`, `faded`, or `bright` in a flourish."""
    ghost: int | None = None
    """The seat whose disc would land in this empty cell."""
    traced: int | None = None
    """The seat whose plan has a line through this empty cell."""

    @property
    def body(self) -> str:
        return "lit body" if self.lit else "body"

    @property
    def hole(self) -> str:
        return "lit hole" if self.lit else "hole"

    @property
    def ink(self) -> str:
        if self.seat is None:
            return self.hole
        return "bright" if self.shade == "bright" else f"{SIDE_INKS[self.seat]} {self.shade}"


def is_typed(size: Size, palette: Palette, seat: int | None) -> bool:
    """Whether this seat's discs are made of letters or lines, which no bar can be drawn through."""
    return size.height == 1 or palette.ascii or (palette.flat and size.height == 2 and seat == 1)


def layers(face: Face, size: Size, palette: Palette, x: int, y: int) -> Layers:
    """The layers of one character of a cell, without its background.

    The second seat's disc is a ring. Two rows are too few for one, and there it has two tones.
    """
    whole = circle(size, palette.aspect)[x, y]
    if face.ghost is not None:
        ink = f"{SIDE_INKS[face.ghost]} disc"
        return (ink, arrow(size, palette.aspect)[x, y]), (face.hole, whole)
    if face.traced is not None:
        ink = f"{SIDE_INKS[face.traced]} faded"
        return (ink, circle(size, palette.aspect, BEAD)[x, y]), (face.hole, whole)
    if face.seat is None and palette.flat:
        return ()
    if face.seat == 1 and size.height > 2:
        return (face.hole, circle(size, palette.aspect, RING)[x, y]), (face.ink, whole)
    if face.seat == 1 and face.shade in _TWO_TONES:
        return ((_TWO_TONES[face.shade][y], whole),)
    return ((face.ink, whole),)


@cache
def cell(face: Face, size: Size, palette: Palette) -> Sprite:
    if rows := _typed(face, size, palette):
        if face.seat is not None:
            ink = face.ink
        elif palette.flat:
            ink = "soft" if face.lit else "faint"
        else:
            ink = "lit body"
        bold = face.seat is not None and face.shade != "faded"
        return tuple(tuple(dot(char, ink, face.hole, bold) for char in row) for row in rows)

    def at(x: int, y: int) -> Dot:
        return fitted((*layers(face, size, palette, x, y), (face.body, 0)))

    return tuple(tuple(at(x, y) for x in range(size.width - 1)) for y in range(size.height))


def _typed(face: Face, size: Size, palette: Palette) -> list[str]:
    across = size.width - 1
    if size.height == 1:
        return [f" {'·' if face.seat is None else DISCS[face.seat]} "]
    if face.seat is None and palette.flat:
        mark = "•" if face.lit and not palette.ascii else "·"
        rows = [" " * across] * size.height
        rows[size.height // 2] = mark.center(across)
        return rows
    if palette.ascii:
        masks = circle(size, palette.aspect)

        def char(mask: int) -> str:
            top, bottom = ((half & 0xFFFFFFFF).bit_count() > 8 for half in (mask, mask >> 32))
            if top and bottom:
                return "XO"[face.seat or 0]
            if top:
                return "'"
            return "." if bottom else " "

        return ["".join(char(masks[x, y]) for x in range(across)) for y in range(size.height)]
    return ["╭──╮", "╰──╯"] if is_typed(size, palette, face.seat) else []


@lru_cache(maxsize=32)
def backdrop(
    rules: Rules, size: Size, palette: Palette, width: int, rim: int, lit: tuple[int, ...]
) -> Sprite:
    """The hill, or the classic frame, centred in this width, with `rim` rows above its top cell."""
    canvas = Canvas(width, rim + max(rules.heights) * size.height)
    left, columns = left_edge(rules, size, width), len(rules.columns)
    if palette.flat:
        _outline(canvas, rules, size, left)
        return tuple(map(tuple, canvas.rows))
    for x in range(width):
        # A gap belongs to the columns on both sides of it, and a slope to the column at its top.
        beside = {min(max((x - left - over) // size.width + 1, 1), columns) for over in (0, 1)}
        ink = Face(lit=not beside.isdisjoint(lit)).body
        skyline = _skyline(rules, size, (x - left) / size.width - columns / 2)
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
    roofs = [canvas.height - 1 - height * size.height for height in rules.heights]
    for index, roof in enumerate(roofs):
        canvas.write(left + index * size.width, roof, Run("─" * size.width, "outline"))
    for index, (before, after) in enumerate(pairwise([canvas.height, *roofs, canvas.height])):
        if before != after:
            x, (high, low) = left + index * size.width, sorted((before, after))
            ends = "╭╯" if after < before else "╮╰"
            for y, char in enumerate(ends[0] + "│" * (low - high - 1) + ends[1], high):
                canvas.write(x, y, Run(char, "outline"))
