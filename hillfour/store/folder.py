"""The config folder: its lock, its damaged files, and what happens when it cannot be written."""

import os
import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from pathlib import Path

from platformdirs import user_config_dir

from hillfour.core.words import printable
from hillfour.store import jsonfile
from hillfour.store.jsonfile import Data, Unreadable
from hillfour.store.mending import Damage, File, Mender
from hillfour.store.shapes import VERSION, fold_keys

LOCK_PATIENCE = 2.0
GOOD = ".good"


class Busy(OSError):
    """Another process has kept the lock for too long."""


class Newer(OSError):
    """A file is of a later format than this release knows."""


def cause_of(error: OSError) -> str:
    if not error.strerror:
        return str(error.args[0])
    if error.filename:
        return f"{error.strerror}: {error.filename}"
    return error.strerror


class Folder:
    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._warned: set[str] = set()
        self._turn = threading.RLock()
        """Lets one of this process's threads in at a time. The lock file does so for processes."""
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

    def names_in(self, subfolder: str) -> list[str]:
        with suppress(OSError):
            return os.listdir(self.path(subfolder))  # noqa: PTH208 (a Path each is slow)
        return []

    def stamp(self, file: File) -> Hashable:
        """It differs once the file has been written, by this window, another or an editor."""
        with suppress(OSError):
            status = self.path(file.name).stat()
            return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
        return None

    def read(self, file: File, skim: bool = False) -> Data:
        """A file's data, mended, or {}. Never fails or waits: trouble is a warning."""
        data: Data = {}
        try:
            data, fault = self._inspect(file, skim)
            if fault and skim:
                data, fault = self._inspect(file)
            if self._newer:
                raise self._newer
            if fault:
                try:
                    with self.locked(patience=0):
                        return self._repaired(file)
                except Busy:  # a reader never waits: the next write will repair it
                    self.warn_once(file.name, f"{self.path(file.name)} is damaged: {fault}.")
                except OSError:
                    self.warn_once(file.name, f"{self.path(file.name)} is damaged: {fault}.")
                    raise
        except OSError as error:
            self.cannot_save(error)
        return data

    def update_copy(self, file: File) -> None:
        """Make a file's good copy if it has none, or only an older one. Never fails or waits."""
        with suppress(OSError):
            path = self.path(file.name)
            copy = self.path(file.name + GOOD)
            if copy.exists() and copy.stat().st_mtime >= path.stat().st_mtime:
                return
            with self.locked(patience=0):
                jsonfile.write(copy, {"version": VERSION, **self._repaired(file)})

    @contextmanager
    def editing(self, file: File) -> Iterator[Data]:
        """The file's data, read afresh under the lock, and written back if the block succeeds."""
        with self.locked():
            data = self._repaired(file)
            yield data
            if file.removed_when_empty and not data:
                for name in file.name, file.name + GOOD:
                    self.path(name).unlink(missing_ok=True)
                return
            self.path(file.name).parent.mkdir(exist_ok=True)
            self._write(file, data)

    @contextmanager
    def locked(self, patience: float = LOCK_PATIENCE) -> Iterator[None]:
        """One lock serves all the files. It may be taken again while it is held."""
        if self._newer:
            raise self._newer
        if not self._turn.acquire(timeout=patience):
            raise Busy("an earlier save has not ended")
        try:
            if self._holding_lock:
                yield
            else:
                with self._file_lock(patience):
                    yield
        finally:
            self._turn.release()

    @contextmanager
    def _file_lock(self, patience: float) -> Iterator[None]:
        from filelock import FileLock, Timeout  # slow to import, and start-up does not write

        for folder in self.path("").parent, self.path(""):
            folder.mkdir(0o700, parents=True, exist_ok=True)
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
        error.filename = error.filename or self._path
        self.warn_once("", f"Carrying on without saving: {cause_of(error)}.")

    def warn_once(self, topic: str, message: str) -> None:
        if topic not in self._warned:
            self._warned.add(topic)
            self._warn(printable(message))

    def _inspect(self, file: File, skim: bool = False) -> tuple[Data, Damage | None]:
        """The file's data, mended from its good copy, and the first fault. Writes nothing."""
        good = cache(partial(self._good_copy, file))
        try:
            data = jsonfile.read(self.path(file.name))
        except Unreadable as error:
            self._note_version(file, error.version)
            return good(), Damage(str(error), restored=bool(good()))
        if data is None:
            return {}, None
        version = _take_version(data)
        self._note_version(file, version)
        mender = Mender(data, good, skim=skim)
        if version is None:
            fault = Damage("it has no format version", restored=bool(good()))
            if good():
                return good(), fault
            mender.faults.append(fault)
        file.mend(mender)
        return data, next(iter(mender.faults), None)

    def _note_version(self, file: File, version: int | None) -> None:
        if version is not None and version > VERSION:
            path = self.path(file.name)
            self._newer = Newer(f"{path} is from a newer hillfour, and is left as it is")

    def _good_copy(self, file: File) -> Data:
        """The sound parts of the copy, or {}."""
        with suppress(OSError, Unreadable):
            data = jsonfile.read(self.path(file.name + GOOD))
            if data and _take_version(data) in range(1, VERSION + 1):
                file.mend(Mender(data))
                return data
        return {}

    def _write(self, file: File, data: Data, set_aside: bool = False) -> Path | None:
        data = {"version": VERSION, **data}
        aside = jsonfile.write(self.path(file.name), data, set_aside)
        with suppress(OSError):
            jsonfile.write(self.path(file.name + GOOD), data)
        return aside

    def _repaired(self, file: File) -> Data:
        """Read a file under the lock. A damaged one is set aside, and written again as mended.

        The check is the full one, or the next write would carry damage into the good copy.
        """
        data, fault = self._inspect(file)
        if self._newer:
            raise self._newer
        if fault:
            path = self.path(file.name)
            aside = self._write(file, data, set_aside=True)
            message = f"{path} is damaged: {fault}. It is set aside as {aside and aside.name}."
            self.warn_once(str(aside), message)
        return data


def _take_version(data: Data) -> int | None:
    """Remove the format's version from a file's data. None if it has no sound one."""
    fold_keys(data, ["version"])
    version = data.pop("version", None)
    if type(version) is int and version >= 1:
        return version
    return None
