"""Round things in block characters.

A character is 8 by 8 points, and a shape is a bit mask of those that it covers. Each character gets
the block, and the two inks, that match its points best.
"""

import math
from collections.abc import Callable
from functools import cache
from itertools import product
from typing import NamedTuple

from hillfour.ui.render.canvas import EIGHTHS, Dot, dot

RING = 0.53
"""The hole in the second seat's discs, as a share of their width."""
BEAD = 0.35
"""The mark in an empty cell on a plan's line, as a share of a disc's width."""
_ALL = (1 << 64) - 1


class Size(NamedTuple):
    """Of one cell of the board, in characters. The width includes the gap after the disc."""

    width: int
    height: int


Layers = tuple[tuple[str, int], ...]
"""Inks and their masks, the topmost first. The last is the background."""


def _mask(covers: Callable[[float, float], bool]) -> int:
    """The mask of the points where `covers(x, y)` is true. Both run from 0 to 1."""
    points = enumerate(product(range(8), repeat=2))
    return sum(1 << at for at, (y, x) in points if covers((x + 0.5) / 8, (y + 0.5) / 8))


@cache
def _blocks() -> dict[str, int]:
    """The masks of the block characters that every terminal's font has. Earlier ones win a tie."""
    rows, columns = 0xFF, _ALL // 0xFF
    lower = {EIGHTHS[n]: _ALL ^ _ALL >> 8 * n for n in range(1, 8)}
    left = {char: columns * (rows >> 8 - n) for n, char in enumerate("▏▎▍▌▋▊▉", 1)}
    down, west = lower["▄"], left["▌"]
    corners = {"▖": down & west, "▗": down & ~west, "▘": west & ~down, "▝": _ALL & ~west & ~down}
    rest = {char: _ALL ^ mask for char, mask in zip("▜▛▟▙", corners.values(), strict=True)}
    return {"▀": _ALL ^ down, "▐": _ALL ^ west, **corners, **rest, **lower, **left}


@cache
def fitted(layers: Layers) -> Dot:
    shown: dict[str, int] = {}
    hidden = 0
    for ink, mask in (*layers[:-1], (layers[-1][0], _ALL)):
        if mask & ~hidden:
            shown[ink] = shown.get(ink, 0) | mask & ~hidden
        hidden |= mask
    paper = max(shown, key=lambda ink: shown[ink].bit_count())
    best, matched = dot(" ", "text", paper), shown[paper].bit_count()
    for (ink, paper), (char, block) in product(product(shown, repeat=2), _blocks().items()):
        points = (shown[ink] & block).bit_count() + (shown[paper] & ~block).bit_count()
        if ink != paper and points > matched:
            best, matched = dot(char, ink, paper), points
    return best


def diameter(size: Size, aspect: float) -> float:
    """In character widths, leaving a clear gap both ways."""
    tall = size.height * aspect
    return min(size.width - 1.3, tall - max(0.5 * aspect, 0.14 * tall))


@cache
def circle(size: Size, aspect: float, share: float = 1) -> dict[tuple[int, int], int]:
    """A disc's mask for each character of its cell; or with `share`, a smaller one's."""
    radius = share * diameter(size, aspect) / 2

    def at(column: int, row: int) -> int:
        left, top = column - (size.width - 1) / 2, row - size.height / 2
        return _mask(lambda x, y: math.hypot(left + x, (top + y) * aspect) <= radius)

    return {(x, y): at(x, y) for x in range(size.width) for y in range(size.height)}


@cache
def arrow(size: Size, aspect: float) -> dict[tuple[int, int], int]:
    """A small triangle that points down, in the middle of the cell."""
    half = 0.3 * diameter(size, aspect)

    def at(column: int, row: int) -> int:
        def covers(x: float, y: float) -> bool:
            down = (row + y - size.height / 2) * aspect
            return (
                down > -0.55 * half
                and abs(column + x - (size.width - 1) / 2) < (half - down) * 0.65
            )

        return _mask(covers)

    return {(x, y): at(x, y) for x in range(size.width) for y in range(size.height)}


@cache
def link(
    size: Size, aspect: float, right: int, up: int, share: float
) -> dict[tuple[int, int], int]:
    """A bar from the middle of a cell to its neighbour's, by character from the first's corner."""
    to_x, to_y = right * size.width, -up * size.height * aspect
    half, length = share * diameter(size, aspect) / 2, math.hypot(to_x, to_y)

    def distance(x: float, y: float) -> float:
        x, y = x - (size.width - 1) / 2, (y - size.height / 2) * aspect
        along = max(0.0, min((x * to_x + y * to_y) / length**2, 1.0))
        return math.hypot(x - along * to_x, y - along * to_y)

    def at(column: int, row: int) -> int:
        return _mask(lambda x, y: distance(column + x, row + y) <= half)

    places = product(range(2 * size.width), range(-size.height, 2 * size.height))
    near = (place for place in places if distance(place[0] + 0.5, place[1] + 0.5) < half + aspect)
    return {place: mask for place in near if (mask := at(*place))}
