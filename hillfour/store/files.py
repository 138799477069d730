"""Reads the player's files, and holds changes to them until they are written."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from copy import deepcopy
from typing import Any, NamedTuple, TypeVar

from hillfour.store.folder import Folder
from hillfour.store.jsonfile import Data
from hillfour.store.mending import File

T = TypeVar("T")

Change = Callable[[Data], object]
"""Edits a file's data in place. Applying it a second time must change nothing more, because a
read during a save may apply it to data that already has it."""


class _Read(NamedTuple):
    """A file as it was last read."""

    stamp: Hashable
    is_skimmed: bool
    on_disk: Data
    changes: list[Change]
    data: Data
    """With those changes made."""
    values: dict[Hashable, Any]
    """What has been made of that data, by the function that made it."""


class Files:
    """Reads see a change at once. `write` puts it on disk, and may run in another thread."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self.folder = Folder(warn)
        self._changes: dict[File, list[Change]] = defaultdict(list)
        self._reads: dict[File, _Read] = {}

    @property
    def unsaved(self) -> list[File]:
        return [file for file, changes in self._changes.copy().items() if changes]

    def read(self, file: File, skim: bool = False) -> Data:
        """The file is opened only if it has changed. Readers share the data, so never edit it."""
        return self._latest(file, skim).data

    def value(self, file: File, make: Callable[[Data], T]) -> T:
        """What this function makes of the file's data. It too is kept, and must not be edited."""
        read = self._latest(file, skim=False)
        if make not in read.values:
            read.values[make] = make(read.data)
        value: T = read.values[make]
        return value

    def change(self, file: File, change: Change) -> None:
        self._changes[file].append(change)

    def write(self, file: File) -> None:
        """If it cannot be written there is a warning, and its changes wait for the next try."""
        changes = list(self._changes[file])
        if not changes:
            return
        try:
            with self.folder.editing(file) as data:
                for change in changes:
                    change(data)
        except OSError as error:
            self.folder.cannot_save(error)
        else:
            del self._changes[file][: len(changes)]

    def _latest(self, file: File, skim: bool) -> _Read:
        # Listed before the file is read, or a change that is saved in between would be missed.
        changes = list(self._changes.get(file, ()))
        may_skim = skim and not changes  # a change needs sound data
        stamp = self.folder.stamp(file)
        read = self._reads.get(file)
        if read is None or read.stamp != stamp or (read.is_skimmed and not may_skim):
            on_disk = self.folder.read(file, may_skim)
            read = _Read(stamp, may_skim, on_disk, [], on_disk, {})
        if read.changes != changes:
            data = deepcopy(read.on_disk)
            for change in changes:
                change(data)
            read = read._replace(changes=changes, data=data, values={})
        self._reads[file] = read
        return read


class Stored:
    """What one kind of file holds. Each format has a subclass."""

    def __init__(self, files: Files) -> None:
        self._files = files
