"""What is remembered about how the player is getting on."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

RECENT = 20
"""Games against the computer whose blunders are counted."""
CLEAN_SOLVES, LONGEST_WAIT = 2, 30


@dataclass(frozen=True)
class Studied:
    """One of the player's games, gone over for their blunders."""

    id: str
    game: str
    ideas: tuple[str | None, ...]
    """Of each blunder."""


@dataclass(frozen=True)
class OwnPuzzle:
    """The position before a blunder."""

    game: str
    moves: str
    played: int
    solutions: tuple[int, ...]
    length: int
    """The moves that the win takes; 0 if the task is to save the game."""
    theme: str | None
    due: date
    tries: int = 0
    clean: int = 0

    @property
    def learned(self) -> bool:
        return self.clean >= CLEAN_SOLVES

    def after(self, clean: bool, today: date) -> "OwnPuzzle":
        """It comes back after 1 day, then 2, 4, 8 and so on."""
        wait = timedelta(min(2 ** min(self.tries, 5), LONGEST_WAIT))
        return replace(self, due=today + wait, tries=self.tries + 1, clean=self.clean + clean)


@dataclass(frozen=True)
class Streak:
    """Days running on which the daily puzzle was solved."""

    last: date = date.min
    days: int = 0

    def on(self, today: date) -> int:
        """It lasts until a whole day has been missed."""
        return self.days if (today - self.last).days <= 1 else 0

    def after_solving(self, today: date) -> "Streak":
        return self if self.last == today else Streak(today, self.on(today) + 1)
