"""The config folder: its lock, its damaged files, and what happens when it cannot be written."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from platformdirs import user_config_dir

from hillfour.core.words import printable
from hillfour.store import jsonfile
from hillfour.store.formats import VERSION, Mend
from hillfour.store.jsonfile import Data

LOCK_PATIENCE = 2.0


class Busy(OSError):
    """Another process has kept the lock for too long."""


class Newer(OSError):
    """A file is of a later format than this release knows."""


class Folder:
    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._warned: set[str] = set()
        self._turn = threading.RLock()
        """Keeps this process's threads apart, as the lock file keeps processes."""
        self._holding_lock = False
        self._newer: Newer | None = None
        try:
            self._path = Path(user_config_dir("hillfour", appauthor=False))
        except (KeyError, RuntimeError):
            self._path = Path("~")

    def path(self, name: str) -> Path:
        if not self._path.is_absolute():  # an unexpanded `~` would be a folder in the current one
            raise OSError("there is no home directory")
        return self._path / name

    def read(self, name: str, mend: Mend) -> Data:
        """The sound part of a file, or {}. Never fails or waits: trouble is a warning."""
        data: Data = {}
        try:
            data, cause = self._inspect(name, mend)
            if self._newer:
                raise self._newer
            if cause:
                try:
                    with self.locked(patience=0):
                        return self._repaired(name, mend)
                except Busy:  # a reader never waits: the next read or write will repair it
                    self._warn_once(name, f"{self.path(name)} is damaged: {cause}.")
                except OSError:
                    self._warn_once(name, f"{self.path(name)} is damaged: {cause}.")
                    raise
        except OSError as error:
            self.cannot_save(error)
        return data

    @contextmanager
    def editing(self, name: str, mend: Mend) -> Iterator[Data]:
        """The file's data, read afresh under the lock, and written back if the block succeeds."""
        with self.locked():
            data = self._repaired(name, mend)
            yield data
            self.path(name).parent.mkdir(exist_ok=True)
            jsonfile.write(self.path(name), {"version": VERSION, **data})

    @contextmanager
    def locked(self, patience: float = LOCK_PATIENCE) -> Iterator[None]:
        """One lock serves all the files. It may be taken again while it is held."""
        if self._newer:
            raise self._newer
        if not self._turn.acquire(timeout=patience):
            raise Busy("an earlier save has not ended")
        try:
            with nullcontext() if self._holding_lock else self._file_lock(patience):
                yield
        finally:
            self._turn.release()

    @contextmanager
    def _file_lock(self, patience: float) -> Iterator[None]:
        from filelock import FileLock, Timeout  # slow to import, and start-up does not write

        self.path("").mkdir(parents=True, exist_ok=True)
        # Beside the real record, so that two folders that link to one record share a lock.
        path = os.path.realpath(self.path("record.json")) + ".lock"
        try:
            with FileLock(path).acquire(patience, poll_interval=0.01):
                self._holding_lock = True
                yield
        except Timeout:
            raise Busy(f"another hillfour is holding {path}") from None
        finally:
            self._holding_lock = False

    def cannot_save(self, error: OSError) -> None:
        cause = f"{error.strerror}: {error.filename or self._path}" if error.strerror else error
        self._warn_once("", f"Carrying on without saving: {cause}.")

    def _warn_once(self, topic: str, message: str) -> None:
        if topic not in self._warned:
            self._warned.add(topic)
            self._warn(printable(message))

    def _inspect(self, name: str, mend: Mend) -> tuple[Data, str]:
        path = self.path(name)
        data, cause = jsonfile.read(path)
        if data is None:
            return {}, ""
        causes = [cause] if cause else []
        version = data.pop("version", None)
        if type(version) is not int or version < 1:
            causes.append("it has no format version")
        elif version > VERSION:
            self._newer = Newer(f"{path} is from a newer hillfour, and is left as it is")
        causes.extend(mend(data))
        return data, causes[0] if causes else ""

    def _repaired(self, name: str, mend: Mend) -> Data:
        """Read a file under the lock. A damaged one is set aside, and its sound part put back."""
        data, cause = self._inspect(name, mend)
        if self._newer:
            raise self._newer
        if cause:
            path = self.path(name)
            aside = jsonfile.write(path, {"version": VERSION, **data}, set_aside=True)
            message = f"{path} is damaged: {cause}. It is set aside as {aside and aside.name}."
            self._warn_once(str(aside), message)
        return data
