"""One game as data, in play or finished."""

import re
from contextlib import suppress
from datetime import datetime

from hillfour.core.match import YOU, Match
from hillfour.core.notation import TAG, IllegalMove
from hillfour.core.record import DatedGame
from hillfour.core.rules import COLOUR_KEYS, FRIEND, GAMES, Rules
from hillfour.core.words import quoted
from hillfour.store.formats.ratings import is_points
from hillfour.store.jsonfile import Data
from hillfour.store.shapes import an_object, is_count, replay

MAX_ID = 64
_NAMES = ("game", "opponent", "opener", "you", "resigned", "result", "tag")
_FLAGS = ("practice", "recorded", "assisted", "tag_is_late")
KEYS = ("date", "id", *_NAMES, "moves", "undone", "start", "strength", *_FLAGS)


def game_data(game: DatedGame) -> Data:
    """What an unfinished game and a past one both store."""
    match, colours = game.match, COLOUR_KEYS[game.match.rules.name]
    return {
        "date": game.date and game.date.isoformat(timespec="seconds"),
        "id": match.id,
        "game": match.rules.name,
        "opponent": match.opponent,
        "opener": colours[match.opener],
        "you": colours[match.you],
        "moves": match.position.moves,
        "assisted": match.assisted,
        "resigned": None if match.resigned is None else colours[match.resigned],
        "strength": match.strength,
        "tag": match.tag,
        "tag_is_late": match.tag_is_late,
    }


def folded(item: object) -> Data:
    """A game's data, with its keys and names put in lower case in place."""
    return an_object(item, KEYS, _NAMES)


def game_in(item: object) -> DatedGame:
    """Raises ValueError, with the cause, if this is not a legal game."""
    data = folded(item)
    rules, opponent = players(data)
    moves, undone = data.get("moves", ""), data.get("undone", "")
    if not all(isinstance(part, str) and not part.strip("123456789") for part in (moves, undone)):
        raise ValueError("its moves are not a string of columns")
    try:
        position = replay(moves, rules)
        replay(moves + undone, rules)
    except IllegalMove as error:
        raise ValueError(f"it holds an illegal game: {error}") from None
    colours = COLOUR_KEYS[rules.name]
    opener, resigned = data.get("opener", colours[YOU]), data.get("resigned")
    you, start, name = data.get("you", colours[YOU]), data.get("start", 0), data.get("id", "")
    sound = {
        "opener": opener in colours,
        "you": you == colours[YOU] or (you in colours and opponent == FRIEND),
        "resigned": resigned is None or (resigned in colours and not position.outcome),
        "start": is_count(start) and start <= len(moves),
        "strength": data.get("strength") is None or is_points(data["strength"]),
        "id": isinstance(name, str) and len(name) <= MAX_ID,
        "tag": data.get("tag") is None or (_is_a_tag(data["tag"]) and opponent == FRIEND),
        **{flag: isinstance(data.get(flag, False), bool) for flag in _FLAGS},
    }
    for key, is_sound in sound.items():
        if not is_sound:
            raise _cannot_be(data, key)
    match = Match(
        position,
        opponent,
        opener=colours.index(opener),
        start=start,
        undone=undone,
        practice=data.get("practice", False),
        recorded=data.get("recorded", False),
        assisted=data.get("assisted", False),
        resigned=None if resigned is None else colours.index(resigned),
        strength=data.get("strength"),
        id=name,
        you=colours.index(you),
        tag=data.get("tag"),
        tag_is_late=data.get("tag_is_late", False),
    )
    return DatedGame(_date(data), match)


def _is_a_tag(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(TAG, value))


def players(data: Data) -> tuple[Rules, str]:
    game = data.get("game", "hill")
    if not isinstance(game, str) or game not in GAMES:
        raise _cannot_be(data, "game")
    rules = GAMES[game]
    opponent = data.get("opponent", rules.levels[0])
    if opponent not in rules.opponents:
        raise _cannot_be(data, "opponent")
    return rules, opponent


def _date(data: Data) -> datetime | None:
    if data.get("date") is None:
        return None
    with suppress(TypeError, ValueError):
        return datetime.fromisoformat(data["date"])
    raise _cannot_be(data, "date")


def _cannot_be(data: Data, key: str) -> ValueError:
    return ValueError(f"{key} cannot be {quoted(str(data.get(key)))}")


def timestamp(date: datetime | None) -> float:
    """For sorting. A date that is missing or out of range comes before all others."""
    with suppress(OverflowError, OSError, ValueError):
        return date.timestamp() if date else 0
    return 0
