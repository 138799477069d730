"""The one rule for damage: a part of a file that is not sound comes from the last good copy.

Each format has a `mend` function, which says what a sound file holds and brings its data up to the
present version. Keys that it does not know are left as they are.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from hillfour.core.words import quoted
from hillfour.store.jsonfile import Data
from hillfour.store.shapes import LIST, OBJECT, Kind, fold_keys


class Damage(NamedTuple):
    cause: str
    restored: bool
    """Whether the good copy had the part. If not, the part is dropped."""

    def __str__(self) -> str:
        if self.restored:
            return f"{self.cause}, so its last good copy is used"
        return f"{self.cause}, and there is no good copy of that"


class Mender:
    """Mends one JSON object in place, and lists the faults that it finds."""

    def __init__(
        self, data: Data, good: Callable[[], Data] = dict, where: str = "", skim: bool = False
    ) -> None:
        self.data = data
        self.skim = skim
        """A quicker check will do, which replays fewer games. It never serves a write."""
        self.good = good
        """Gives the same object in the good copy, or {}. It is called only after a fault."""
        self.faults: list[Damage] = []
        self._where = where

    def check_values(self, kinds: Mapping[str, Kind]) -> None:
        fold_keys(self.data, kinds)
        for key, kind in kinds.items():
            if key in self.data and not kind.allows(self.data[key]):
                cause = f"{self._where}{key} cannot be {quoted(str(self.data.pop(key)))}"
                restored = key in self.good()
                if restored:
                    self.data[key] = self.good()[key]
                self.faults.append(Damage(cause, restored))

    def check_items(self, key: str, read: Callable[[object], object]) -> None:
        """An item of this list is sound if `read` raises no ValueError for it."""
        self.check_values({key: LIST})
        items = self.data.get(key, [])
        causes = {}
        for place, item in enumerate(items):
            try:
                read(item)
            except ValueError as error:
                causes[place] = f"{self._where}{key}, item {place + 1}: {error}"
        if not causes:
            return
        sound = [item for place, item in enumerate(items) if place not in causes]
        missing = _without(self.good().get(key, []), sound)
        mended = []
        for place, item in enumerate(items):
            if place not in causes:
                mended.append(item)
                continue
            self.faults.append(Damage(causes[place], restored=bool(missing)))
            if missing:
                mended.append(_take_most_like(item, missing))
        self.data[key] = mended

    def inside(self, key: str) -> "Mender":
        """A mender for the object under this key, which adds its faults to this one's."""
        self.check_values({key: OBJECT})
        inner = Mender(
            self.data.get(key, {}), lambda: self.good().get(key, {}), f"{self._where}{key}."
        )
        inner.faults = self.faults
        return inner


class File(NamedTuple):
    name: str
    mend: Callable[[Mender], None]
    removed_when_empty: bool = False


def _without(items: list[Any], unwanted: list[Any]) -> list[Any]:
    rest = list(items)
    for item in unwanted:
        if item in rest:
            rest.remove(item)
    return rest


def _take_most_like(damaged: object, candidates: list[Any]) -> Any:
    """Remove and return the first of the candidates that share the most values with this item.

    Neither its place nor its id is enough: an edit may have moved the one, or damaged the other.
    """

    def shared_values(candidate: object) -> int:
        if not isinstance(damaged, dict) or not isinstance(candidate, dict):
            return 0
        return len([key for key in candidate if damaged.get(key) == candidate[key]])

    closest = max(candidates, key=shared_values)
    candidates.remove(closest)
    return closest
