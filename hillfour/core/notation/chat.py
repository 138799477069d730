"""A named game inside other text, as a line arrives from a chat."""

import re
import unicodedata
from itertools import pairwise

from hillfour.core.notation import IllegalMove, Written, read
from hillfour.core.words import quoted

LONGEST_MESSAGE = 20_000
"""In characters. That is room for the conversation of a whole game."""

# These are compiled when a message is first read, since every command imports this file.
_NAME = r"(?<![a-z])(?:hill|classic):"
_GAME = (
    rf"(?i)({_NAME}(?:[a-z]+:)?(?:[0-9]++|-))(?![a-z])"
    r"(?:[\W_]+((?:blue|amber|red|yellow)\s+resigned)(?![a-z]))?"
)
# `hill: 565` and `hill:efe` are games by themselves, but among words their end is not clear.
_LOOSE_GAME = rf"(?i){_NAME}(?:\w|\s+(?:\w+:\s*)?\d)\S*"
_TIME_OR_DATE = r"\d\d?:\d\d|\d\d?/\d|\d\d?\.\d\d?\.\d\d|\d{4}-\d\d-\d\d"
_MORE_DIGITS = rf"[\W_]*+(?!(?<=[\s\[(])(?:{_TIME_OR_DATE}))(\d+)"


def names_a_game(text: str) -> bool:
    """As every copied line does, and no slip of the fingers."""
    return bool(re.search(_GAME, _visible(text[:LONGEST_MESSAGE])))


def game_in_message(text: str) -> str:
    """All of the text if it is one of the written forms, or else the named game inside it."""
    try:
        read(text)
    except IllegalMove:
        if not names_a_game(text):
            raise
        return _last_named(text)
    return text


def _last_named(text: str) -> str:
    if len(text) > LONGEST_MESSAGE:
        raise IllegalMove(f"that message is longer than {LONGEST_MESSAGE:,} characters")
    text, games = _visible(text), []
    for found in re.finditer(_GAME, text):
        game, resignation = found.groups()
        if not resignation and (more := re.compile(_MORE_DIGITS).match(text, found.end())):
            raise IllegalMove(
                f"{_shown(game)} may go on with {quoted(more[1])}: paste the game alone,"
                " with nothing between its columns"
            )
        games.append(f"{game} {resignation}" if resignation else game)
    if loose := re.search(_LOOSE_GAME, re.sub(_GAME, " ", text)):
        raise _two_games(games[-1], loose[0])
    for earlier, later in pairwise(games):
        if not _extends(read(later), read(earlier)):
            raise _two_games(earlier, later)
    return games[-1]


def _visible(text: str) -> str:
    """Without the direction marks and the joiners that chat programs add."""
    return "".join(char for char in text if unicodedata.category(char) != "Cf")


def _extends(later: Written, earlier: Written) -> bool:
    if (later.rules, later.opener or 0) != (earlier.rules, earlier.opener or 0):
        return False
    if earlier.resigned is not None:
        return (later.moves, later.resigned) == (earlier.moves, earlier.resigned)
    return later.moves.startswith(earlier.moves)


def _two_games(one: str, other: str) -> IllegalMove:
    return IllegalMove(f"it has both {_shown(one)} and {_shown(other)}: paste the one you mean")


def _shown(game: str) -> str:
    return quoted(game, 75)  # long enough for any whole game
