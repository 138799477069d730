"""settings.json."""

from functools import cached_property

from hillfour.core.settings import THEMES, Settings
from hillfour.store.files import Stored
from hillfour.store.mending import File, Mender
from hillfour.store.shapes import FLAG, Shape, name_among, optional

_SETTINGS = Shape(
    Settings,
    theme=optional(name_among(THEMES)),
    animation=FLAG.or_else(True),
    unicode=optional(FLAG),
    pixels=optional(FLAG),
)


def _mend(file: Mender) -> None:
    _SETTINGS.fold(file.data)
    file.check_values(_SETTINGS.kinds)


FILE = File("settings.json", _mend)


class StoredSettings(Stored):
    @cached_property
    def chosen(self) -> Settings:
        return _SETTINGS.read(self._files.read(FILE))

    def change(self, after: Settings) -> None:
        """Store only the settings that differ, so that another window's changes stay."""
        before = _SETTINGS.write(self.chosen)
        self.chosen = after
        changed = {key: new for key, new in _SETTINGS.write(after).items() if new != before[key]}
        self._files.change(FILE, lambda data: data.update(changed))
