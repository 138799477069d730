"""Lays a whole screen out around a board, to fit the terminal."""

import math
from collections.abc import Sequence

from hillfour.page.page import WIDE_LABELS, EndCard, Page
from hillfour.page.text import Run, Words
from hillfour.page.wrapping import width_of, wrapped
from hillfour.ui.render.banner import banner
from hillfour.ui.render.board import Board
from hillfour.ui.render.buttons import Button, fitting, width_of_buttons
from hillfour.ui.render.canvas import Canvas
from hillfour.ui.render.end_card import draw_end_card
from hillfour.ui.render.geometry import ROWS_BENEATH, SIZES, Geometry, Size
from hillfour.ui.render.graph import Spots, draw_graph
from hillfour.ui.render.last_board import LastBoard
from hillfour.ui.render.palette import DISCS, Palette
from hillfour.ui.render.panel import PAIR, Panel
from hillfour.ui.render.text import even_width, paragraphs, runs

SMALLEST = Size(40, 15)
LARGEST = Size(200, 66)
"""A larger terminal gets this much, centred."""
PANEL_FROM = 78
"""The width from which a game that is being studied has a panel. A game in play has none."""
_AROUND = 1 + ROWS_BENEATH + 1 + 1
"""Rows for the banner, what is under the columns, the status and the footer."""


