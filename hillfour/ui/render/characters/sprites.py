"""One cell's disc or hole, at any size."""

from functools import cache

from hillfour.core.rules import ACROSS, FALLING, RISING, UP
from hillfour.page.text import EIGHTHS, Run, Text
from hillfour.ui.render.board import Face
from hillfour.ui.render.canvas import Dot, Sprite, dot, filled_to
from hillfour.ui.render.characters.shapes import Layers, circle, fitted
from hillfour.ui.render.geometry import Size
from hillfour.ui.render.palette import Palette

STROKES = {ACROSS: "─", UP: "│", RISING: "╱", FALLING: "╲"}
RING = 0.53
"""In outline the second seat's discs have a hole, of this share of their width."""
_SMALL = {2: "▗▆▇▆▖", 3: "▂▅▆▅▂"}
"""A disc's top row, where it has so few rows that fitting makes a square or a plus sign."""


@cache
def cell(face: Face, size: Size, palette: Palette) -> Sprite:
    if rows := _typed(face, size, palette):
        paper = face.hole
        if face.seat is not None and palette.theme == "light" and not palette.flat:
            ink, paper = face.hole, face.ink  # a yellow dot would be lost in a white hole
        elif face.seat is not None:
            ink = face.ink
        elif palette.flat:
            ink = "soft" if face.lit else "faint"
        else:
            ink = "pale" if face.lit else "lit body"
        bold = face.seat is not None and face.shade != "faded"
        return tuple(tuple(dot(char, ink, paper, bold) for char in row) for row in rows)

    if size.height in _SMALL and not (palette.flat and face.seat == 1):
        return _small_disc(face, size.height)

    def at(x: int, y: int) -> Dot:
        return fitted((*_layers(face, size, palette, (x, y)), (face.body, 0)))

    return tuple(tuple(at(x, y) for x in range(size.across)) for y in range(size.height))


def lamp(face: Face, size: Size) -> list[Text]:
    """The small square in a light cell. Anything pale and round would be taken for a disc."""
    if size.height == 1:
        return [[Run("■", "light")]]
    if size.height % 2:
        return [[Run("▐", "light"), Run(" ", paper="light"), Run("▌", "light")]]
    # In some fonts the upper blocks stop short of the top, which would cut the square in two.
    return [[Run("▗▄▖", "light")], [Run("▙▄▟", face.hole, paper="light")]]


@cache
def stroke(way: tuple[int, int], size: Size) -> dict[tuple[int, int], str]:
    """A line's piece in one cell, by place. It keeps clear of the rim, so the cell stays round."""
    middle, (right, up) = size.across // 2, way
    if way == ACROSS:
        char = STROKES[way] if size.height % 2 else "▁"
        return {(x, (size.height - 1) // 2): char for x in range(1, size.across - 1)}
    rows = range(size.height) if size.height <= 3 else range(1, size.height - 1)
    return {(middle + right * up * (size.height - 1 - 2 * y), y): STROKES[way] for y in rows}


def _small_disc(face: Face, rows: int) -> Sprite:
    ink = face.ink
    paper = face.body

    def upside_down(char: str) -> Dot:
        if char in EIGHTHS:
            return filled_to(8 - EIGHTHS.index(char), paper, ink)
        return dot({"▗": "▝", "▖": "▘"}[char], ink, paper)

    top = _SMALL[rows]
    middle = [(dot(" ", "text", ink),) * len(top)] * (rows - 2)
    return tuple(dot(char, ink, paper) for char in top), *middle, tuple(map(upside_down, top))


def _layers(face: Face, size: Size, palette: Palette, at: tuple[int, int]) -> Layers:
    whole = face.ink, circle(size, palette.aspect)[at]
    if face.seat == 1 and palette.flat:
        return (face.hole, circle(size, palette.aspect, RING)[at]), whole
    return (whole,)


def _typed(face: Face, size: Size, palette: Palette) -> list[str]:
    """The cell's rows, where it is made of letters or lines and not of blocks."""
    if face.is_light and palette.flat:
        # Three across at the least, so that two digits cannot hide it.
        return [("░" * max(size.across - 2, 3)).center(size.across)] * size.height
    if face.seat is None and (palette.flat or size.height == 1):
        mark = "•" if face.lit and not palette.ascii and size.height > 1 else "·"
        rows = [" " * size.across] * size.height
        rows[(size.height - 1) // 2] = mark.center(size.across)
        return rows
    if size.height == 1:
        return [f" {palette.discs[face.seat or 0]} "]
    if palette.ascii:
        masks = circle(size, palette.aspect)
        letter = "XO"[face.seat or 0]
        if size.height == 2:
            return [f" {letter * 3} "] * 2
        return [
            "".join(_ascii(masks[x, y], letter) for x in range(size.across))
            for y in range(size.height)
        ]
    if palette.flat and size.height == 2 and face.seat == 1:
        return [" ╭─╮ ", " ╰─╯ "]
    return []


def _ascii(mask: int, letter: str) -> str:
    top, bottom = ((half & 0xFFFFFFFF).bit_count() > 12 for half in (mask, mask >> 32))
    if top and bottom:
        return letter
    if top:
        return "'"
    return "." if bottom else " "
