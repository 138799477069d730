"""One JSON file: read within the limits, and written all at once or not at all."""

import json
import os
import re
import stat
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

Data = dict[str, Any]
T = TypeVar("T")

WINDOWS = os.name == "nt"
MAX_BYTES = 1_000_000
MAX_DEPTH = 20
_TOO_DEEP = f"it is nested more than {MAX_DEPTH} deep"


class Unreadable(Exception):
    """A file does not hold a JSON object within the limits. The message says why."""

    def __init__(self, cause: str, raw: bytes = b"") -> None:
        super().__init__(cause)
        stated = re.search(rb'"version"\s*:\s*([0-9]{1,9})', raw)
        self.version = int(stated[1]) if stated else None
        """The format that the file claims. A newer release may have other limits."""


def read(path: Path) -> Data | None:
    """None if there is no file."""
    try:
        mode = _patiently(path.stat).st_mode
    except (FileNotFoundError, NotADirectoryError):
        return None
    if stat.S_ISDIR(mode):
        raise Unreadable("it is a folder")
    if not stat.S_ISREG(mode):  # a pipe would block, and a device is not ours to move
        raise OSError(f"{path.name} is not a regular file")
    try:
        with _patiently(lambda: path.open("rb")) as file:
            raw = file.read(MAX_BYTES + 1)
    except PermissionError:
        raise Unreadable("permission to read it is denied") from None
    return _parse(raw)


def _parse(raw: bytes) -> Data:
    if len(raw) > MAX_BYTES:
        raise Unreadable(f"it is larger than {MAX_BYTES:,} bytes", raw)
    if not raw.strip():
        raise Unreadable("it is empty")
    try:
        data = json.loads(raw, parse_int=_number, parse_float=_number)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise Unreadable(f"it is not JSON at {place}", raw) from None
    except UnicodeDecodeError as error:
        lines = error.object[: error.start].decode(error.encoding, "replace").split("\n")
        place = f"line {len(lines)}, column {len(lines[-1]) + 1}"
        raise Unreadable(f"it is not UTF-8 or UTF-16 text at {place}", raw) from None
    except RecursionError:
        raise Unreadable(_TOO_DEEP, raw) from None
    if not isinstance(data, dict):
        raise Unreadable("it does not hold a JSON object")
    if _nests_deeper(data, MAX_DEPTH):
        raise Unreadable(_TOO_DEEP, raw)
    return data


def _number(digits: str) -> int | float:
    """`3.0` is 3. A number too long for `int` becomes a float, so that it spoils only itself."""
    if digits.lstrip("-").isdigit() and len(digits) < 1000:
        return int(digits)
    value = float(digits)
    if value.is_integer() and abs(value) < 2**53:
        return int(value)
    return value


def _nests_deeper(holder: Data | list[Any], levels: int) -> bool:
    if levels == 0:
        return True
    values = holder.values() if isinstance(holder, dict) else holder
    return any(_nests_deeper(v, levels - 1) for v in values if isinstance(v, (dict, list)))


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
        _patiently(lambda: temporary.replace(path))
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


def _patiently(act: Callable[[], T]) -> T:
    """Windows denies a file for a moment, while another process reads it or renames it."""
    if WINDOWS:
        for _ in range(10):
            with suppress(PermissionError):
                return act()
            time.sleep(0.02)
    return act()
