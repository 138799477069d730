"""One JSON file: read however it was saved, written all at once or not at all."""

import json
import os
import stat
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from hillfour.store.salvage import Reading, parse, unreadable

Data = dict[str, Any]

MAX_BYTES = 1_000_000


def read(path: Path) -> Reading | None:
    """None if there is no file."""
    try:
        mode = path.stat().st_mode
    except (FileNotFoundError, NotADirectoryError):
        return None
    if stat.S_ISDIR(mode):
        return unreadable("it is a folder")
    if not stat.S_ISREG(mode):  # a pipe would block, and a device is not ours to move
        raise OSError(f"{path.name} is not a regular file")
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except PermissionError:
        return unreadable("permission to read it is denied")
    encoding = json.detect_encoding(raw)
    text = raw.decode(encoding, "replace")
    if len(raw) > MAX_BYTES:
        return unreadable(f"it is larger than {MAX_BYTES:,} bytes", text)
    if not text.strip():
        return unreadable("it is empty")
    try:
        raw.decode(encoding)
    except UnicodeDecodeError:
        return parse(text)._replace(cause="it is not UTF-8 or UTF-16 text")
    return parse(text)


def write(path: Path, data: Data, set_aside: bool = False) -> Path | None:
    """Replace the file, or a symlink's target. Returns where the old one went, if set aside.

    The caller holds the lock, which is what makes the fixed temporary name safe.
    """
    path = Path(os.path.realpath(path))
    temporary = path.with_name(path.name + ".tmp")
    aside = None
    try:
        temporary.unlink(missing_ok=True)
        with temporary.open("xb") as file:
            file.write(_encode(data))
            file.flush()
            os.fsync(file.fileno())
        if set_aside:
            names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
            aside = next(name for name in names if not os.path.lexists(name))
            _keep_as(path, aside)
        else:
            with suppress(FileNotFoundError):
                temporary.chmod(stat.S_IMODE(path.stat().st_mode))
        _replace(temporary, path)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise
    return aside


def _encode(data: Data) -> bytes:
    for indent, separators in (1, None), (None, (",", ":")):
        text = json.dumps(data, ensure_ascii=False, indent=indent, separators=separators) + "\n"
        raw = text.encode("utf-8", "backslashreplace")  # a lone surrogate becomes a JSON escape
        if len(raw) <= MAX_BYTES:
            return raw
    raise OSError(f"the file would be larger than {MAX_BYTES:,} bytes")


def _keep_as(path: Path, aside: Path) -> None:
    try:
        os.link(path, aside)  # leaves no moment without a file at the old name
    except OSError:
        path.rename(aside)


def _replace(temporary: Path, path: Path) -> None:
    for _ in range(10 if os.name == "nt" else 0):  # Windows refuses while anyone has it open
        with suppress(PermissionError):
            temporary.replace(path)
            return
        time.sleep(0.02)
    temporary.replace(path)
