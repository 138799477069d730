"""What is remembered of the games played."""

from dataclasses import dataclass, replace
from datetime import datetime

from hillfour.core.match import Match, Result
from hillfour.core.rules import Rules


@dataclass(frozen=True)
class Tally:
    """With two players, `wins` are Blue's (or Red's) and `losses` are the other colour's wins."""

    wins: int = 0
    losses: int = 0
    draws: int = 0
    assisted: int = 0
    """How many of the wins came after a hint or an undo."""
    streak: int = 0
    """Wins since the last loss or draw."""
    best_streak: int = 0
    slump: int = 0
    """Losses since the last win or draw."""

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws

    def after(self, result: Result, assisted: bool) -> "Tally":
        if result == "loss":
            return replace(self, losses=self.losses + 1, streak=0, slump=self.slump + 1)
        if result == "draw":
            return replace(self, draws=self.draws + 1, streak=0, slump=0)
        return replace(
            self,
            wins=self.wins + 1,
            assisted=self.assisted + 1 if assisted else self.assisted,
            slump=0,
            streak=self.streak + 1,
            best_streak=max(self.best_streak, self.streak + 1),
        )


Record = dict[tuple[Rules, str], Tally]
"""By game and opponent."""


@dataclass(frozen=True)
class DatedGame:
    date: datetime | None
    """When it ended, or was last played."""
    match: Match
