"""The player's strength in one game: Elo, with a K that falls as games are played."""

from dataclasses import dataclass

from hillfour.core import scale
from hillfour.core.rules import Rules

START, LOWEST, HIGHEST = 800, 0, 4000
PROVISIONAL = 10
"""A rating is provisional for this many games."""
REMEMBERED = 200
SETTLED_K = 32
SCORES = {"win": 1.0, "draw": 0.5, "loss": 0.0}


@dataclass(frozen=True)
class Rating:
    games: int = 0
    history: tuple[int, ...] = (START,)
    """The rating before the oldest game that is remembered, and then after each game."""

    @property
    def points(self) -> int:
        return self.history[-1]

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL

    def rival(self, rules: Rules) -> int:
        """The rating that the rival plays at: this one, as far as its dial reaches."""
        dial = scale.DIAL[rules.name]
        return max(dial[0], min(self.points, dial[-1]))

    def after(self, opponent: int, score: float) -> "Rating":
        """The rating after one more game.

        K falls as Glicko's does between equal players. It starts high enough for a new player to
        cross the whole scale in twenty games.
        """
        k = max(SETTLED_K, 800 / (self.games + 4))
        expected = 1 / (1 + 10 ** ((opponent - self.points) / 400))
        points = max(LOWEST, min(round(self.points + k * (score - expected)), HIGHEST))
        return Rating(self.games + 1, (*self.history[-REMEMBERED:], points))
