"""One JSON file: read however it was saved, written all at once or not at all."""

import json
import os
import re
import stat
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

Data = dict[str, Any]

MAX_BYTES = 1_000_000
MAX_DEPTH = 20

_STRING = r'"(?:[^"\\]|\\.)*+"?'
_TOKEN = re.compile(_STRING + r"|[][{}]", re.DOTALL)
_STRAY_COMMA = re.compile(_STRING + r"|,(?=\s*+[]}])", re.DOTALL)
_VERSION = re.compile(r'"version"\s*:\s*([0-9]{1,9})')


def read(path: Path) -> tuple[Data | None, str]:
    """What can be read (None if there is no file), and what is wrong with the file, if anything."""
    try:
        mode = path.stat().st_mode
    except (FileNotFoundError, NotADirectoryError):
        return None, ""
    if stat.S_ISDIR(mode):
        return {}, "it is a folder"
    if not stat.S_ISREG(mode):  # a pipe would block, and a device is not ours to move
        raise OSError(f"{path.name} is not a regular file")
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except PermissionError:
        return {}, "permission to read it is denied"
    encoding = json.detect_encoding(raw)
    text = raw.decode(encoding, "replace")
    if len(raw) > MAX_BYTES:
        return _version_alone(text), f"it is larger than {MAX_BYTES:,} bytes"
    if not text.strip():
        return {}, "it is empty"
    data, cause = _parse(text)
    try:
        raw.decode(encoding)
    except UnicodeDecodeError:
        cause = "it is not UTF-8 or UTF-16 text"
    return data, cause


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


def _parse(text: str) -> tuple[Data, str]:
    if any(len(closers) > MAX_DEPTH for _, closers in _brackets(text)):
        return _version_alone(text), f"it is nested more than {MAX_DEPTH} deep"
    try:
        data = _loads(text)
    except json.JSONDecodeError as error:
        _, unclosed = max(_brackets(text), default=(0, ""))
        cause = "it is cut short" if unclosed else f"it is not JSON at line {error.lineno}"
        return _salvage(text) or _version_alone(text), cause
    return (data, "") if isinstance(data, dict) else ({}, "it does not hold a JSON object")


def _brackets(text: str) -> Iterator[tuple[int, str]]:
    """Where each bracket ends, and what it would take to close the text there."""
    closers = ""
    for token in _TOKEN.finditer(text):
        if token[0] in ("{", "[", "}", "]"):
            closers = {"{": "}" + closers, "[": "]" + closers}.get(token[0], closers[1:])
            yield token.end(), closers


def _salvage(text: str) -> Data:
    """Less any stray commas, whatever was complete before the first fault."""
    text = _STRAY_COMMA.sub(lambda found: found[0].lstrip(","), text)
    try:
        data = _loads(text)
    except json.JSONDecodeError as error:
        whole = (at for at in _brackets(text[: error.pos]) if text[at[0] - 1] in "]}")
        end, closers = max(whole, default=(0, "{}"))
        data = None
        with suppress(json.JSONDecodeError):
            data = _loads(text[:end] + closers)
    return data if isinstance(data, dict) else {}


def _loads(text: str) -> Any:
    def number(digits: str) -> int | float:
        """`3.0` is 3. One too long for Python to convert must spoil only itself."""
        if digits.lstrip("-").isdigit() and len(digits) < 1000:
            return int(digits)
        value = float(digits)
        return int(value) if value.is_integer() and abs(value) < 2**53 else value

    return json.loads(text, parse_int=number, parse_float=number)


def _version_alone(text: str) -> Data:
    """A newer release may have other limits, so even an unreadable file is asked its version."""
    found = _VERSION.search(text)
    return {"version": int(found[1])} if found else {}
