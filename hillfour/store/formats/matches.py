"""One game as data, in play or finished."""

import re
from contextlib import suppress
from datetime import datetime
from types import SimpleNamespace
from typing import Any

from hillfour.core.match import YOU, Match
from hillfour.core.notation import TAG, IllegalMove
from hillfour.core.position import replayed
from hillfour.core.record import DatedGame
from hillfour.core.rules import COLOUR_KEYS, FRIEND, GAMES, HILL, Rules
from hillfour.store.formats.ratings import POINTS
from hillfour.store.jsonfile import Data
from hillfour.store.shapes import (
    COUNT,
    FLAG,
    GAME_NAME,
    MOVES,
    TEXT,
    Kind,
    Shape,
    Unsound,
    checked,
    name_among,
    optional,
)

MAX_ID = 64


def _read_date(value: Any) -> datetime:
    """It keeps its own time zone, which is the one that the player saw."""
    try:
        return datetime.fromisoformat(value)
    except (TypeError, ValueError):
        raise Unsound(value) from None


def _is_a_tag(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(TAG, value))


_COLOUR = name_among([colour for pair in COLOUR_KEYS.values() for colour in pair])
_NAME = TEXT._replace(is_a_name=True).or_else(None)
_PLAYERS = Shape(SimpleNamespace, game=GAME_NAME.or_else(HILL.name), opponent=_NAME)
_GAME = Shape(
    SimpleNamespace,
    date=optional(Kind(_read_date, lambda date, stored: date.isoformat(timespec="seconds"))),
    id=checked(lambda value: isinstance(value, str) and len(value) <= MAX_ID).or_else(""),
    **_PLAYERS.kinds,
    opener=_COLOUR.or_else(None),
    you=_COLOUR.or_else(None),
    moves=MOVES.or_else(""),
    assisted=FLAG,
    resigned=optional(_COLOUR),
    strength=optional(POINTS),
    tag=optional(checked(_is_a_tag)._replace(is_a_name=True)),
    tag_is_late=FLAG,
)
"""What every stored game has."""
UNFINISHED = Shape(
    SimpleNamespace,
    **_GAME.kinds,
    start=COUNT,
    undone=MOVES.or_else(""),
    practice=FLAG,
    recorded=FLAG,
)
_FINISHED = Shape(SimpleNamespace, **_GAME.kinds, result=_NAME)


def game_data(game: DatedGame) -> Data:
    return _GAME.write(_as_stored(game))


def unfinished_game_data(game: DatedGame) -> Data:
    return UNFINISHED.write(_as_stored(game))


def past_game_data(game: DatedGame) -> Data:
    return _FINISHED.write(_as_stored(game))


def folded(item: object) -> Data:
    """A game's data, with its keys and names put in lower case in place."""
    return _FINISHED.fold(UNFINISHED.fold(item))


def game_in(item: object) -> DatedGame:
    """Raises ValueError, with the cause, if this is not a legal game."""
    stored = UNFINISHED.read(item)
    rules, opponent = _players(stored)
    try:
        position = replayed(stored.moves, rules)
        replayed(stored.moves + stored.undone, rules)
    except IllegalMove as error:
        raise ValueError(f"it holds an illegal game: {error}") from None
    colours = COLOUR_KEYS[rules.name]
    opener = stored.opener or colours[YOU]
    you = stored.you or colours[YOU]
    agrees_with_the_rest = {
        "opener": opener in colours,
        "you": you == colours[YOU] or (you in colours and opponent == FRIEND),
        "resigned": not stored.resigned or (stored.resigned in colours and not position.outcome),
        "start": stored.start <= position.discs,
        "tag": not stored.tag or opponent == FRIEND,
    }
    for key, agrees in agrees_with_the_rest.items():
        if not agrees:
            raise ValueError(Unsound(getattr(stored, key)).under(key))
    match = Match(
        position,
        opponent,
        opener=colours.index(opener),
        start=stored.start,
        undone=stored.undone,
        practice=stored.practice,
        recorded=stored.recorded,
        assisted=stored.assisted,
        resigned=colours.index(stored.resigned) if stored.resigned else None,
        strength=stored.strength,
        id=stored.id,
        you=colours.index(you),
        tag=stored.tag,
        tag_is_late=stored.tag_is_late,
    )
    return DatedGame(stored.date, match)


def players(item: object) -> tuple[Rules, str]:
    """The game and the opponent alone, which may be sound where the rest is not."""
    return _players(_PLAYERS.read(item))


def _players(stored: SimpleNamespace) -> tuple[Rules, str]:
    rules = GAMES[stored.game]
    if stored.opponent is None:
        return rules, rules.levels[0]
    if stored.opponent not in rules.opponents:
        raise ValueError(Unsound(stored.opponent).under("opponent"))
    return rules, stored.opponent


def _as_stored(game: DatedGame) -> SimpleNamespace:
    """The match's own fields, apart from those that are stored by name."""
    match = game.match
    colours = COLOUR_KEYS[match.rules.name]
    stored = SimpleNamespace(**vars(match))
    stored.date = game.date
    stored.game = match.rules.name
    stored.moves = match.position.moves
    stored.opener = colours[match.opener]
    stored.you = colours[match.you]
    stored.resigned = None if match.resigned is None else colours[match.resigned]
    stored.result = match.result_key
    return stored


def timestamp(date: datetime | None) -> float:
    """For sorting. A date that is missing or out of range comes before all others."""
    with suppress(OverflowError, OSError, ValueError):
        return date.timestamp() if date else 0
    return 0
