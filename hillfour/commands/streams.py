"""The standard streams, as the commands use them."""

import errno
import io
import os
import select
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TextIO, cast

from hillfour.core.notation import MAX_LENGTH
from hillfour.core.words import printable


class UnreadableInput(Exception):
    """A file, or standard input, cannot be read as text."""


def prepare_output(encoding: str | None) -> None:
    """None keeps their encoding. Whatever it cannot encode is spelled out, and never fatal."""
    if sys.platform != "win32":
        for descriptor in range(3):
            with suppress(OSError):  # left non-blocking by another program, it would lose text
                os.set_blocking(descriptor, True)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def discard_output() -> None:
    """Call after a failed write. Otherwise Python tries it again at exit, and complains."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)


def require_a_reader() -> None:
    """Raise BrokenPipeError now if nobody reads the output. The next write may be minutes away."""
    if sys.platform != "win32":
        output = select.poll()
        output.register(1, select.POLLOUT)  # asked for nothing, macOS reports nothing
        if any(events & (select.POLLERR | select.POLLHUP) for _, events in output.poll(0)):
            raise BrokenPipeError


def is_a_closed_pipe(error: OSError) -> bool:
    windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or windows


def complain(message: object) -> None:
    with suppress(OSError):  # the terminal may be gone
        if sys.stderr:
            print(printable(str(message)), file=sys.stderr, flush=True)


def input_lines(longest: int = MAX_LENGTH) -> Iterator[str | None]:
    """Each line of standard input as it arrives. One that is too long is None, and is not kept."""
    if sys.stdin is None:
        return
    text = _as_text(_standard_input())
    try:
        while line := text.readline(longest + 1):
            if len(line.removesuffix("\n")) <= longest:
                yield line.lstrip("\ufeff")  # files joined end to end have a BOM each
                continue
            yield None
            while line and not line.endswith("\n"):
                line = text.readline(1 << 16)
    except UnicodeError:
        raise UnreadableInput("standard input is not UTF-8 or UTF-16 text") from None


def read_text(file: str, most: int) -> str:
    """Up to this many characters of a file. `-` is standard input."""
    name = "standard input" if file == "-" else file
    try:
        source = _standard_input() if file == "-" else Path(file).open("rb")  # noqa: SIM115
        with source, _as_text(source) as text:
            return text.read(most)
    except OSError as error:
        raise UnreadableInput(f"{name} cannot be read: {error.strerror}") from None
    except UnicodeError:
        raise UnreadableInput(f"{name} is not UTF-8 or UTF-16 text") from None


def _standard_input() -> io.BufferedReader:
    if sys.platform == "win32" and sys.stdin and sys.stdin.isatty():  # it needs Python's reader
        return io.BufferedReader(cast(io.BufferedReader, sys.stdin.buffer).raw)
    # Not sys.stdin's own buffer: a thread that is waiting on that would keep Python from exiting.
    return io.BufferedReader(io.FileIO(0, closefd=False))


def _as_text(source: io.BufferedReader) -> TextIO:
    """Input is UTF-8, or UTF-16 if it starts with that encoding's byte order mark."""
    utf16 = source.peek(1)[:1] in (b"\xff", b"\xfe")  # neither byte occurs in UTF-8
    return io.TextIOWrapper(source, "utf-16" if utf16 else "utf-8-sig", "replace")
