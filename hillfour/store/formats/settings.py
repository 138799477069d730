"""settings.json."""

from dataclasses import asdict
from functools import cached_property

from hillfour.core.settings import THEMES, Settings
from hillfour.store.files import Stored
from hillfour.store.mending import File, Mender
from hillfour.store.shapes import an_object, is_a


def _is_a_choice(value: object) -> bool:
    return value is None or isinstance(value, bool)


_CHECKS = {
    "theme": lambda value: value in (None, *THEMES),
    "animation": is_a(bool),
    "unicode": _is_a_choice,
    "pixels": _is_a_choice,
}


def _mend(file: Mender) -> None:
    an_object(file.data, _CHECKS, names=["theme"])
    file.check_values(_CHECKS)


FILE = File("settings.json", _mend)


class StoredSettings(Stored):
    @cached_property
    def chosen(self) -> Settings:
        data = self._files.read(FILE)
        return Settings(**{key: data[key] for key in _CHECKS if key in data})

    def change(self, after: Settings) -> None:
        """Store only the settings that differ, so that another window's changes stay."""
        before, self.chosen = asdict(self.chosen), after
        changed = {key: value for key, value in asdict(after).items() if value != before[key]}
        self._files.change(FILE, lambda data: data.update(changed))
