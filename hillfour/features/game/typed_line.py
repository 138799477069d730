"""A friend's line that is typed on the board, where its letters would be taken for keys."""

from hillfour.core.rules import GAMES
from hillfour.features.game.board import game_in_play
from hillfour.stack.activity import Stack
from hillfour.stack.boxes import Question

_EXAMPLE = "Type the rest of it, as in hill:565/kemuto."


def begins_a_line(keys: str) -> bool:
    """Two letters tell, and the first of them has cost nothing."""
    return keys in [name[:2] for name in GAMES]


def ask_for_the_rest(stack: Stack, typed: str) -> None:
    game_in_play(stack).hints.put_away()  # the `h` of `hill` was not meant as a key
    stack.open(Question(stack, "Your friend's line", _EXAMPLE, stack.paste, typed))
