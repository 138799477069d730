"""A game as it is sent to a friend, who may have nothing installed to see it with."""

from hillfour.core.match import Match
from hillfour.core.rules import Cell

_DISCS = {"blue": "🔵", "amber": "🟠", "red": "🔴", "yellow": "🟡"}
_LAST_DISCS = {"blue": "🟦", "amber": "🟧", "red": "🟥", "yellow": "🟨"}
_HOLE, _SKY, _CLOSED = "⚪", "⬛", "➖"
_KEYCAP = "\ufe0f\u20e3"
"""After a digit, it makes an emoji that is as wide as a disc."""


def message(match: Match) -> str:
    """A game by message is a picture and then its line. Any other game is the line alone."""
    if not match.tag:
        return match.shared
    rules = match.rules
    lines = []
    for row in range(max(rules.heights), 0, -1):
        lines.append("".join(_cell(match, (column, row)) for column in rules.columns))
    if not match.result:
        lines.append("".join(_number(match, column) for column in rules.columns))
    return "\n".join([*lines, match.shared])


def _cell(match: Match, cell: Cell) -> str:
    owner = match.position.owner(cell)
    if owner is None:
        return _HOLE if cell in match.rules.cells else _SKY
    if cell == match.position.last_cell:
        return _LAST_DISCS[match.colour_key(owner)]
    return _DISCS[match.colour_key(owner)]


def _number(match: Match, column: int) -> str:
    """Only the columns that may be played have one."""
    if column in match.position.legal_columns:
        return f"{column}{_KEYCAP}"
    return _CLOSED
