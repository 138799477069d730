"""Choosing the game and the opponent."""

from collections.abc import Callable
from functools import partial

from hillfour.core import scale
from hillfour.core.rating import Rating
from hillfour.core.rules import GAMES, RIVAL, TWO_PLAYER, Rules
from hillfour.features.activity import Stack
from hillfour.features.boxes import ListBox
from hillfour.features.rows import Row
from hillfour.ui.words import game


def opponent_rows(rules: Rules, yours: Rating, choose: Callable[[str], object]) -> list[Row]:
    return [
        Row(game.opponent_name(one), partial(choose, one), _strength(rules, one, yours))
        for one in rules.opponents
    ]


def _strength(rules: Rules, opponent: str, yours: Rating) -> str:
    if opponent == TWO_PLAYER:
        return "share the keyboard"
    if opponent == RIVAL:
        return f"{yours.rival(rules):4}  follows you"
    levels = scale.LEVELS[rules.name]
    points = levels[opponent]
    weakest = next(level for level in rules.levels if levels[level] == points)
    tie = "" if weakest == opponent else f"  ties {weakest}"
    return f"{points:4}{tie}"


class Opponents(ListBox):
    width = 38

    def __init__(
        self, stack: Stack, rules: Rules, play_on: Callable[[str | None], None] | None = None
    ) -> None:
        """With `play_on`, the choice is for the position on show."""
        super().__init__(stack)
        self._play_on = play_on
        self._rules, self._rating = rules, self.profile.record.rating(rules)
        self.title = rules.title
        why = "From this position, off the record." if play_on else "A change starts a new game."
        self.text = f"{game.your_rating(self._rating)} {why}"
        if not play_on and (now := self.session.match.opponent) in rules.opponents:
            self.at = rules.opponents.index(now)

    def rows(self) -> list[Row]:
        rows = opponent_rows(self._rules, self._rating, self._play_on or self.choose)
        if self._play_on:
            rows.insert(0, Row("The same players", partial(self._play_on, None)))
        return rows

    def choose(self, opponent: str) -> None:
        self.session.choose_opponent(self._rules, opponent)
        self.stack.back_to_the_game()


class Games(ListBox):
    title = "Game"

    def __init__(self, stack: Stack) -> None:
        super().__init__(stack)
        self.at = list(GAMES.values()).index(self.session.match.rules)

    def rows(self) -> list[Row]:
        return [Row(rules.title, partial(self._choose, rules)) for rules in GAMES.values()]

    def _choose(self, rules: Rules) -> None:
        self.stack.replace(self, Opponents(self.stack, rules))
