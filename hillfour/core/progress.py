"""What is remembered about how the player is getting on."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

RECENT = 20
"""How many of the latest games against the computer have their blunders counted."""
CLEAN_SOLVES, LONGEST_WAIT = 2, 30


@dataclass(frozen=True)
class Studied:
    """One of the player's games, gone over for their blunders."""

    id: str
    game: str
    ideas: tuple[str | None, ...]
    """The idea that each blunder overlooked, if it had one."""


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
        """The puzzle after one more try. It is due again in 1 day, then 2, 4, 8 and so on."""
        wait = timedelta(min(2 ** min(self.tries, 5), LONGEST_WAIT))
        clean_solves = self.clean + 1 if clean else self.clean
        return replace(self, due=today + wait, tries=self.tries + 1, clean=clean_solves)


@dataclass(frozen=True)
class Calendar:
    """The dates whose daily puzzle was solved on its day. The streaks are worked out from them."""

    days: frozenset[date] = frozenset()

    def streak(self, today: date) -> int:
        """The run of days that includes today or yesterday, so it lasts until a day is missed."""
        for first, last in self._runs():
            if first <= today and (today - last).days <= 1:
                return (last - first).days + 1
        return 0

    @property
    def longest(self) -> int:
        return max(((last - first).days + 1 for first, last in self._runs()), default=0)

    def _runs(self) -> list[tuple[date, date]]:
        runs: list[tuple[date, date]] = []
        for day in sorted(self.days):
            if runs and (day - runs[-1][1]).days == 1:
                runs[-1] = runs[-1][0], day
            else:
                runs.append((day, day))
        return runs
