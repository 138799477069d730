"""The panel beside the board: the graph, the coach's words and the moves."""

from collections.abc import Sequence

from hillfour.core.rules import Side
from hillfour.ui.render.canvas import Canvas, Run, Text
from hillfour.ui.render.graph import Spots, draw_graph
from hillfour.ui.render.page import Page, Step
from hillfour.ui.render.palette import SIDE_INKS, Palette
from hillfour.ui.render.text import paragraphs
from hillfour.ui.words.text import Words

PAIR = 13
"""The width of a numbered pair of moves, with its gap."""


class Panel:
    def __init__(
        self, page: Page, said: Sequence[Words], palette: Palette, width: int, height: int
    ) -> None:
        self.canvas = Canvas(width, height)
        self.spots: Spots = {}
        roomy, y = height >= 30, 0
        if page.steps:
            graph = Canvas(width, 10 if roomy else 6)
            spots = draw_graph(graph, page.steps, page.present, palette)
            self.canvas.stamp(0, y, graph.rows)
            self.spots |= {(x, y + down): disc for (x, down), disc in spots.items()}
            y += graph.height + 1
        lines, self.cut = paragraphs(said, width, height - y - roomy)
        if lines and roomy:
            y = self._heading(y, "Coach")
        for row, line in enumerate(lines, y):
            self.canvas.write(0, row, *line)
        if lines:  # the moves keep their place while the words come and go, if they can
            y += max(len(lines), 10 if roomy else 8 if page.steps is not None else 0) + 1
        steps = _steps(page) if page.steps is None else page.steps
        if steps and y + 1 < height:
            present = len(steps) if page.steps is None else page.present
            self._draw_moves(self._heading(y, "Moves"), steps, present)

    def _heading(self, y: int, text: str) -> int:
        rule = "─" * (self.canvas.width - len(text) - 1)
        self.canvas.write(0, y, Run(f"{text} ", "soft", True), Run(rule, "rule"))
        return y + 1

    def _draw_moves(self, top: int, steps: Sequence[Step], present: int) -> None:
        """Down the columns, scrolled to keep the present move in view."""
        pairs, across = (len(steps) + 1) // 2, (self.canvas.width + 1) // PAIR
        rows = min(self.canvas.height - top, max(-(-pairs // across), 8))
        room = rows * across
        first = max(0, min((present - 1) // 2 - room // 2, pairs - room))
        for index, step in list(enumerate(steps))[2 * first : 2 * (first + room)]:
            column, row = divmod(index // 2 - first, rows)
            x, y = column * PAIR + 3 + 4 * (index % 2), top + row
            if index % 2 == 0:
                self.canvas.write(x - 3, y, Run(f"{index // 2 + 1:2}.", "faint"))
            self.canvas.write(x, y, *_move(step, index + 1 == present))
            self.spots |= {(x + over, y): index + 1 for over in range(4)}
        more = "↑" * (first > 0) + "↓" * (first + room < pairs)
        self.canvas.write(
            self.canvas.width - len(more) - 1, top - 1, Run(more and f" {more}", "soft")
        )


def _move(step: Step, present: bool) -> Text:
    mark = "??" if step.blunder else "?" if step.mistake else "'" * step.variation
    if present:
        return [Run(f"▸{step.column}{mark or ' '}", "sky", True, SIDE_INKS[step.seat])]
    return [
        Run(f" {step.column}", SIDE_INKS[step.seat]),
        Run(mark, "bad" if step.blunder else "soft"),
    ]


def _steps(page: Page) -> list[Step]:
    match = page.match
    return [Step(int(c), match.seat(Side(at % 2))) for at, c in enumerate(match.position.moves)]
