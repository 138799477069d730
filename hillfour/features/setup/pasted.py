"""Text that a player pastes or types on a board: a game, or a picture of one."""

import re
from contextlib import suppress

from hillfour.core.match import Match
from hillfour.core.notation import IllegalMove, read
from hillfour.core.notation.chat import game_in_message, names_a_game
from hillfour.core.rules import CLASSIC, HILL
from hillfour.features.setup.placing import Setup

_CELL = re.compile(r"\b[012]\b")


def read_pasted(text: str, on_show: Match) -> Match | Setup:
    """A game is of the board's kind unless it says otherwise. Raises IllegalMove for neither."""
    if names_a_game(text) or not _may_be_a_picture(text):
        return _game(text, on_show)
    setup = Setup(on_show)
    try:
        setup.paste(text)
    except IllegalMove:
        with suppress(IllegalMove):  # a numbered game may run over several lines too
            return _game(text, on_show)
        raise
    return setup


def _game(text: str, on_show: Match) -> Match:
    unnamed = None if on_show.rules == HILL else on_show.rules
    written = game_in_message(text)
    return Match.from_text(written, read(written).rules or unnamed)


def _may_be_a_picture(text: str) -> bool:
    """It is one list of every cell, or it has several lines that are not all games."""
    lines = text.strip().splitlines()
    if len(lines) < 2:
        return len(_CELL.findall(text)) >= len(CLASSIC.cells)
    try:
        columns = {column for line in lines for column in read(line).moves}
    except IllegalMove:
        return True
    return columns <= {"1", "2"}  # these are also the two sides' discs
