"""The exact result of best play."""

from collections.abc import Mapping
from dataclasses import dataclass

from hillfour.core.position import Position
from hillfour.core.rules import Rules
from hillfour.core.words import counted


def win_score(rules: Rules, disc: int) -> int:
    """The winner's score, for a game won with this disc."""
    return (len(rules.cells) + 2 - disc) // 2


@dataclass(frozen=True)
class Verdict:
    """For the side to move. `str()` gives it in words: `wins in 3 moves`, `draws`."""

    score: int
    """0 for a draw. For a win on the game's k-th disc `(cells + 2 - k) // 2`; negative if lost."""
    moves: int
    """How many more discs the winner drops, the winning one included; 0 for a draw."""

    @classmethod
    def of(cls, position: Position, score: int) -> "Verdict":
        if score == 0:
            return cls(0, 0)
        left = len(position.rules.cells) - position.discs
        # If an odd number of cells is left, the side to move gets the extra one.
        winners_discs = (left + 1) // 2 if score > 0 else left // 2
        return cls(score, winners_discs + 1 - abs(score))

    @property
    def result(self) -> int:
        """1 for a win, 0 for a draw, -1 for a loss."""
        if self.score == 0:
            return 0
        return 1 if self.score > 0 else -1

    def __str__(self) -> str:
        if not self.score:
            return "draws"
        return f"{'wins' if self.score > 0 else 'loses'} in {counted(self.moves, 'move')}"


Verdicts = Mapping[int, Verdict]
"""By column."""


def best_columns(verdicts: Verdicts) -> list[int]:
    top = max(verdict.score for verdict in verdicts.values())
    return [column for column, verdict in verdicts.items() if verdict.score == top]
