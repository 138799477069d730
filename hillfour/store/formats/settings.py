"""settings.json."""

from hillfour.core.settings import THEMES, Settings
from hillfour.store.checks import fold_keys, fold_values, is_a
from hillfour.store.jsonfile import Data
from hillfour.store.mending import File, Mender


def _is_a_choice(value: object) -> bool:
    return value is None or isinstance(value, bool)


_CHECKS = {
    "theme": lambda value: value in (None, *THEMES),
    "animation": is_a(bool),
    "unicode": _is_a_choice,
    "pixels": _is_a_choice,
}


def _mend(file: Mender) -> None:
    fold_keys(file.data, _CHECKS)
    fold_values(file.data, ["theme"])
    file.check_values(_CHECKS)


FILE = File("settings.json", _mend)


def settings_in(data: Data) -> Settings:
    return Settings(**{key: data[key] for key in _CHECKS if key in data})


def change(data: Data, before: Settings, after: Settings) -> None:
    """Store only the settings that differ, so that another window's changes stay."""
    for key in _CHECKS:
        if getattr(after, key) != getattr(before, key):
            data[key] = getattr(after, key)
