"""record.json: the tallies and the ratings, and the ids of the games that are in them."""

from hillfour.core.match import Match
from hillfour.core.record import Record, Tally
from hillfour.core.rules import COLOUR_KEYS, GAMES, TWO_PLAYER, Rules
from hillfour.store.checks import MAX_COUNT, is_count, text
from hillfour.store.formats import ratings
from hillfour.store.formats.past_games import past_game_in
from hillfour.store.jsonfile import Data
from hillfour.store.mending import File, Mender

REMEMBERED = 1000
"""How many finished games the record knows by id, so as to count each once."""


def _keys(rules: Rules, opponent: str) -> dict[str, str]:
    """Each stored key, and the field of Tally that it holds."""
    if opponent == TWO_PLAYER:
        first, second = COLOUR_KEYS[rules.name]
        return {first: "wins", second: "losses", "draws": "draws"}
    keys = "wins", "losses", "draws", "assisted", "streak", "best_streak", "slump"
    return {key: key for key in keys}


def _mend(file: Mender) -> None:
    file.check_items("counted", text)
    ratings.mend(file.inside("ratings"))
    file.check_items("unfiled", past_game_in)
    for name, rules in GAMES.items():
        game = file.inside(name)
        for opponent in rules.opponents:
            game.inside(opponent).check_values(dict.fromkeys(_keys(rules, opponent), is_count))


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
