"""A small board, with one character for each cell."""

from hillfour.core.match import Match
from hillfour.core.rules import GAMES, Cell
from hillfour.page.text import Run, Text
from hillfour.ui.render.palette import SIDE_INKS, Palette

COLUMNS = max(len(rules.columns) for rules in GAMES.values())
ROWS = max(max(rules.heights) for rules in GAMES.values())


def thumbnail(match: Match, palette: Palette, pitch: int) -> list[Text]:
    """Each cell is `pitch` characters wide. A four stands out from the other discs."""
    position = match.position
    fours = position.outcome.lines if position.outcome else ()

    def drawn(cell: Cell) -> Run:
        if cell not in match.rules.cells:
            return Run(" " * pitch)
        owner = position.owner(cell)
        if owner is None:
            return Run("·".rjust(pitch), "faint")
        seat = match.seat(owner)
        disc = palette.discs[seat].rjust(pitch)
        if fours and not any(cell in four for four in fours):
            return Run(disc, f"{SIDE_INKS[seat]} faded")
        return Run(disc, f"{SIDE_INKS[seat]} disc", bold=True)

    rows = range(max(match.rules.heights), 0, -1)
    return [[drawn((column, row)) for column in match.rules.columns] for row in rows]
