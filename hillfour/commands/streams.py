"""Standard input and standard error, as the commands use them."""

import io
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import cast

from hillfour.core.notation import MAX_LENGTH
from hillfour.core.words import printable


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
