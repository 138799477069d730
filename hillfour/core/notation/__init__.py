"""Games as people write and share them."""

import re
from typing import NamedTuple

from hillfour.core.rules import CLASSIC, COLOUR_KEYS, GAMES, Rules
from hillfour.core.words import listed, quoted

MAX_LENGTH = 1000
"""The longest move string or line of input, in characters."""
TOO_LONG = f"it is longer than {MAX_LENGTH:,} characters"
EMPTY_BOARD = "-"

# A dash separates discs only with a space on both sides or on neither, so that the score in
# `5645 -3` is never taken for a disc.
_BETWEEN = r"(?:\s*,\s*|-(?=\w)|\s+-\s+|\s*)"
_DIGIT = re.compile(rf"([0-9])(){_BETWEEN}")
_LETTER = re.compile(rf"([a-i])([0-9]?){_BETWEEN}", re.IGNORECASE | re.ASCII)
_NUMBER = re.compile(r"(?<![^\s,])([0-9]{1,2})\.+")
_NAMED = re.compile(r"([a-z]+)\s*:\s*(?:([a-z]+)\s*:)?(.*)", re.IGNORECASE | re.DOTALL)
_ADDRESS = re.compile(r"\S*[?&]pos=([^&#\s]*)\S*")
_QUOTES = str.maketrans("", "", "\"'“”‘’`")


class IllegalMove(ValueError):
    """A disc that the rules do not allow, or text that is not a move string."""


class Written(NamedTuple):
    moves: str
    rules: Rules | None = None
    """The game that the text names or implies, if any."""
    opener: int | None = None
    rows: tuple[int, ...] = ()
    """The row of each disc, or 0 where the text does not say."""


def read(text: str) -> Written:
    """Parses any written form of a game, without checking its columns against the rules."""
    if len(text) > MAX_LENGTH:
        raise IllegalMove(f"that is not a move string: {TOO_LONG}")
    text = text.translate(_QUOTES).strip()
    if address := _ADDRESS.fullmatch(text):
        return _discs(address[1])._replace(rules=CLASSIC)
    if not (named := _NAMED.fullmatch(text)):
        return _discs(text)
    game, colour = named[1].lower(), (named[2] or "").lower()
    if game not in GAMES:
        raise IllegalMove(f"there is no game {quoted(game)}: try {listed(GAMES)}")
    colours = COLOUR_KEYS[game]
    if colour and colour not in colours:
        raise IllegalMove(f"{game} has no colour {quoted(colour)}: try {listed(colours)}")
    opener = colours.index(colour) if colour else None
    return _discs(named[3].strip())._replace(rules=GAMES[game], opener=opener)


def write(moves: str, rules: Rules, opener: int) -> str:
    """A move string that names its game, and its opener if that is the second colour."""
    discs = moves or EMPTY_BOARD
    if opener:
        return f"{rules.name}:{COLOUR_KEYS[rules.name][opener]}:{discs}"
    return f"{rules.name}:{discs}"


def check_rows(written: Written, rules: Rules) -> None:
    """Raises IllegalMove unless the written rows all count from the floor, or all from the top."""
    ways = [0, 1, 2]  # from the floor, the board's top, or the column's
    for disc, (column, row) in enumerate(zip(written.moves, written.rows, strict=False), 1):
        height = written.moves[:disc].count(column)
        tops = max(rules.heights), rules.heights[int(column) - 1]
        counted = height, *(top + 1 - height for top in tops)
        ways = [way for way in ways if row in (0, counted[way])]
        if not ways:
            raise IllegalMove(
                f"disc {disc} lands in row {height} from the floor, which does not fit row {row}:"
                " rows must all count from the floor, or all from the top"
            )


def _discs(text: str) -> Written:
    if text[:1] + text[-1:] in ("[]", "()"):
        text = text[1:-1].strip()
    if text.startswith("1."):
        numbers = [int(number) for number in _NUMBER.findall(text)]
        for due, number in enumerate(numbers, 1):
            if number != due:
                raise IllegalMove(f"the moves are numbered {due - 1} and then {number}")
        text = _NUMBER.sub(" ", text).strip()
    if text == EMPTY_BOARD:
        return Written("")
    lettered = bool(_LETTER.match(text))
    moves, rows, at = "", [], 0
    while at < len(text):
        disc = (_LETTER if lettered else _DIGIT).match(text, at)
        if disc is None:
            kind = "letter" if lettered else "number"
            raise IllegalMove(f"disc {len(moves) + 1} is {quoted(text[at])}, not a column {kind}")
        if "0" in disc.groups():
            raise IllegalMove(
                f"disc {len(moves) + 1} cannot go in {'row' if lettered else 'column'} 0:"
                " columns and rows count from 1"
            )
        moves += str(ord(disc[1].lower()) - ord("a") + 1) if lettered else disc[1]
        rows.append(int(disc[2] or 0))
        at = disc.end()
    return Written(moves, rows=tuple(rows) if any(rows) else ())
