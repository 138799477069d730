"""The checks that the files' formats share, and the reading of keys in any letter case."""

from collections.abc import Callable, Iterable
from datetime import MAXYEAR, UTC, date, datetime
from functools import lru_cache

from hillfour.core.position import Position
from hillfour.core.words import quoted
from hillfour.store.jsonfile import Data

VERSION = 5
MAX_COUNT = 1_000_000_000

Check = Callable[[object], bool]

replay = lru_cache(maxsize=1024)(Position.from_moves)
"""Cached, because a game is replayed to check it and again to read it."""


def is_a(kind: type) -> Check:
    return lambda value: type(value) is kind


def is_count(value: object) -> bool:
    return type(value) is int and 0 <= value <= MAX_COUNT


def fold_keys(data: Data, known: Iterable[str]) -> None:
    """Respell these keys in lower case. Counts that were kept under two spellings are added."""
    for key in [key for key in data if key != key.lower() and key.lower() in known]:
        data[key.lower()] = _joined(data.get(key.lower()), data.pop(key))


def _joined(ours: object, other: object) -> object:
    if isinstance(ours, dict) and isinstance(other, dict):
        return {key: _joined(ours.get(key), other.get(key)) for key in ours | other}
    if isinstance(ours, list) and isinstance(other, list):
        return ours + other
    if type(ours) is int and type(other) is int:
        return ours + other
    return other if ours is None else ours


def text(item: object) -> str:
    if not isinstance(item, str):
        raise ValueError("it is not text")
    return item


def an_object(item: object, keys: Iterable[str], names: Iterable[str] = ()) -> Data:
    """Its `keys` are put in lower case in place, and so is the text under those in `names`."""
    if not isinstance(item, dict):
        raise ValueError("it is not a JSON object")
    fold_keys(item, keys)
    for key in names:
        if isinstance(item.get(key), str):
            item[key] = item[key].lower()
    return item


def a_date(item: object) -> date:
    try:
        return date.fromisoformat(text(item))
    except ValueError:
        raise ValueError(f"{quoted(str(item))} is not a date") from None


def a_time(item: object) -> datetime:
    """One in the calendar's last year is moved back, so that there is always a later one."""
    try:
        time = datetime.fromisoformat(text(item)).astimezone(UTC)
    except (ValueError, OverflowError, OSError):
        raise ValueError(f"{quoted(str(item))} is not a date and time") from None
    if time.year == MAXYEAR:
        return time.replace(year=MAXYEAR - 2)
    return time