class Layout:
    def __init__(
        self,
        page: Page,
        buttons: Sequence[Button],
        palette: Palette,
        width: int,
        height: int,
        last_board: LastBoard | None = None,
    ) -> None:
        """A screen that is laid out again and again passes the same `last_board` each time."""
        self._last_board = last_board or LastBoard()
        self.canvas = Canvas(min(width, LARGEST.width), min(height, LARGEST.height))
        self.cut = False
        """Some of the words did not fit, and the last line says how to read on."""
        self.page = page
        self._palette = palette
        self._keys: dict[tuple[int, int], str] = {}
        """What a click on each place presses."""
        self._spots: Spots = {}
        width, height = self.canvas.width, self.canvas.height
        study = page.steps is not None
        panel = 0
        padding = 1 if width < 100 else 2
        if study and width >= PANEL_FROM and height >= 20:
            panel = min(max(width * 3 // 10, 30), 40)
        main_width = width - panel - 2 * padding if panel else width
        main = Canvas(main_width, height - 1)
        size = self._size(main, panel)
        self.said = page.coach
        """The coach's words, in full."""
        if page.legends:
            for_short_labels, for_long_labels = page.legends
            self.said = [for_long_labels if size.width >= WIDE_LABELS else for_short_labels]
        unsaid = self._draw_main(main, size, beside_a_panel=bool(panel))
        self.canvas.stamp(0, 0, main.rows)
        if panel:
            self._draw_panel(main.width, padding, [*unsaid, *self.said])
        elif not study and self.grid.left >= PAIR + 6:
            self._draw_margins()
        self._draw_footer(buttons)

    def key_at(self, x: int, y: int) -> str | None:
        return self._keys.get((x, y))

    def disc_at(self, x: int, y: int) -> int | None:
        """The number of the disc at this place in the graph or the list of moves."""
        return self._spots.get((x, y))

    def _size(self, main: Canvas, panel: int) -> Size:
        rules = self.page.match.rules
        words = 1 if panel else 2
        room = self.canvas.height - _AROUND - words
        sizes = (
            size
            for size in SIZES
            if len(rules.columns) * size.width < main.width
            and max(rules.heights) * size.height + (3 if size.height > 3 else 0) <= room
        )  # large discs look cramped with no rows to spare
        return next(sizes, SIZES[-1])

    def _draw_main(self, main: Canvas, size: Size, beside_a_panel: bool) -> list[Words]:
        """Draws the banner, board and status. Returns the note if it must go in the panel."""
        page = self.page
        rules = self.page.match.rules
        spare = self.canvas.height - _AROUND - max(rules.heights) * size.height

        def take(rows: int) -> int:
            nonlocal spare
            taken = max(0, min(rows, spare))
            spare -= taken
            return taken

        # The board must not move as words come and go, so their rows are set aside first.
        take(2 if beside_a_panel or main.width >= 60 else 3)
        rim = take((size.height + 3) // 3 if rules.follow else 1)
        take(0 if beside_a_panel else 1)
        over_status = take(1)
        over_board = take(1)
        over_banner = take(1)
        over_board += take(spare // 2)

        top = over_banner + 1 + over_board
        self.grid = Geometry(rules, size, main.width, top, rim)
        board = Board(page.match, page.marks, self._palette, self.grid)
        self.pictures = self._last_board.paint(board, main)
        if page.end_card:
            self._draw_banner(main, over_banner, beside_a_panel)
            self._draw_end_card(main, page.end_card)
            return []

        y = self.grid.floor + ROWS_BENEATH + over_status
        status = page.status
        for advice in filter(None, page.advice):
            if len(f"{status} · {advice}") > main.width:
                break
            status += f" · {advice}"
        for line in wrapped(runs(status, bold=True), main.width):
            main.centre(y, *line)
            y += 1
        rows = main.height - y
        across = min(main.width - 2, 84)
        said = [page.note] if page.note or beside_a_panel else self.said
        unsaid: list[Words] = []
        if beside_a_panel and len(wrapped(runs(page.note), across)) > rows:
            said = []
            unsaid = [page.note]
        if len(said) == 1 and not page.legends:
            across = even_width(said[0], across)
        lines, self.cut = paragraphs(said, across, rows, spaced=False)
        if self.cut:
            self.said = said
        key = [Run(page.marks.digits, "faint")] if page.marks.digits else []
        for row, line in enumerate([*lines, key][:rows], y):
            main.centre(row, *line)
        if key and len(lines) >= rows:  # for now, it matters more than the banner
            main.centre(over_banner, *key)
        else:
            self._draw_banner(main, over_banner, beside_a_panel)
        return unsaid

    def _draw_end_card(self, main: Canvas, card: EndCard) -> None:
        """It is under the columns' numbers, so that it never hides the four."""
        top = self.grid.floor + 1
        rows = main.height - top
        drawn = draw_end_card(self.page, card, self._palette, main.width, rows)
        self.said = drawn.cut
        self.cut = bool(drawn.cut)
        left = (main.width - drawn.canvas.width) // 2
        top += (rows - drawn.canvas.height + 1) // 2
        if self.page.marks.falling is None:
            main.stamp(left, top, drawn.canvas.rows)
        if drawn.has_the_next_step:
            y = top + drawn.canvas.height - 1
            self._keys |= {(left + x, y): "enter" for x in range(drawn.canvas.width)}

    def _draw_banner(self, main: Canvas, y: int, beside_a_panel: bool) -> None:
        page = self.page
        if page.steps and page.graph_for_banner and not beside_a_panel:
            graph = Canvas(min(main.width - 2, len(page.steps)), 1)
            spots = draw_graph(graph, page.steps, page.present, self._palette)
            left = (main.width - graph.width) // 2
            main.stamp(left, y, graph.rows)
            self._spots |= {(left + x, y): disc for (x, _), disc in spots.items()}
            return
        second = DISCS[1], self._palette.discs[1]
        whole = banner(page, self.canvas.width)
        shown = [run._replace(text=run.text.replace(*second)) for run in whole]
        while width_of(shown) > main.width:
            shown.pop()
        main.centre(y, *shown)
        if len(page.title) + 4 <= (main.width - width_of(whole)) // 2:
            main.write(2, y, Run(page.title, "soft", bold=True))

    def _draw_panel(self, left: int, padding: int, said: Sequence[Words]) -> None:
        width, height = self.canvas.width - left, self.canvas.height - 1
        paper = "sky" if self._palette.flat else "panel"
        self.canvas.stamp(left, 0, Canvas(width, height, paper).rows)
        top = 1 if height >= 28 else 0
        panel = Panel(self.page, self._palette, width - 2 * padding, height - 2 * top, paper)
        panel.draw(said)
        self._place(panel.canvas, panel.spots, left + padding, top)
        self.cut = panel.cut

    def _draw_margins(self) -> None:
        """In the sky beside the board: the players on the left, and the moves on the right."""
        grid = self.grid
        top = self.grid.top + 1
        inset = min(max(2, (grid.left - PAIR) // 3), 6)
        hillside = grid.skyline(inset + PAIR + 2 + grid.size.width) if not grid.is_level else 0
        rows = grid.floor - top - math.ceil(hillside)
        if self.page.ratings:
            players = Panel(self.page, self._palette, PAIR + 3, 4, "sky")
            players.draw_ratings()
            self._place(players.canvas, {}, inset, top)
        if self.page.match.position.discs:
            moves = Panel(self.page, self._palette, PAIR, rows, "sky")
            moves.draw_moves(0, rows - 1)
            self._place(moves.canvas, {}, self.canvas.width - PAIR - inset, top)

    def _place(self, part: Canvas, spots: Spots, left: int, top: int) -> None:
        self.canvas.stamp(left, top, part.rows)
        self._spots |= {(left + x, top + y): disc for (x, y), disc in spots.items()}

    def _draw_footer(self, buttons: Sequence[Button]) -> None:
        canvas = self.canvas
        room = canvas.width - 2 if canvas.width >= 60 else canvas.width
        not_on_the_card = [button for button in buttons if button.key not in self._keys.values()]
        buttons = fitting(not_on_the_card, room, gap=2)
        gap = next((gap for gap in (3, 2) if width_of_buttons(buttons, gap) <= room), 1)
        x = (canvas.width - width_of_buttons(buttons, gap)) // 2
        for button in buttons:
            text = Run(button.shown, "accent", bold=True), Run(f" {button.label}", "soft")
            canvas.write(x, canvas.height - 1, *text)
            for over in range(width_of(text)):
                self._keys[x + over, canvas.height - 1] = button.key
            x += width_of(text) + gap
