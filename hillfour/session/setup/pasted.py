"""Text that a player pastes or types on a board: a game, or a picture of one."""

from contextlib import suppress

from hillfour.core.match import Match
from hillfour.core.notation import IllegalMove, read
from hillfour.core.rules import HILL
from hillfour.session.setup.board import Setup


def read_pasted(text: str, on_show: Match) -> Match | Setup:
    """A game is of the board's kind unless it says otherwise. Raises IllegalMove for neither."""
    if len(text.strip().splitlines()) < 2:
        unnamed = None if on_show.rules == HILL else on_show.rules
        return Match.from_text(text, read(text).rules or unnamed)
    setup = Setup(on_show)
    try:
        setup.paste(text)
    except IllegalMove:
        with suppress(IllegalMove):  # a game may run over several lines too
            return read_pasted(" ".join(text.split()), on_show)
        raise
    return setup
