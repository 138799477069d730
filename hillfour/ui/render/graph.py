"""A game at a glance: who stood to win after each disc, how near the end was, and the faults."""

from collections.abc import Sequence
from itertools import pairwise

from hillfour.page.page import FAULT_SIGNS, ListedDisc
from hillfour.page.text import Run
from hillfour.ui.render.canvas import Canvas, Dot, dot, filled_to
from hillfour.ui.render.palette import SIDE_INKS, Palette

WIDEST = 3
"""The most characters across that one disc gets."""

Spots = dict[tuple[int, int], int]
"""The disc that each place stands for."""


def draw_graph(
    canvas: Canvas, steps: Sequence[ListedDisc], present: int, palette: Palette
) -> Spots:
    """Draws the first seat's bars upward and the other's downward, over a row of marks.

    On a canvas of one row, the bars shrink to half blocks and the marks are drawn over them.
    """
    half = (canvas.height - 1) // 2
    paper = canvas.rows[0][0].paper
    spots: Spots = {}
    discs = _discs(steps, present, min(canvas.width, WIDEST * len(steps)))
    for x, disc in enumerate(discs):
        step = steps[disc - 1]
        spots |= {(x, y): disc for y in range(canvas.height)}
        column = _bar(step, half, paper, palette) if half else [_flag(step, paper)]
        canvas.stamp(x, 0, [[one] for one in column])
        middle = discs.index(disc) + (discs.count(disc) - 1) // 2
        if x != middle:
            continue
        y = canvas.height - 1
        mark = step.mark
        if mark and disc == present:
            canvas.write(x, y, Run(mark.sign, "sky", True, mark.ink))
        elif mark:
            canvas.write(x, y, Run(mark.sign, mark.ink, True))
        elif disc == present:
            canvas.write(x, y, Run("▲", "text", True))
    return spots


def _discs(steps: Sequence[ListedDisc], present: int, width: int) -> list[int]:
    """The disc for each column. Where two must share one, the more telling is shown."""

    def telling(disc: int) -> tuple[bool, ...]:
        return disc == present, *(steps[disc - 1].mark == mark for mark in FAULT_SIGNS)

    edges = [x * len(steps) // width + 1 for x in range(width + 1)]
    return [max(range(a, max(b, a + 1)), key=telling) for a, b in pairwise(edges)]


def _flag(step: ListedDisc, paper: str) -> Dot:
    if step.leader is None:
        return dot("─" if step.proved else "·", "soft", paper)
    return dot("▀▄"[step.leader], SIDE_INKS[step.leader], paper)


def _bar(step: ListedDisc, half: int, paper: str, palette: Palette) -> list[Dot]:
    """One column of the graph, from the top down. The nearer the win, the longer the bar."""
    blank = [dot(" ", "text", paper)] * half
    if step.leader is None:
        return [*blank[1:], dot("▁" if step.proved else "·", "soft", paper), *blank]
    ink = SIDE_INKS[step.leader]
    eighths = round(8 * half * (0.14 + 0.86 * 0.82**step.distance))
    parts = [eighths - 8 * row for row in range(half)]
    if palette.ascii:
        bar = [dot(_ascii_block(part, step.leader), ink, paper) for part in parts]
    else:
        bar = [
            filled_to(8 - part, paper, ink) if step.leader else filled_to(part, ink, paper)
            for part in parts
        ]
    return blank + bar if step.leader else bar[::-1] + blank


def _ascii_block(eighths: int, seat: int) -> str:
    if eighths > 4:
        return "#"
    if eighths > 0:
        return ".'"[seat]
    return " "
