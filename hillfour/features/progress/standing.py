"""How the player is getting on."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from math import sqrt
from statistics import fmean, variance

from hillfour.ai.coach.ideas import Idea, idea_named
from hillfour.ai.coach.puzzles import puzzles
from hillfour.core.progress import RECENT
from hillfour.core.rating import Rating
from hillfour.core.rules import GAMES, Rules
from hillfour.store.profile import Profile

FEWEST_GAMES = 10
"""Fewer games than this show no trend."""
SETTLING_GAMES = 20
"""Until then the rating is still finding the player's level, so a rise is not improvement."""
RATING_GAMES, RATING_NOISE = 50, 175
"""Over this many games, a steady player's rating seldom wanders this many points."""
STANDARD_ERRORS = 3
"""A change in blunders counts when it is this far beyond what chance gives."""


class Trend(Enum):
    TOO_EARLY = auto()
    UNCLEAR = auto()
    BETTER = auto()
    WORSE = auto()


@dataclass(frozen=True)
class Standing:
    """In one game."""

    rules: Rules
    rating: Rating
    blunders: list[int]
    """In each recent game that has been gone over, oldest first."""
    missed: tuple[Idea | None, int] | None
    """The idea behind most of them, and how many."""
    solved: int
    clean: int
    puzzles: int

    @property
    def played(self) -> bool:
        return bool(self.rating.games or self.blunders)

    @property
    def settled_ratings(self) -> tuple[int, ...]:
        """The rating before the games that its trend is judged on, and after each."""
        games = max(0, min(self.rating.games - SETTLING_GAMES, RATING_GAMES))
        return self.rating.history[-games - 1 :]

    @property
    def rating_trend(self) -> Trend:
        ratings = self.settled_ratings
        if len(ratings) - 1 < FEWEST_GAMES:
            return Trend.TOO_EARLY
        return _trend(ratings[-1] - ratings[0], RATING_NOISE)

    @property
    def blunder_halves(self) -> tuple[list[int], list[int]]:
        """The earlier games' blunders, and the later games'."""
        middle = len(self.blunders) // 2
        return self.blunders[:middle], self.blunders[middle:]

    @property
    def blunder_trend(self) -> Trend:
        if len(self.blunders) < FEWEST_GAMES:
            return Trend.TOO_EARLY
        earlier, later = self.blunder_halves
        # Chance counts vary at least as much as their mean, however even these few happen to be.
        spread = max(fmean(self.blunders), (variance(earlier) + variance(later)) / 2)
        error = sqrt(spread / len(earlier) + spread / len(later))
        return _trend(fmean(earlier) - fmean(later), STANDARD_ERRORS * error)


def _trend(gain: float, noise: float) -> Trend:
    if abs(gain) <= noise:
        return Trend.UNCLEAR
    return Trend.BETTER if gain > 0 else Trend.WORSE


def standings(profile: Profile, first: Rules | None = None) -> list[Standing]:
    """In each game. `first` leads if it has been played, and otherwise the most played does."""
    every = [standing(profile, rules) for rules in GAMES.values()]
    return sorted(every, key=lambda s: (not s.played, s.rules != first, -s.rating.games))


def standing(profile: Profile, rules: Rules) -> Standing:
    games = profile.progress.games(rules)[-RECENT:]
    ideas = Counter(idea_named(idea) for game in games for idea in game.ideas)
    shipped = {puzzle.moves for puzzle in puzzles(rules)}
    return Standing(
        rules,
        profile.record.rating(rules),
        [len(game.ideas) for game in games],
        ideas.most_common(1)[0] if ideas else None,
        len(profile.puzzles.results(rules).solved & shipped),
        len(profile.puzzles.results(rules).clean & shipped),
        len(shipped),
    )
