"""How a stored object is declared: once, for reading, checking and writing alike.

A `Kind` is what one value may be. A `Shape` gives the kind of each key of an object.
"""

import re
from collections.abc import Callable, Collection, Iterable
from datetime import MAXYEAR, UTC, date, datetime
from typing import Any, Generic, NamedTuple, TypeVar

from hillfour.core.rules import GAMES
from hillfour.core.words import quoted
from hillfour.store.jsonfile import Data

VERSION = 5
MAX_COUNT = 1_000_000_000

_REQUIRED = object()

T = TypeVar("T")


class Unsound(ValueError):
    """A value is not of its kind."""

    def __init__(self, value: object, complaint: str = "") -> None:
        self._value = quoted(str(value))
        self._complaint = complaint
        super().__init__(f"{self._value} {complaint or 'is not sound'}")

    def under(self, key: str) -> str:
        if self._complaint:
            return f"its {key} {self._complaint}"
        return f"{key} cannot be {self._value}"


def _as_it_is(value: object, stored: object) -> object:
    return value


class Kind(NamedTuple):
    read: Callable[[Any], Any]
    """From JSON. It raises ValueError, with the cause, for what is not sound."""
    write: Callable[[Any, Any], object] = _as_it_is
    """To JSON. It is also given what was stored there, for the keys that it does not know."""
    default: object = _REQUIRED
    """What a missing key stands for."""
    is_a_name: bool = False
    """Its letter case does not matter."""
    field: str = ""
    """The attribute that holds it, if that is not named as its key is."""

    def or_else(self, default: object) -> "Kind":
        return self._replace(default=default)

    def allows(self, value: object) -> bool:
        try:
            self.read(value)
        except ValueError:
            return False
        return True


class Shape(Generic[T]):
    def __init__(self, make: Callable[..., T], /, **kinds: Kind) -> None:
        """`make` is called with each key's value."""
        self._make = make
        self.kinds = kinds

    def fold(self, item: object) -> Data:
        """Put the object's keys and names in lower case, in place, and check nothing else."""
        if not isinstance(item, dict):
            raise ValueError("it is not a JSON object")
        fold_keys(item, self.kinds)
        for key, kind in self.kinds.items():
            if kind.is_a_name and isinstance(item.get(key), str):
                item[key] = item[key].lower()
        return item

    def read(self, item: object) -> T:
        data = self.fold(item)
        fields = {}
        for key, kind in self.kinds.items():
            if key not in data and kind.default is not _REQUIRED:
                fields[kind.field or key] = kind.default
                continue
            try:
                fields[kind.field or key] = kind.read(data.get(key))
            except Unsound as unsound:
                raise ValueError(unsound.under(key)) from None
        return self._make(**fields)

    def write(self, value: T, stored: Data | None = None) -> Data:
        """Any other keys of what was stored stay as they are."""
        data = dict(stored or {})
        for key, kind in self.kinds.items():
            data[key] = kind.write(getattr(value, kind.field or key), data.get(key))
        return data

    @property
    def kind(self) -> Kind:
        """For an object that stands inside another."""
        return Kind(self.read, self.write)


def checked(is_sound: Callable[[Any], object], complaint: str = "") -> Kind:
    """A kind that is the same in JSON as in Python."""

    def read(value: object) -> object:
        if not is_sound(value):
            raise Unsound(value, complaint)
        return value

    return Kind(read)


def number(
    least: float, most: float, complaint: str = "", types: Collection[type] = (int, float)
) -> Kind:
    """One that has outgrown its limit is stored at the limit."""
    kind = checked(lambda value: type(value) in types and least <= value <= most, complaint)
    return kind._replace(write=lambda value, stored: min(value, most))


def whole_number(least: int, most: int, complaint: str = "") -> Kind:
    return number(least, most, complaint, types=[int])


def name_among(names: Collection[str]) -> Kind:
    return checked(lambda value: type(value) is str and value in names)._replace(is_a_name=True)


def optional(kind: Kind) -> Kind:
    """It may be null, and is so if it is missing."""

    def read(value: object) -> object:
        return None if value is None else kind.read(value)

    def write(value: object, stored: object) -> object:
        return None if value is None else kind.write(value, stored)

    return Kind(read, write, None, kind.is_a_name)


def list_of(kind: Kind, least: int = 0, most: int = MAX_COUNT) -> Kind:
    """It is read as a tuple."""

    def read(value: object) -> tuple[object, ...]:
        if not isinstance(value, list) or not least <= len(value) <= most:
            raise Unsound(value)
        return tuple(map(kind.read, value))

    def write(values: Iterable[object], stored: object) -> list[object]:
        return [kind.write(value, None) for value in values]

    return Kind(read, write, _REQUIRED if least else ())


def _read_date(value: Any) -> date:
    try:
        return date.fromisoformat(value)
    except (TypeError, ValueError):
        raise Unsound(value, "is not a date") from None


def _read_time(value: Any) -> datetime:
    """One in the calendar's last year is moved back, so that there is always a later one."""
    try:
        time = datetime.fromisoformat(value).astimezone(UTC)
    except (TypeError, ValueError, OverflowError, OSError):
        raise Unsound(value, "is not a date and time") from None
    if time.year == MAXYEAR:
        return time.replace(year=MAXYEAR - 2)
    return time


def _write_iso(value: date, stored: object) -> str:
    return value.isoformat()


def _are_columns(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch("[1-9]{0,43}", value))


TEXT = checked(lambda value: type(value) is str, "is not text")
FLAG = checked(lambda value: type(value) is bool, "is not true or false").or_else(False)
COUNT = whole_number(0, MAX_COUNT).or_else(0)
MOVES = checked(_are_columns, "are not a string of columns")
GAME_NAME = name_among(GAMES)
DATE = Kind(_read_date, _write_iso)
TIME = Kind(_read_time, _write_iso)
LIST = checked(lambda value: type(value) is list)
OBJECT = checked(lambda value: type(value) is dict)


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
