"""The `ratings` in record.json."""

from collections.abc import Iterable

from hillfour.core import scale
from hillfour.core.match import Match
from hillfour.core.rating import HIGHEST, LOWEST, SCORES, START, Rating
from hillfour.core.rules import COLOUR_KEYS, GAMES, RIVAL, Rules
from hillfour.store.jsonfile import Data
from hillfour.store.mending import Mender
from hillfour.store.shapes import COUNT, Shape, list_of, whole_number

MIGRATED = 2000
"""How many of version 1's newest games are rated. Older ones would hardly move the rating."""
VERSION_1_LEVELS = {
    "hill": {"easy": 800, "medium": 1036, "hard": 1527, "perfect": 1527},
    "classic": {"casual": 800, "sharp": 871, "ruthless": 995, "perfect": 1488},
}
"""The ratings of the opponents that those games were played against, whatever bears their names."""


POINTS = whole_number(LOWEST, HIGHEST, "is not a rating")
_RATING = Shape(Rating, games=COUNT, history=list_of(POINTS, least=1).or_else((START,)))


def mend(ratings: Mender) -> None:
    for game in GAMES:
        rating = ratings.inside(game)
        rating.check_items("history", POINTS.read)
        rating.check_values(_RATING.kinds)


def rating_in(ratings: Data, rules: Rules) -> Rating:
    return _RATING.read(ratings.get(rules.name, {}))


def rate(ratings: Data, match: Match) -> None:
    rules = match.rules
    strength = match.strength
    if match.opponent != RIVAL:
        strength = scale.LEVELS[rules.name].get(match.opponent)
    elif strength is None:
        strength = rating_in(ratings, rules).rival(rules)
    _rate(ratings, rules, strength, match.result or "", match.assisted)


def from_version_1(newest_first: Iterable[Data]) -> Data:
    """Rate version 1's past games in the order played. They are those with no `resigned` key."""
    ratings: Data = {}
    for game in reversed([game for game in newest_first if "resigned" not in game]):
        if rules := GAMES.get(str(game.get("game", "hill"))):
            you, them = COLOUR_KEYS[rules.name]
            result = {you: "win", them: "loss", "draw": "draw"}.get(str(game.get("result")), "")
            strength = VERSION_1_LEVELS[rules.name].get(str(game.get("opponent")))
            _rate(ratings, rules, strength, result, game.get("assisted") is True)
    return ratings


def _rate(ratings: Data, rules: Rules, strength: int | None, result: str, assisted: bool) -> None:
    if strength is not None and result and (result == "loss" or not assisted):
        rating = rating_in(ratings, rules).after(strength, SCORES[result])
        ratings[rules.name] = _RATING.write(rating, ratings.get(rules.name))
