"""What stands beside the board: the graph, the coach's words, the moves and the ratings."""

from collections.abc import Sequence

from hillfour.core.rules import Side
from hillfour.page.page import FAULT_SIGNS, MISTAKE, ListedDisc, Page
from hillfour.page.text import Run, Text, Words, name
from hillfour.page.wrapping import heading
from hillfour.ui.render.canvas import Canvas
from hillfour.ui.render.graph import Spots, draw_graph
from hillfour.ui.render.palette import SIDE_INKS, Palette
from hillfour.ui.render.text import paragraphs

PAIR = 10
"""The width of a numbered pair of moves."""


class Panel:
    def __init__(self, page: Page, palette: Palette, width: int, height: int, paper: str) -> None:
        self.canvas = Canvas(width, height, paper)
        self.spots: Spots = {}
        self.cut = False
        self._page = page
        self._palette = palette
        self._paper = paper

    def draw(self, said: Sequence[Words]) -> None:
        page = self._page
        width = self.canvas.width
        height = self.canvas.height
        roomy = height >= 30
        y = 0
        if page.steps:
            y = self._draw_graph(page.steps, roomy)
            if roomy:
                y += 1
        if said:
            y = self._heading(y, "Coach")
            lines, self.cut = paragraphs(said, width, height - y)
            for row, line in enumerate(lines, y):
                self.canvas.write(0, row, *line)
            # The moves keep their place while the words come and go, if they can.
            y += max(len(lines), 10 if roomy else 7) + 1
        if page.steps and y + 1 < height:
            self.draw_moves(y, height - y - 1)

    def draw_moves(self, top: int, rows: int) -> None:
        """In pairs down the columns, each under its first disc's number, around the present."""
        page = self._page
        match = self._page.match
        played = (
            ListedDisc(int(c), match.seat(Side(at % 2)))
            for at, c in enumerate(match.position.moves)
        )
        steps = page.steps or list(played)
        present = page.present if page.steps else len(steps)
        pairs = (len(steps) + 1) // 2
        across = (self.canvas.width + 2) // (PAIR + 2)
        pitch = (self.canvas.width + 2) // across
        room = rows * across
        first = max(0, min((present - 1) // 2 - room // 2, pairs - room))
        earlier = "↑" if first > 0 else ""
        later = "↓" if first + room < pairs else ""
        forks = "+ has a variation " if any(step.forks for step in steps) else ""
        top = self._heading(top, "Discs", [Run(f"{forks}{earlier}{later}".strip(), "soft")])
        for index in range(2 * first, min(2 * (first + room), len(steps))):
            column, row = divmod(index // 2 - first, rows)
            x, y = column * pitch + 4 + 3 * (index % 2), top + row
            if index % 2 == 0:
                self.canvas.write(x - 4, y, Run(f"{index + 1:2}.", "faint"))
            self.canvas.write(x, y, *_move(steps[index], index + 1 == present))
            self.spots |= {(x + over, y): index + 1 for over in range(3)}

    def draw_ratings(self) -> None:
        y = self._heading(0, "Ratings")
        width = self.canvas.width
        for seat, (player, rating) in enumerate(self._page.ratings):
            self.canvas.write(0, y, Run(player, SIDE_INKS[seat]))
            if len(player) + len(rating) >= width:
                y += 1
            self.canvas.write(width - len(rating), y, Run(rating))
            y += 1

    def _draw_graph(self, steps: Sequence[ListedDisc], roomy: bool) -> int:
        match = self._page.match
        first, second = (name(match, match.side(seat)) for seat in (0, 1))
        sides = [Run(f"↑{first} ", SIDE_INKS[0]), Run(f"↓{second}", SIDE_INKS[1])]
        top = self._heading(0, "Who wins", sides)
        graph = Canvas(self.canvas.width, 9 if roomy else 5, self._paper)
        spots = draw_graph(graph, steps, self._page.present, self._palette)
        self.canvas.stamp(0, top, graph.rows)
        self.spots |= {(x, top + y): disc for (x, y), disc in spots.items()}
        self.canvas.write(0, top + graph.height, *_key(steps, self.canvas.width))
        return top + graph.height + 1

    def _heading(self, y: int, text: str, right: Text = ()) -> int:
        self.canvas.write(0, y, *heading(text, right, self.canvas.width))
        return y + 1


def _key(steps: Sequence[ListedDisc], width: int) -> Text:
    """What this game's marks mean. A question mark needs it least."""
    used = [mark for mark in FAULT_SIGNS if any(step.mark == mark for step in steps)]
    if sum(len(mark.meaning) + 4 for mark in used) - 2 > width:
        used.remove(MISTAKE)
    signs = ([Run(mark.sign, mark.ink, True), Run(f" {mark.meaning}  ", "faint")] for mark in used)
    return [run for pair in signs for run in pair]


def _move(step: ListedDisc, present: bool) -> Text:
    mark = Run(step.mark.sign, step.mark.ink, True) if step.mark else Run(" ")
    if present:
        return [Run(f"▸{step.column}{mark.text}", "sky", True, SIDE_INKS[step.seat])]
    fork = Run("+" if step.forks else " ", "accent")
    return [fork, Run(str(step.column), SIDE_INKS[step.seat]), mark]
