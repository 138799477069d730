"""Reads the player's files, and holds changes to them until they are written."""

import threading
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from hillfour.store.folder import Folder
from hillfour.store.jsonfile import Data
from hillfour.store.mending import File

T = TypeVar("T")
Change = Callable[[Data], object]
"""Edits a file's data in place. Applying it a second time must change nothing more, because a
read during a save may apply it to data that already has it."""


class Files:
    """Reads see a change at once. `write` puts it on disk, and may run in another thread."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self.folder = Folder(warn)
        self._changes: dict[File, list[Change]] = defaultdict(list)
        self._snapshot = threading.local()

    @property
    def unsaved(self) -> list[File]:
        return [file for file, changes in self._changes.copy().items() if changes]

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """For a listing: in the block, this thread skims each file once, and changes nothing."""
        self._snapshot.kept = {}
        try:
            yield
        finally:
            del self._snapshot.kept

    def read(self, file: File, skim: bool = False) -> Data:
        in_a_snapshot = hasattr(self._snapshot, "kept")
        return self.once(file, lambda: self._read_afresh(file, skim or in_a_snapshot))

    def once(self, name: Hashable, read: Callable[[], T]) -> T:
        """During a snapshot, what was read under this name the first time."""
        kept: dict[Hashable, T] = getattr(self._snapshot, "kept", {})
        if name not in kept:
            kept[name] = read()
        return kept[name]

    def _read_afresh(self, file: File, skim: bool) -> Data:
        # Listed before the file is read, or a change that is saved in between would be missed.
        changes = list(self._changes.get(file, ()))
        data = self.folder.read(file, skim and not changes)  # a change needs sound data
        for change in changes:
            change(data)
        return data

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


class Stored:
    """What one kind of file holds. Each format has a subclass."""

    def __init__(self, files: Files) -> None:
        self._files = files
