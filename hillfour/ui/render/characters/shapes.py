"""Round things in block characters.

A character is 8 by 8 points, and a shape is a bit mask of those that it covers. Each character gets
the block, and the two inks, that match its points best.
"""

import math
from collections.abc import Callable
from functools import cache
from itertools import product

from hillfour.page.text import EIGHTHS
from hillfour.ui.render.canvas import Dot, dot
from hillfour.ui.render.geometry import Size

_ALL = (1 << 64) - 1


Layers = tuple[tuple[str, int], ...]
"""Inks and their masks, the topmost first. The last is the background."""


def _mask(covers: Callable[[float, float], bool]) -> int:
    """The mask of the points where `covers(x, y)` is true. Both run from 0 to 1."""
    points = enumerate(product(range(8), repeat=2))
    return sum(1 << at for at, (y, x) in points if covers((x + 0.5) / 8, (y + 0.5) / 8))


@cache
def _blocks() -> dict[str, int]:
    """The masks of the block characters that every terminal's font has. Earlier ones win a tie."""
    rows = 0xFF
    columns = _ALL // 0xFF
    lower = {EIGHTHS[n]: _ALL ^ _ALL >> 8 * n for n in range(1, 8)}
    left = {char: columns * (rows >> 8 - n) for n, char in enumerate("▏▎▍▌▋▊▉", 1)}
    down = lower["▄"]
    west = left["▌"]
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
    best = dot(" ", "text", paper)
    matched = shown[paper].bit_count()
    for (ink, paper), (char, block) in product(product(shown, repeat=2), _blocks().items()):
        points = (shown[ink] & block).bit_count() + (shown[paper] & ~block).bit_count()
        if ink != paper and points > matched:
            best = dot(char, ink, paper)
            matched = points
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
        left, top = column - size.across / 2, row - size.height / 2
        return _mask(lambda x, y: math.hypot(left + x, (top + y) * aspect) <= radius)

    return {(x, y): at(x, y) for x in range(size.width) for y in range(size.height)}
