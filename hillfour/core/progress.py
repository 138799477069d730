"""What is remembered about how the player is getting on."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from hillfour.core.position import Position
from hillfour.core.rules import CLASSIC, HILL, Rules

RECENT = 20
"""How many of the latest games against the computer have their blunders counted."""
CLEAN_SOLVES, LONGEST_WAIT = 2, 30
VARIED = "varied"
EXAM = "exam"
EXAM_GAMES = 5
"""They must be won in a row."""
MILESTONES = {
    HILL: ("perfect", "medium", "hard", EXAM),
    CLASSIC: ("sharp", "ruthless", "perfect", EXAM),
}
"""The Summit's, from the lowest: levels to beat as the opener with no help, and the exam."""


@dataclass(frozen=True)
class ReviewedGame:
    """One of the player's games, gone over for their faults."""

    id: str
    game: str
    ideas: tuple[str | None, ...]
    """The idea behind each blunder."""
    topics: tuple[str, ...] | None = None
    """What each moment shows. None if the game has been gone over for its blunders alone."""


@dataclass(frozen=True)
class PuzzleTries:
    """What is remembered of the tries at one puzzle, so that leaving it changes nothing."""

    nudged: bool = False
    missed: bool = False
    shown: bool = False
    """The player has seen the answer."""
    line: str = ""
    """The discs of a try that is half done."""

    @property
    def clean(self) -> bool:
        return not (self.nudged or self.missed or self.shown)


class Results(NamedTuple):
    """The player's results at one game's puzzles, each known by its move string."""

    solved: set[str]
    clean: set[str]
    tries: dict[str, PuzzleTries]


class DoneToday(NamedTuple):
    """A lesson or a puzzle that was finished today."""

    kind: str
    key: str
    game: str | None = None
    """None in a file of format 4, and then it counts for both."""


class Memory(NamedTuple):
    """How well a position is known, in the scheduler's terms."""

    stability: float
    """The days after which it is still recalled nine times in ten."""
    difficulty: float
    """From 1 to 10."""
    last: date
    """The day of the latest try."""


@dataclass(frozen=True)
class OwnPuzzle:
    """The position at one of the player's moments."""

    game: str
    moves: str
    played: int
    solutions: tuple[int, ...]
    theme: str | None
    due: date
    tries: int = 0
    clean: int = 0
    memory: Memory | None = None
    """None until it has been tried."""

    @property
    def learned(self) -> bool:
        return self.clean >= CLEAN_SOLVES


class ShownCard(NamedTuple):
    """One of the Summit's cards that the player has been shown."""

    position: Position
    due: date
    memory: Memory | None = None
    """None until it has been asked for."""
    known: bool = False
    """It was recalled when it was last asked for."""


class CardNote(NamedTuple):
    position: Position
    """The way round that the card was when it was written."""
    text: str


class LadderGame(NamedTuple):
    """An unfinished game on the Summit's ladder."""

    rung: str
    position: Position
    had_help: bool
    left_at: Position | None
    """Where the player first played a column that is not the course's."""
    still_won: bool
    ran_out_at: Position | None


class AbandonedCourse(NamedTuple):
    """What is discarded when a course is started again."""

    rules: Rules
    cards: Sequence[ShownCard]
    habit: int
    run: int


def falls_due(due: date, memory: Memory | None, today: date) -> date:
    """Today, if only a clock that was ahead could have given these dates."""
    if memory and memory.last > today:
        return today
    longest_wait = LONGEST_WAIT if memory else 1
    return today if (due - today).days > longest_wait else due


class Calendar(NamedTuple):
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
