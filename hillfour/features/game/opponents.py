"""Choosing the game and the opponent."""

from collections.abc import Callable
from functools import partial

from hillfour.core import scale
from hillfour.core.match import YOU
from hillfour.core.rating import Rating
from hillfour.core.rules import GAMES, RIVAL, TWO_PLAYER, Rules
from hillfour.features.activity import Stack
from hillfour.features.boxes import ListBox
from hillfour.features.rows import Row
from hillfour.ui.words import game


def _opponent_rows(rules: Rules, yours: Rating, choose: Callable[[str], object]) -> list[Row]:
    return [
        Row(game.opponent_name(one), partial(choose, one), strength(rules, one, yours), verb="play")
        for one in rules.opponents
    ]


def strength(rules: Rules, opponent: str, yours: Rating) -> str:
    if opponent == TWO_PLAYER:
        return "share the keyboard"
    if opponent == RIVAL:
        return f"{yours.rival(rules):4}  follows you"
    if opponent == "perfect":
        return game.NEVER_ERRS
    return f"{scale.LEVELS[rules.name][opponent]:4}"


class Opponents(ListBox):
    width = 38

    def __init__(self, stack: Stack, rules: Rules) -> None:
        super().__init__(stack)
        match = self.session.match
        self._rules, self._rating = rules, self.profile.record.rating(rules)
        self._opener = match.opener if match.rules == rules and not match.result else YOU
        self.title = rules.title
        self.text = f"{game.your_rating(self._rating)} A change starts a new game."
        if match.opponent in rules.opponents:
            self.at = rules.opponents.index(match.opponent)

    def rows(self) -> list[Row]:
        colour = self._rules.colours[self._opener]
        who = f"you ({colour})" if self._opener == YOU else f"they ({colour})"
        opener = Row("Who opens", self._other_opener, who, verb="change")
        return [*_opponent_rows(self._rules, self._rating, self.choose), opener]

    def _other_opener(self) -> None:
        self._opener = 1 - self._opener

    def choose(self, opponent: str) -> None:
        self.session.choose_opponent(self._rules, opponent, self._opener)
        self.stack.back_to_the_game()


class PlayOnAgainst(ListBox):
    title = "Play on"
    text = "From this position, off the record."
    width = 38

    def __init__(self, stack: Stack, rules: Rules, play_on: Callable[[str | None], None]) -> None:
        super().__init__(stack)
        self._rules, self._play_on = rules, play_on

    def rows(self) -> list[Row]:
        same = Row("Same players", partial(self._play_on, None), verb="play")
        rating = self.profile.record.rating(self._rules)
        return [same, *_opponent_rows(self._rules, rating, self._play_on)]


class Games(ListBox):
    title = "Game"

    def __init__(self, stack: Stack) -> None:
        super().__init__(stack)
        self.at = list(GAMES.values()).index(self.session.match.rules)

    def rows(self) -> list[Row]:
        return [Row(rules.title, partial(self._choose, rules)) for rules in GAMES.values()]

    def _choose(self, rules: Rules) -> None:
        self.stack.replace(self, Opponents(self.stack, rules))
