"""record.json: the tallies and the ratings, and the ids of the games that are in them."""

from collections.abc import Iterator

from hillfour.core.match import Match
from hillfour.core.record import Record, Tally
from hillfour.core.rules import COLOUR_KEYS, GAMES, TWO_PLAYER, Rules
from hillfour.store.checks import (
    MAX_COUNT,
    Check,
    File,
    drop_items,
    drop_unless,
    is_a,
    is_count,
    text,
)
from hillfour.store.formats import ratings
from hillfour.store.formats.pages import past_game_in
from hillfour.store.jsonfile import Data

REMEMBERED = 1000
"""How many finished games the record knows by id, so as to count each once."""


def _keys(rules: Rules, opponent: str) -> dict[str, str]:
    """Each stored key, and the field of Tally that it holds."""
    if opponent == TWO_PLAYER:
        first, second = COLOUR_KEYS[rules.name]
        return {first: "wins", second: "losses", "draws": "draws"}
    keys = "wins", "losses", "draws", "assisted", "streak", "best_streak", "slump"
    return {key: key for key in keys}


def _mend(data: Data) -> Iterator[str]:
    yield from drop_items(data, "counted", text)
    yield from ratings.mend(data)
    yield from drop_items(data, "unfiled", past_game_in)
    yield from drop_unless(data, dict.fromkeys(GAMES, is_a(dict)))
    for name, rules in GAMES.items():
        tallies = data.get(name, {})
        yield from drop_unless(tallies, dict.fromkeys(rules.opponents, is_a(dict)), f"{name}.")
        for opponent in rules.opponents:
            checks: dict[str, Check] = dict.fromkeys(_keys(rules, opponent), is_count)
            yield from drop_unless(tallies.get(opponent, {}), checks, f"{name}.{opponent}.")


FILE = File("record.json", _mend)


def tallies(data: Data) -> Record:
    return {(r, o): _tally(data, r, o) for r in GAMES.values() for o in r.opponents}


def is_counted(data: Data, match: Match) -> bool:
    return match.recorded or match.id in data.get("counted", [])


def count(data: Data, match: Match) -> None:
    """Add a finished game, unless it has been counted already."""
    if match.result and not is_counted(data, match):
        tally = _tally(data, match.rules, match.opponent).after(match.result, match.assisted)
        _put(data, match.rules, match.opponent, tally)
        ratings.rate(data["ratings"], match)
        data["counted"] = [*data.get("counted", []), match.id][-REMEMBERED:]


def reset(data: Data) -> None:
    data["ratings"] = {}
    for rules in GAMES.values():
        for opponent in data.get(rules.name, {}).keys() & rules.opponents:
            _put(data, rules, opponent, Tally())


def _tally(data: Data, rules: Rules, opponent: str) -> Tally:
    stored = data.get(rules.name, {}).get(opponent, {})
    return Tally(**{name: stored.get(key, 0) for key, name in _keys(rules, opponent).items()})


def _put(data: Data, rules: Rules, opponent: str, tally: Tally) -> None:
    stored = data.setdefault(rules.name, {}).setdefault(opponent, {})
    for key, name in _keys(rules, opponent).items():
        stored[key] = min(getattr(tally, name), MAX_COUNT)
