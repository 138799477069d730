"""The card under the board of a game that has ended."""

from collections.abc import Sequence
from typing import NamedTuple

from hillfour.page.page import EndCard, Page
from hillfour.page.text import Run, Words
from hillfour.page.wrapping import width_of
from hillfour.ui.render.canvas import Canvas
from hillfour.ui.render.palette import SIDE_INKS, Palette
from hillfour.ui.render.text import paragraphs

NARROWEST, WIDEST = 47, 76


class DrawnCard(NamedTuple):
    canvas: Canvas
    cut: Sequence[Words]
    """Its words, if they did not all fit."""
    has_the_next_step: bool
    """Its last row says what Enter does. If there is no room, the footer must."""


def draw_end_card(page: Page, card: EndCard, palette: Palette, width: int, rows: int) -> DrawnCard:
    """A note takes the place of its lines, since it answers what the player last did."""
    said = [page.note] if page.note else card.lines
    width = min(width, WIDEST)
    lines, is_cut = paragraphs(said, width - 2, rows - 1, spaced=False)
    has_the_next_step = len(lines) < rows - 1
    if has_the_next_step:
        lines.append([Run("Enter", "accent", True), Run(f" to {card.next_step}", "soft")])

    width = min(width, max([NARROWEST, *(width_of(line) + 6 for line in lines)]))
    canvas = Canvas(width, 1 + len(lines), "sky" if palette.flat else "panel")
    title = str(page.status).center(width)
    if card.cheers is None:
        canvas.write(0, 0, Run(title, "text", True, "rule"))
    else:
        canvas.write(0, 0, Run(title, "sky", True, SIDE_INKS[card.cheers]))
    for y, line in enumerate(lines, 1):
        canvas.centre(y, *line)
    return DrawnCard(canvas, said if is_cut else (), has_the_next_step)
