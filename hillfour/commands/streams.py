"""The standard streams, as the commands use them."""

import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import cast

from hillfour.core.notation import MAX_LENGTH
from hillfour.core.words import printable


def needs_ascii() -> bool:
    """The Linux console's font lacks the blocks, and a legacy encoding cannot even send them."""
    if re.match("linux|vt[0-9]", os.environ.get("TERM", "")):
        return True
    # Python assumes UTF-8 under LC_ALL=C, but whoever set that has said otherwise.
    if os.environ.get("LC_ALL") in ("C", "POSIX"):
        return True
    return bool(sys.stdout) and not sys.stdout.encoding.lower().startswith("utf")


def prepare_output(ascii_only: bool) -> None:
    """Whatever the streams cannot encode is spelled out, and never fatal."""
    for descriptor in range(3) if sys.platform != "win32" else ():
        with suppress(OSError):  # left non-blocking by another program, it would lose text
            os.set_blocking(descriptor, True)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="ascii" if ascii_only else None, errors="backslashreplace")


def discard_output() -> None:
    """After a failed write; or Python would try it again on the way out, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)


def complain(message: object) -> None:
    with suppress(OSError):  # the terminal may be gone
        if sys.stderr:
            print(printable(str(message)), file=sys.stderr, flush=True)


def input_lines() -> Iterator[str | None]:
    """Each line of standard input as it arrives. One that is too long is None, and is not kept."""
    if sys.stdin is None:
        return
    source = cast(io.BufferedReader, sys.stdin.buffer)
    utf16 = source.peek(1)[:1] in (b"\xff", b"\xfe")  # neither byte occurs in UTF-8
    text = io.TextIOWrapper(source, "utf-16" if utf16 else "utf-8-sig", "replace")
    try:
        while line := text.readline(MAX_LENGTH + 1):
            if len(line.removesuffix("\n")) <= MAX_LENGTH:
                yield line.lstrip("\ufeff")  # files joined end to end have a BOM each
                continue
            yield None
            while line and not line.endswith("\n"):
                line = text.readline(1 << 16)
    except UnicodeError:
        raise OSError("standard input is not UTF-8 or UTF-16 text") from None
