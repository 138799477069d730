"""A puzzle's nudge."""

from collections.abc import Sequence

from hillfour.ai.coach.clues import Clue
from hillfour.core.match import Match
from hillfour.core.rules import Side
from hillfour.page.text import Words, about, words

_A_DISC_THAT = {
    Clue.FOUR: "makes four",
    Clue.TWO_THREES: "makes two threes at once",
    Clue.STACKS: "gives you one winning cell on top of another",
    Clue.NO_SAFE_REPLY: "leaves {other} no safe reply",
    Clue.BLOCKS: "blocks {other:'s} three",
    Clue.ONE_SAFE_REPLY: "leaves {other} just one safe reply",
    Clue.THREE: "makes a three",
    Clue.ONE_LEGAL_REPLY: "leaves {other} just one legal column",
    Clue.SAFE: "does not let {other} make four",
    Clue.UNDER_OWN_WINNING_CELL: "ends up right under a winning cell of yours",
    Clue.MOST_OPEN_LINES: "lies on the most open lines",
    Clue.NO_THREE: "makes no three yet",
    Clue.FILLS: "fills its column",
    Clue.ON_THE_FLOOR: "lands on the floor",
    Clue.ON_OWN_DISC: "lands on one of yours",
    Clue.ON_THEIR_DISC: "lands on one of {other:'s}",
    Clue.ON_TOP: "goes on top of the last disc",
    Clue.TO_THE_LEFT: "goes to the left of the last disc",
    Clue.TO_THE_RIGHT: "goes to the right of the last disc",
}


def nudge(clues: Sequence[Clue], match: Match, mover: Side) -> Words:
    if not clues:
        return words("Nothing on the board gives this one away, so try each column in your head.")
    does = ", and ".join(_A_DISC_THAT[clue] for clue in clues)
    return about(match, mover, f"Look for a disc that {does}.")
