"""A grid of characters to draw on."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from hillfour.page.text import EIGHTHS, Run
from hillfour.page.wrapping import in_cells, width_of


class Dot(NamedTuple):
    """One character cell, in the inks of `palette.py`."""

    char: str = " "
    ink: str = "text"
    paper: str = "sky"
    bold: bool = False


@cache  # equal dots are then the same object, which makes rows quick to compare
def dot(char: str, ink: str, paper: str, bold: bool = False) -> Dot:
    return Dot(char, ink, paper, bold)


Sprite = tuple[tuple[Dot, ...], ...]
BLANK = Dot()


class Canvas:
    """Whatever falls outside it is clipped."""

    def __init__(self, width: int, height: int, paper: str = "sky") -> None:
        self.width = width
        self.height = height
        self.rows = [[dot(" ", "text", paper)] * width for _ in range(height)]

    def stamp(self, x: int, y: int, sprite: Iterable[Sequence[Dot]]) -> None:
        for row, dots in enumerate(sprite, y):
            shown = dots[max(-x, 0) : max(self.width - x, 0)]
            if 0 <= row < self.height:
                self.rows[row][max(x, 0) : max(x, 0) + len(shown)] = shown

    def write(self, x: int, y: int, *text: Run) -> None:
        if not 0 <= y < self.height:
            return
        row = self.rows[y]
        for run in text:
            for char in in_cells(run.text):
                if 0 <= x < self.width:
                    row[x] = dot(char, run.ink, run.paper or row[x].paper, run.bold)
                x += 1

    def centre(self, y: int, *text: Run) -> None:
        self.write((self.width - width_of(text)) // 2, y, *text)


def filled_to(eighths: int, below: str, above: str) -> Dot:
    """A character cell that is one ink up to this many eighths, and another from there."""
    if eighths <= 0 or eighths >= 8:
        return dot(" ", "text", above if eighths <= 0 else below, False)
    return dot(EIGHTHS[eighths], below, above, False)
