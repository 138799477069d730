"""settings.json."""

from collections.abc import Iterator

from hillfour.core.settings import THEMES, Settings
from hillfour.store.checks import File, drop_unless, fold_keys, fold_values, is_a
from hillfour.store.jsonfile import Data

_CHECKS = {"theme": lambda value: value in (None, *THEMES), "animation": is_a(bool)}


def _mend(data: Data) -> Iterator[str]:
    fold_keys(data, _CHECKS)
    fold_values(data, ["theme"])
    return drop_unless(data, _CHECKS)


FILE = File("settings.json", _mend)


def settings_in(data: Data) -> Settings:
    return Settings(**{key: data[key] for key in _CHECKS if key in data})


def change(data: Data, before: Settings, after: Settings) -> None:
    """Only what differs, so that another window's changes stay."""
    data.update({k: getattr(after, k) for k in _CHECKS if getattr(after, k) != getattr(before, k)})
