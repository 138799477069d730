"""What each file holds.

A `mend_` function takes a file's data, drops from it whatever is unsound, and yields the causes.
It leaves the keys that it does not know, and so does everything that changes the data.
"""

from collections.abc import Callable, Iterator
from dataclasses import asdict
from datetime import datetime

from hillfour.core.match import THEM, YOU, Match
from hillfour.core.notation import IllegalMove
from hillfour.core.position import Position
from hillfour.core.record import PastGame, Tally
from hillfour.core.rules import COLOUR_KEYS, GAMES, TWO_PLAYER, Rules
from hillfour.core.settings import THEMES, Settings
from hillfour.core.words import quoted
from hillfour.store.jsonfile import Data

VERSION = 1
MAX_COUNT = 1_000_000_000
MAX_ID = 64

Mend = Callable[[Data], Iterator[str]]
Check = Callable[[object], bool]


def _is(kind: type) -> Check:
    return lambda value: type(value) is kind


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value <= MAX_COUNT


def _is_moves(value: object) -> bool:
    return isinstance(value, str) and not value.strip("123456789")


def _drop_unless(data: Data, checks: dict[str, Check], where: str = "") -> Iterator[str]:
    for key, check in checks.items():
        if key in data and not check(data[key]):
            yield f"{where}{key} cannot be {quoted(str(data.pop(key)))}"


def _drop_items(data: Data, key: str, fault: Callable[[object], str]) -> Iterator[str]:
    """Keep the sound items of a list."""
    yield from _drop_unless(data, {key: _is(list)})
    faults = [fault(item) for item in data.get(key, [])]
    if any(faults):
        data[key] = [item for item, cause in zip(data[key], faults, strict=True) if not cause]
        yield from (f"{key}, item {at}: {cause}" for at, cause in enumerate(faults, 1) if cause)


def _not_text(item: object) -> str:
    return "" if isinstance(item, str) else "it is not text"


# record.json


def _tally_keys(rules: Rules, opponent: str) -> dict[str, str]:
    """Each stored key, and the field of Tally that it holds."""
    if opponent == TWO_PLAYER:
        first, second = COLOUR_KEYS[rules.name]
        return {first: "wins", second: "losses", "draws": "draws"}
    return {key: key for key in ("wins", "losses", "draws", "assisted", "streak", "best_streak")}


def mend_record(data: Data) -> Iterator[str]:
    yield from _drop_items(data, "counted", _not_text)
    yield from _drop_unless(data, dict.fromkeys(GAMES, _is(dict)))
    for name, rules in GAMES.items():
        tallies = data.get(name, {})
        yield from _drop_unless(tallies, dict.fromkeys(rules.opponents, _is(dict)), f"{name}.")
        for opponent in rules.opponents:
            checks: dict[str, Check] = dict.fromkeys(_tally_keys(rules, opponent), _is_count)
            yield from _drop_unless(tallies.get(opponent, {}), checks, f"{name}.{opponent}.")


def tally_in(data: Data, rules: Rules, opponent: str) -> Tally:
    stored = data.get(rules.name, {}).get(opponent, {})
    return Tally(**{name: stored.get(key, 0) for key, name in _tally_keys(rules, opponent).items()})


def tally_data(tally: Tally, rules: Rules, opponent: str) -> dict[str, int]:
    keys = _tally_keys(rules, opponent)
    return {key: min(getattr(tally, name), MAX_COUNT) for key, name in keys.items()}


def put_tally(data: Data, rules: Rules, opponent: str, tally: Tally) -> None:
    stored = data.setdefault(rules.name, {}).setdefault(opponent, {})
    stored.update(tally_data(tally, rules, opponent))


# game.json


def match_data(match: Match) -> Data:
    return {
        **_game_data(match),
        "start": match.start,
        "undone": match.undone,
        "counts": match.counts,
    }


