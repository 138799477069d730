"""The `ratings` in record.json."""

from collections.abc import Iterable, Iterator

from hillfour.core import scale
from hillfour.core.match import Match
from hillfour.core.rating import HIGHEST, LOWEST, REMEMBERED, SCORES, Rating
from hillfour.core.rules import COLOUR_KEYS, GAMES, RIVAL, Rules
from hillfour.store.checks import MAX_COUNT, drop_unless, is_a, is_count
from hillfour.store.jsonfile import Data

MIGRATED = 2000
"""The newest games of version 1 that are rated. Older ones would no longer tell."""


def is_points(value: object) -> bool:
    return type(value) is int and LOWEST <= value <= HIGHEST


def _is_history(value: object) -> bool:
    return isinstance(value, list) and len(value) > 0 and all(map(is_points, value))


def mend(record: Data) -> Iterator[str]:
    yield from drop_unless(record, {"ratings": is_a(dict)})
    ratings = record.get("ratings", {})
    yield from drop_unless(ratings, dict.fromkeys(GAMES, is_a(dict)), "ratings.")
    for game in GAMES:
        checks = {"games": is_count, "history": _is_history}
        yield from drop_unless(ratings.get(game, {}), checks, f"ratings.{game}.")


def rating_in(ratings: Data, rules: Rules) -> Rating:
    stored = ratings.get(rules.name, {})
    return Rating(stored.get("games", 0), tuple(stored.get("history", Rating().history)))


def rate(ratings: Data, match: Match) -> None:
    _rate(ratings, match.rules, match.opponent, match.result or "", match.assisted, match.strength)


def from_version_1(newest_first: Iterable[Data]) -> Data:
    """Its past games, which are those with no `resigned` key, rated in the order played."""
    ratings: Data = {}
    for game in reversed([game for game in newest_first if "resigned" not in game]):
        if rules := GAMES.get(str(game.get("game", "hill"))):
            you, them = COLOUR_KEYS[rules.name]
            result = {you: "win", them: "loss", "draw": "draw"}.get(str(game.get("result")), "")
            _rate(ratings, rules, str(game.get("opponent")), result, game.get("assisted") is True)
    return ratings


def _rate(
    ratings: Data,
    rules: Rules,
    opponent: str,
    result: str,
    assisted: bool,
    strength: int | None = None,
) -> None:
    rating = rating_in(ratings, rules)
    if opponent != RIVAL:
        strength = scale.LEVELS[rules.name].get(opponent)
    elif strength is None:
        strength = rating.rival(rules)
    if strength is not None and result and (result == "loss" or not assisted):
        rating = rating.after(strength, SCORES[result])
        stored = {
            "games": min(rating.games, MAX_COUNT),
            "history": [*rating.history[-REMEMBERED - 1 :]],
        }
        ratings.setdefault(rules.name, {}).update(stored)
