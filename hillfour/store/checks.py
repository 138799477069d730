"""What the files' formats share.

A `mend` function takes a file's data, brings it up to the present version, drops whatever is
unsound, and yields the causes. It leaves the keys that it does not know, and so does everything
that changes the data.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import date
from typing import NamedTuple

from hillfour.core.words import quoted
from hillfour.store.jsonfile import Data

VERSION = 2
MAX_COUNT = 1_000_000_000

Check = Callable[[object], bool]


class File(NamedTuple):
    name: str
    mend: Callable[[Data], Iterator[str]]
    copied: bool = True
    """Whether a last good copy is kept beside it."""


def is_a(kind: type) -> Check:
    return lambda value: type(value) is kind


def is_count(value: object) -> bool:
    return type(value) is int and 0 <= value <= MAX_COUNT


def fold_keys(data: Data, known: Iterable[str]) -> None:
    """Respell these keys in lower case. Counts that were kept under two spellings are added."""
    for key in [key for key in data if key != key.lower() and key.lower() in known]:
        data[key.lower()] = _joined(data.get(key.lower()), data.pop(key))


def fold_values(data: Data, keys: Iterable[str]) -> None:
    data.update({key: data[key].lower() for key in keys if isinstance(data.get(key), str)})


def _joined(ours: object, other: object) -> object:
    if isinstance(ours, dict) and isinstance(other, dict):
        return {key: _joined(ours.get(key), other.get(key)) for key in ours | other}
    if type(ours) is type(other) and isinstance(ours, int | list) and not isinstance(ours, bool):
        return ours + other  # type: ignore[operator]
    return other if ours is None else ours


def drop_unless(data: Data, checks: Mapping[str, Check], where: str = "") -> Iterator[str]:
    fold_keys(data, checks)
    for key, check in checks.items():
        if key in data and not check(data[key]):
            yield f"{where}{key} cannot be {quoted(str(data.pop(key)))}"


def drop_items(data: Data, key: str, read: Callable[[object], object]) -> Iterator[str]:
    """Keep the items of a list for which `read` raises no ValueError."""
    yield from drop_unless(data, {key: is_a(list)})
    sound = []
    for at, item in enumerate(data.get(key, []), 1):
        try:
            read(item)
            sound.append(item)
        except ValueError as error:
            yield f"{key}, item {at}: {error}"
    if key in data:
        data[key] = sound


def text(item: object) -> str:
    if not isinstance(item, str):
        raise ValueError("it is not text")
    return item


def an_object(item: object) -> Data:
    if not isinstance(item, dict):
        raise ValueError("it is not a JSON object")
    return item


def a_date(item: object) -> date:
    try:
        return date.fromisoformat(text(item))
    except ValueError:
        raise ValueError(f"{quoted(str(item))} is not a date") from None
