"""Smooth shapes on a transparent ground."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

Colour = tuple[int, int, int]
Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""
WHITE, BLACK = (255, 255, 255), (0, 0, 0)


def mixed(one: Colour, other: Colour, share: float) -> Colour:
    """`share` of the way from one to the other."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


class Bitmap:
    """A shape has one colour, or shades from that at its top to `below` at its bottom."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.rgba = bytearray(4 * width * height)

    def circle(self, at: Point, radius: float, colour: Colour, below: Colour | None = None) -> None:
        x, y = at
        self.rounded((x - radius, y - radius, x + radius, y + radius), radius, colour, below)

    def rounded(self, box: Box, radius: float, colour: Colour, below: Colour | None = None) -> None:
        left, top, right, bottom = box
        middle_x = (left + right) / 2
        middle_y = (top + bottom) / 2
        flat_x = (right - left) / 2 - radius
        flat_y = (bottom - top) / 2 - radius

        def distance(x: float, y: float) -> float:
            over = abs(x - middle_x) - flat_x
            down = abs(y - middle_y) - flat_y
            if over > 0 and down > 0:
                return math.hypot(over, down) - radius
            return max(over, down) - radius

        self._fill(distance, box, colour, below)

    def stroke(self, points: Sequence[Point], thickness: float, colour: Colour) -> None:
        for start, end in pairwise(points):
            self._segment(start, end, thickness / 2, colour)

    def polygon(self, corners: Sequence[Point], colour: Colour) -> None:
        sides = list(pairwise([*corners, corners[0]]))

        def distance(x: float, y: float) -> float:
            crossings = sum(
                x < x0 + (y - y0) * (x1 - x0) / (y1 - y0)
                for (x0, y0), (x1, y1) in sides
                if (y0 > y) != (y1 > y)
            )
            nearest = min(_from_segment(x, y, *side) for side in sides)
            return -nearest if crossings % 2 else nearest

        self._fill(distance, _around(corners, 0), colour)

    def land(self, tops: Sequence[float], colour_at: Callable[[int], Colour]) -> None:
        """Fills an empty bitmap from each pixel column's top down, with a colour for each row."""
        rows = (bytes([*colour_at(y), 0]) * self.width for y in range(self.height))
        self.rgba = bytearray(b"".join(rows))
        for x, top in enumerate(tops):
            sky, part = divmod(max(top, 0), 1)
            opacity = bytes(int(sky)) + bytes([round(255 * (1 - part))]) + b"\xff" * self.height
            self.rgba[4 * x + 3 :: 4 * self.width] = opacity[: self.height]

    def make_translucent(self, opacity: float) -> None:
        table = bytes(round(alpha * opacity) for alpha in range(256))
        self.rgba[3::4] = self.rgba[3::4].translate(table)

    def _segment(self, start: Point, end: Point, radius: float, colour: Colour) -> None:
        def distance(x: float, y: float) -> float:
            return _from_segment(x, y, start, end) - radius

        self._fill(distance, _around([start, end], radius), colour)

    def _fill(
        self,
        distance: Callable[[float, float], float],
        box: Box,
        colour: Colour,
        below: Colour | None = None,
    ) -> None:
        """`distance` is to the shape's edge, and negative inside it.

        Nothing changes within that distance, so only the pixels at the edge are taken one by one.
        """
        left, top, right, bottom = box
        end = min(math.ceil(right) + 1, self.width)
        for y in range(max(int(top) - 1, 0), min(math.ceil(bottom) + 1, self.height)):
            down = min(max((y - top) / (bottom - top), 0), 1)
            shade = mixed(colour, below, down) if below else colour
            solid = bytes([*shade, 255])
            x = max(int(left) - 1, 0)
            while x < end:
                away = distance(x + 0.5, y + 0.5)
                at = 4 * (y * self.width + x)
                run = min(max(int(abs(away) + 0.5), 1), end - x)
                if away <= -0.5:
                    self.rgba[at : at + 4 * run] = solid * run
                elif away < 0.5:
                    self._blend(at, shade, 0.5 - away)
                x += run

    def _blend(self, at: int, colour: Colour, cover: float) -> None:
        red, green, blue, alpha = self.rgba[at : at + 4]
        opacity = cover + alpha / 255 * (1 - cover)
        blended = mixed((red, green, blue), colour, cover / opacity)
        self.rgba[at : at + 4] = bytes([*blended, round(255 * opacity)])


def _from_segment(x: float, y: float, start: Point, end: Point) -> float:
    x -= start[0]
    y -= start[1]
    to_x = end[0] - start[0]
    to_y = end[1] - start[1]
    along = min(max((x * to_x + y * to_y) / (to_x**2 + to_y**2 or 1), 0), 1)
    return math.hypot(x - along * to_x, y - along * to_y)


def _around(points: Sequence[Point], margin: float) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin
