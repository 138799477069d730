"""Keeps a board from giving away a rated game or an unsolved puzzle, however it came there."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.page.text import Tone, Words, press, words

if TYPE_CHECKING:
    from hillfour.ai.coach.faults import Move


class Spoils(Enum):
    GAME_IN_PLAY = auto()
    GAME_PUT_ASIDE = auto()
    PUZZLE = auto()
    SUMMIT = auto()


class AtStake(NamedTuple):
    """Something that the verdicts of its position would spoil."""

    what: Spoils
    match: Match
    spoil: Callable[[], object]
    """Call it when the player agrees to the cost."""


class Guard:
    """A position is given away by its mirror image too, and by the verdicts after each column."""

    def __init__(self, stakes: Iterable[AtStake]) -> None:
        self._stakes = list(stakes)
        self._at: dict[Position, list[AtStake]] = defaultdict(list)
        for stake in self._stakes:
            for position in stake.match.position, stake.match.position.mirrored():
                for near in position, *_after_each_column(position):
                    self._at[near].append(stake)

    def at(self, *positions: Position) -> list[AtStake]:
        found = [stake for position in positions for stake in self._at.get(position, ())]
        return [stake for stake in self._stakes if stake in found]

    def guards(self, position: Position) -> bool:
        return bool(self.at(position))

    def on_the_board(self, game: Match, shown: Position, line: list[Position]) -> list[AtStake]:
        """What would be spoiled by every column's verdict, in a line that grew from this game."""
        after = self.at(*_after_each_column(shown))
        a_disc_on = [stake for stake in after if stake.match.position.discs > shown.discs]
        same_game = [stake for stake in self._stakes if game.id and stake.match.id == game.id]
        return self.at(shown, *line) + a_disc_on + same_game

    def hiding(self, moves: Iterable["Move | None"]) -> list["Move | None"]:
        """The same moves, with None for each whose verdict would spoil something."""
        shown: list[Move | None] = []
        for move in moves:
            if move and self.guards(move.before):
                shown.append(None)
            else:
                shown.append(move)
        return shown

    def agree(self, stakes: list[AtStake]) -> None:
        for stake in stakes:
            stake.spoil()
        self._stakes = [stake for stake in self._stakes if stake not in stakes]


def _after_each_column(position: Position) -> list[Position]:
    return [position.play(column) for column in position.legal_columns]


_PRICES = {
    Spoils.GAME_IN_PLAY: "This game is rated. With help from these answers, a win will not be.",
    Spoils.GAME_PUT_ASIDE: "A rated game of yours waits here. With help from these answers, a win"
    " in it will not be rated.",
    Spoils.PUZZLE: "If you see the answers, this puzzle will not count as solved.",
    Spoils.SUMMIT: "If you see the answers, the Summit will count that as help.",
}


def cost(at_stake: list[AtStake]) -> list[Words]:
    """Why no verdict is shown."""
    prices = dict.fromkeys(_PRICES[stake.what] for stake in at_stake)
    return [*map(words, prices), words(press("y", "yes") + " to see them.", Tone.GOOD)]
