"""The player's rating as a line, between round numbers."""

import math
from collections.abc import Sequence
from itertools import pairwise

from hillfour.page.text import Run, Text

ROWS, BANDS = 7, 3
"""Every second row has a number, so four numbers bound three bands."""
STEPS = 100, 200, 500, 1000, 2000
"""The points in one band. Even the least keeps a small change looking small."""
_AXIS = len("1000 ┤")
_BRAILLE = 0x2800
_DOTS = (1, 8), (2, 16), (4, 32), (64, 128)
"""A Braille character is two dots across and four down. These are their bits."""


def chart(history: Sequence[int], width: int, has_braille: bool) -> list[Text]:
    """Oldest at the left."""
    low, step = _scale(min(history), max(history))
    top = low + BANDS * step
    across = width - _AXIS
    # The first and the last number stand at the middle of their rows.
    depths = [2 + (top - points) / (top - low) * 4 * (ROWS - 1) for points in history]
    cells = [[0] * across for _ in range(ROWS)]
    for x, y in _line(depths, 2 * across):
        cells[y // 4][x // 2] |= _DOTS[y % 4][x % 2]
    lines: list[Text] = []
    for row, masks in enumerate(cells):
        axis = f"{'':4} │" if row % 2 else f"{top - row // 2 * step:4} ┤"
        line = "".join(_character(mask, has_braille) for mask in masks)
        lines.append([Run(axis, "faint"), Run(line, "accent", True)])
    return lines


def _scale(least: int, most: int) -> tuple[int, int]:
    """The lowest number and the step, which leave the line near the middle."""
    for step in STEPS:
        first = least // step
        last = math.ceil(most / step)
        if last - first <= BANDS:
            break
    spare = BANDS - (last - first)
    return max(0, first - spare // 2) * step, step


def _line(depths: list[float], dots_across: int) -> list[tuple[int, int]]:
    """The dots of an unbroken line. A short history is stretched, but only so far."""
    pitch = min(8, (dots_across - 1) / max(1, len(depths) - 1))
    dots = [(0, int(depths[0]))]
    for game, (before, after) in enumerate(pairwise(depths)):
        steps = math.ceil(max(pitch, abs(after - before)))
        for along in (step / steps for step in range(1, steps + 1)):
            dots.append((round((game + along) * pitch), int(before + along * (after - before))))
    return dots


def _character(mask: int, has_braille: bool) -> str:
    if not mask:
        return " "
    return chr(_BRAILLE + mask) if has_braille else "•"
