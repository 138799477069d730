"""A game at a glance: who stood to win after each disc, how near the end was, and the blunders."""

from collections.abc import Sequence
from itertools import pairwise

from hillfour.ui.render.canvas import Canvas, Dot, Run, dot, filled_to
from hillfour.ui.render.page import ListedDisc
from hillfour.ui.render.palette import SIDE_INKS, Palette

BLUNDER, MISTAKE = "×", "?"
WIDEST = 3
"""Characters to a disc."""

Spots = dict[tuple[int, int], int]
"""The disc that each place stands for."""


def draw_graph(
    canvas: Canvas, steps: Sequence[ListedDisc], present: int, palette: Palette
) -> Spots:
    """The first seat's bars go up and the other's down, over a row of marks. One row holds both."""
    half, paper = (canvas.height - 1) // 2, canvas.rows[0][0].paper
    spots: Spots = {}
    discs = _discs(steps, present, min(canvas.width, WIDEST * len(steps)))
    for x, disc in enumerate(discs):
        step = steps[disc - 1]
        spots |= {(x, y): disc for y in range(canvas.height)}
        column = _bar(step, half, paper, palette) if half else [_flag(step, paper)]
        canvas.stamp(x, 0, [[one] for one in column])
        middle = x == discs.index(disc) + (discs.count(disc) - 1) // 2
        mark = BLUNDER if step.blunder else MISTAKE * (step.mistake and bool(half))
        if middle and disc == present:
            canvas.write(x, canvas.height - 1, Run("▲", "bad" if step.blunder else "text", True))
        elif middle:
            canvas.write(x, canvas.height - 1, Run(mark, "bad" if step.blunder else "soft", True))
    return spots


def _discs(steps: Sequence[ListedDisc], present: int, width: int) -> list[int]:
    """The disc for each column. Where two must share one, the more telling is shown."""

    def telling(disc: int) -> tuple[bool, ...]:
        return disc == present, steps[disc - 1].blunder, steps[disc - 1].mistake

    edges = [x * len(steps) // width + 1 for x in range(width + 1)]
    return [max(range(a, max(b, a + 1)), key=telling) for a, b in pairwise(edges)]


def _flag(step: ListedDisc, paper: str) -> Dot:
    if step.leader is None:
        return dot("─" if step.proved else "·", "soft", paper)
    return dot("▀▄"[step.leader], SIDE_INKS[step.leader], paper)


def _bar(step: ListedDisc, half: int, paper: str, palette: Palette) -> list[Dot]:
    """Top first. The nearer the win, the longer the bar."""
    blank = [dot(" ", "text", paper)] * half
    if step.leader is None:
        return [*blank[1:], dot("▁" if step.proved else "·", "soft", paper), *blank]
    ink, eighths = SIDE_INKS[step.leader], round(8 * half * (0.14 + 0.86 * 0.82**step.distance))
    parts = [eighths - 8 * row for row in range(half)]
    if palette.ascii:
        bar = [
            dot("#" if part > 4 else ".'"[step.leader] if part > 0 else " ", ink, paper)
            for part in parts
        ]
    else:
        bar = [
            filled_to(8 - part, paper, ink) if step.leader else filled_to(part, ink, paper)
            for part in parts
        ]
    return blank + bar if step.leader else bar[::-1] + blank