def match_in(data: Data) -> Match:
    """Raises ValueError, with the cause, if the data is not a legal game."""
    rules, opponent = _players(data)
    moves, undone = data.get("moves", ""), data.get("undone", "")
    if not _is_moves(moves) or not _is_moves(undone):
        raise ValueError("its moves are not a string of columns")
    try:
        position = Position.from_moves(moves, rules)
        if undone:
            Position.from_moves(moves + undone, rules)
    except IllegalMove as error:
        raise ValueError(f"it holds an illegal game: {error}") from None
    seats = {COLOUR_KEYS[rules.name][seat]: seat for seat in (YOU, THEM)}
    opener, start = data.get("opener", COLOUR_KEYS[rules.name][YOU]), data.get("start", 0)
    if not isinstance(opener, str) or opener not in seats:
        raise ValueError(f"opener cannot be {quoted(str(opener))}")
    if not _is_count(start) or start > len(moves):
        raise ValueError(f"start cannot be {quoted(str(start))}")
    counts, assisted, name = (
        data.get("counts", True),
        data.get("assisted", False),
        data.get("id", ""),
    )
    if not isinstance(counts, bool) or not isinstance(assisted, bool):
        raise ValueError("counts and assisted must be true or false")
    if not isinstance(name, str) or len(name) > MAX_ID:
        raise ValueError(f"id cannot be {quoted(str(name))}")
    ended = Position.from_moves(moves + undone, rules).outcome is not None
    recorded = not counts and ended and not start
    practice = not counts and not recorded
    return Match(
        position, opponent, seats[opener], start, undone, practice, recorded, assisted, name
    )


def mend_game(data: Data) -> Iterator[str]:
    try:
        match_in(data)
    except ValueError as error:
        try:
            rules, opponent = _players(data)
        except ValueError:
            rules, opponent = _players({})
        data.update(match_data(Match.new(rules, opponent)))
        yield str(error)


def _players(data: Data) -> tuple[Rules, str]:
    game = data.get("game", "hill")
    if not isinstance(game, str) or game not in GAMES:
        raise ValueError(f"game cannot be {quoted(str(game))}")
    rules = GAMES[game]
    opponent = data.get("opponent", rules.levels[0])
    if opponent not in rules.opponents:
        raise ValueError(f"opponent cannot be {quoted(str(opponent))}")
    return rules, opponent


def _game_data(match: Match) -> Data:
    return {
        "id": match.id,
        "game": match.rules.name,
        "opponent": match.opponent,
        "opener": COLOUR_KEYS[match.rules.name][match.opener],
        "moves": match.position.moves,
        "assisted": match.assisted,
    }


# games/NNNNNN.json


def past_game_data(game: PastGame) -> Data:
    outcome = game.match.position.outcome
    result = game.match.colour_key(outcome.winner) if outcome and outcome.winner else "draw"
    date = game.date.isoformat(timespec="seconds")
    return {"date": date, **_game_data(game.match), "result": result}


def past_game_in(data: object) -> PastGame:
    """Raises ValueError, with the cause, if the data is not a finished game."""
    if not isinstance(data, dict):
        raise ValueError("it is not a JSON object")
    match = match_in(data)
    if not match.position.outcome:
        raise ValueError("the game is not finished")
    try:
        return PastGame(datetime.fromisoformat(data.get("date", "")), match)
    except (TypeError, ValueError):
        raise ValueError(f"date cannot be {quoted(str(data.get('date')))}") from None


def mend_page_shape(data: Data) -> Iterator[str]:
    """Enough to add a game to a page, without replaying those already on it."""
    return _drop_items(data, "games", lambda g: "" if isinstance(g, dict) else "it is not a game")


def mend_page(data: Data) -> Iterator[str]:
    def fault(item: object) -> str:
        try:
            past_game_in(item)
        except ValueError as error:
            return str(error)
        return ""

    return _drop_items(data, "games", fault)


# settings.json and puzzles.json


def mend_settings(data: Data) -> Iterator[str]:
    return _drop_unless(data, {"theme": lambda value: value in THEMES, "animation": _is(bool)})


def settings_in(data: Data) -> Settings:
    return Settings(**{key: data.get(key, value) for key, value in asdict(Settings()).items()})


def mend_puzzles(data: Data) -> Iterator[str]:
    for game in GAMES:
        yield from _drop_items(data, game, _not_text)
