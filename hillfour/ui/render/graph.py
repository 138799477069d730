"""A game at a glance: who stood to win after each disc."""

from collections.abc import Sequence

from hillfour.ui.render.canvas import Canvas, Run
from hillfour.ui.render.page import Step
from hillfour.ui.render.palette import SIDE_INKS, Palette

Spots = dict[tuple[int, int], int]
"""The disc that each place stands for."""


def draw_graph(canvas: Canvas, steps: Sequence[Step], present: int, palette: Palette) -> Spots:
    first = max(0, min(present - canvas.width // 2, len(steps) - canvas.width))
    spots = {}
    for x, step in enumerate(steps[first : first + canvas.width]):
        bar = Run("─" if step.proved else "?", "soft")
        if step.leader is not None:
            bar = Run("▀▄"[step.leader], SIDE_INKS[step.leader])
        mark = "▲" if first + x + 1 == present else "!" if step.blunder else ""
        canvas.write(x, 0, bar)
        canvas.write(x, canvas.height - 1, Run(mark, "bad" if step.blunder else "bright", True))
        spots[x, 0] = first + x + 1
    return spots
