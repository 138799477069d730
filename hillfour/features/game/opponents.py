"""Choosing the game and the opponent."""

from collections.abc import Callable
from functools import partial

from hillfour.core import scale
from hillfour.core.match import THEM, YOU, Match
from hillfour.core.rating import Rating
from hillfour.core.rules import FRIEND, GAMES, RIVAL, TWO_PLAYER, Rules
from hillfour.core.words import listed, quoted
from hillfour.features.game.board import game_in_play
from hillfour.page import sentences
from hillfour.stack.activity import Stack
from hillfour.stack.boxes import ListBox, Row
from hillfour.stack.offers import Refused

_OPENERS = {"": None, "first": YOU, "second": THEM}


def _row(rules: Rules, opponent: str, yours: Rating, choose: Callable[[str], object]) -> Row:
    name = sentences.opponent_name(opponent)
    detail = strength(rules, opponent, yours)
    row = Row(name, partial(choose, opponent), detail, verb="play")
    if opponent == FRIEND:
        return row._replace(label="A friend by message", short_label=name)
    return row


def strength(rules: Rules, opponent: str, yours: Rating) -> str:
    if opponent == TWO_PLAYER:
        return "share the keyboard"
    if opponent == FRIEND:
        return "copy and paste"
    if opponent == RIVAL:
        return f"{yours.rival(rules):4}  follows you"
    if opponent == "perfect":
        return sentences.NEVER_ERRS
    return f"{scale.LEVELS[rules.name][opponent]:4}"


class Opponents(ListBox):
    width = 44

    def __init__(self, stack: Stack, rules: Rules) -> None:
        super().__init__(stack)
        match = stack.game.match
        self._rules = rules
        self._rating = self.profile.record.rating(rules)
        self._opener = match.who_opens if match.rules == rules and not match.result else YOU
        self.title = rules.title
        self.text = f"{sentences.your_rating(self._rating)} A change starts a new game."
        if match.opponent in rules.opponents:
            self.at = rules.opponents.index(match.opponent)

    def rows(self) -> list[Row]:
        colour = self._rules.colours[self._opener]
        who = f"you ({colour})" if self._opener == YOU else f"they ({colour})"
        opener = Row("Who opens", self._other_opener, who, verb="change")
        rows = [_row(self._rules, one, self._rating, self.choose) for one in self._rules.opponents]
        return [*rows, opener]

    def _other_opener(self) -> None:
        self._opener = 1 - self._opener

    def choose(self, opponent: str) -> None:
        game_in_play(self.stack).choose_opponent(self._rules, opponent, self._opener)
        self.stack.back_to_the_game()


def play_on(stack: Stack, game: Match, opponent: str = "") -> None:
    """From where this game stands, off the record: the same players, or you against this one."""
    opponents = game.rules.practice_opponents
    if opponent and opponent not in opponents:
        raise Refused(f"there is no opponent {quoted(opponent)}: try {listed(opponents)}")
    opener = game.opener if opponent in ("", TWO_PLAYER) else None
    game_in_play(stack).retry(Match.from_position(game.position, opponent or game.opponent, opener))
    stack.back_to_the_game()


class PlayOnAgainst(ListBox):
    title = "Play on"
    text = "From this position, off the record."
    width = 38

    def __init__(self, stack: Stack, rules: Rules, play_on: Callable[[str], None]) -> None:
        super().__init__(stack)
        self._rules = rules
        self._play_on = play_on

    def rows(self) -> list[Row]:
        same = Row("Same players", partial(self._play_on, ""), verb="play")
        rating = self.profile.record.rating(self._rules)
        opponents = self._rules.practice_opponents
        return [same, *(_row(self._rules, one, rating, self._play_on) for one in opponents)]


class Games(ListBox):
    title = "Game"

    def __init__(self, stack: Stack) -> None:
        super().__init__(stack)
        self.at = list(GAMES.values()).index(stack.game.match.rules)

    def rows(self) -> list[Row]:
        return [Row(rules.title, partial(self._choose, rules)) for rules in GAMES.values()]

    def _choose(self, rules: Rules) -> None:
        self.stack.replace(self, Opponents(self.stack, rules))


def choose_the_opponent_named(stack: Stack, text: str) -> None:
    """The name may be followed by `first` or `second`. Other text is answered with the names."""
    rules = stack.game.match.rules
    opponent, _, order = " ".join(text.lower().split()).partition(" ")
    if opponent in rules.opponents and order in _OPENERS:
        game_in_play(stack).choose_opponent(rules, opponent, _OPENERS[order])
        stack.back_to_the_game()
        return
    rating = stack.profile.record.rating(rules)
    how = "Type play and one of these, and then first or second to choose your turn."
    lines = [f"{sentences.your_rating(rating)} {how}"]
    for one in rules.opponents:
        lines.append(f"{one}: {strength(rules, one, rating).strip()}")
    stack.answer("\n".join(lines))


def choose_the_game_named(stack: Stack, text: str) -> None:
    rules = GAMES.get(text.strip().lower())
    if not rules:
        stack.answer("Type game hill, or game classic.")
        return
    game_in_play(stack).choose_opponent(rules, rules.opponent_or_first(stack.game.match.opponent))
    stack.back_to_the_game()
