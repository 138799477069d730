"""The digits and signs that are written in holes. A picture would hide the terminal's own."""

import math
from collections.abc import Sequence

from hillfour.ui.render.pixels.bitmap import Bitmap, Colour, Point

PEN = 0.17
"""Like every length here, it is a share of a digit's height."""


def _arc(x: float, y: float, wide: float, tall: float, start: int, end: int) -> list[Point]:
    """Part of an ellipse. The angles are degrees, clockwise from the right."""
    angles = (math.radians(start + (end - start) * step / 12) for step in range(13))
    return [(x + wide * math.cos(angle), y + tall * math.sin(angle)) for angle in angles]


# Each is drawn around (0, 0), with y downward.
_SIX = [_arc(0, 0.2, 0.28, 0.3, 0, 360), _arc(0.2, 0.2, 0.48, 0.7, 180, 268)]
_DIAMOND = [(0, -0.5), (0.4, 0), (0, 0.5), (-0.4, 0.0)]
_STROKES: dict[str, list[list[Point]]] = {
    "0": [_arc(0, 0, 0.28, 0.5, 0, 180), _arc(0, 0, 0.28, 0.5, 180, 360)],
    "1": [[(-0.16, -0.32), (0.08, -0.5), (0.08, 0.5)]],
    "2": [[*_arc(0, -0.24, 0.27, 0.26, 190, 400), (-0.27, 0.5), (0.28, 0.5)]],
    "3": [_arc(0, -0.26, 0.25, 0.24, 205, 460), _arc(0, 0.24, 0.28, 0.26, 260, 520)],
    "4": [[(0.16, 0.5), (0.16, -0.5), (-0.3, 0.22), (0.3, 0.22)]],
    "5": [[(0.23, -0.5), (-0.18, -0.5), *_arc(-0.02, 0.18, 0.3, 0.32, 228, 505)]],
    "6": _SIX,
    "7": [[(-0.27, -0.5), (0.27, -0.5), (-0.08, 0.5)]],
    "8": [_arc(0, -0.27, 0.23, 0.23, 0, 360), _arc(0, 0.23, 0.28, 0.27, 0, 360)],
    "9": [[(-x, -y) for x, y in stroke] for stroke in _SIX],
    "≡": [[(-0.2, y), (0.2, y)] for y in (-0.34, 0, 0.34)],
    "×": [[(-0.35, -0.35), (0.35, 0.35)], [(-0.35, 0.35), (0.35, -0.35)]],
    "!": [[(0, -0.5), (0, 0.15)], [(0, 0.48), (0, 0.5)]],
    "◇": [[*_DIAMOND, _DIAMOND[0]]],
}
_SOLIDS: dict[str, list[Point]] = {
    "◆": [(1.2 * x, 1.2 * y) for x, y in _DIAMOND],
    "▼": [(-0.55, -0.35), (0.55, -0.35), (0, 0.55)],
}


def _advance(char: str) -> float:
    if char == "!":
        return 0.4
    if char == "≡":
        return 0.72
    return 0.82 if char.isdigit() else 1.1


def write(
    bitmap: Bitmap, letters: Sequence[tuple[str, Colour]], at: Point, height: float, room: float
) -> None:
    """Centred there, and smaller if it would be wider than `room`."""
    width = sum(_advance(char) for char, _ in letters)
    height = min(height, room / width)
    left = at[0] - width * height / 2
    for char, colour in letters:
        middle = left + _advance(char) * height / 2
        for stroke in _STROKES.get(char, []):
            bitmap.stroke(_placed(stroke, middle, at[1], height), max(PEN * height, 1.2), colour)
        if char in _SOLIDS:
            bitmap.polygon(_placed(_SOLIDS[char], middle, at[1], height), colour)
        left += _advance(char) * height


def _placed(points: Sequence[Point], left: float, top: float, scale: float) -> list[Point]:
    return [(left + x * scale, top + y * scale) for x, y in points]
