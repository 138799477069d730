"""Move strings as people write them."""

import re

from hillfour.core.words import quoted

MAX_LENGTH = 1000
"""The longest move string or line of input, in characters."""
TOO_LONG = f"it is longer than {MAX_LENGTH:,} characters"
EMPTY_BOARD = "-"
_TOP_ROWS = "123456789", "&é\"'(-è_ç", "&é\"'(§è!ç"
COLUMN_KEYS = {key: at for row in _TOP_ROWS for at, key in enumerate(row, 1)}
"""The digits, and AZERTY's top row without Shift: in France, then in Belgium and on a Mac."""

# A dash hugs both neighbours or neither, so that the score in `5645 -3` is never taken for a disc.
_DISC = re.compile(r"([0-9])(?:\s*,\s*|-(?=[0-9])|\s+-\s+|\s*)")
_SCORE = re.compile(r"[-+]?(1?[0-9]|2[01])")
_TWO_COLUMNS = re.compile(r"[1-9]\s+[1-9]")


class IllegalMove(ValueError):
    """A disc that the rules do not allow, or text that is not a move string."""


def compact(text: str) -> str:
    """`5 6 4 5`, `5,6,4,5` and `5-6-4-5` are all `5645`."""
    if len(text) > MAX_LENGTH:
        raise IllegalMove(f"that is not a move string: {TOO_LONG}")
    text = text.strip()
    if text == EMPTY_BOARD:
        return ""
    moves, at = "", 0
    while at < len(text):
        disc = _DISC.match(text, at)
        if disc is None:
            raise IllegalMove(f"disc {len(moves) + 1} is {quoted(text[at])}, not a column number")
        moves, at = moves + disc[1], disc.end()
    return moves


def moves_on_line(line: str) -> str | None:
    """The move string on a line of a file, less any score or comment. None if there is none."""
    text = line.partition("#")[0].strip()
    match text.split():
        case []:
            return None
        case [moves, score] if (
            _SCORE.fullmatch(score) and not moves.endswith(",") and not _TWO_COLUMNS.fullmatch(text)
        ):
            return compact(moves)
    return compact(text)
