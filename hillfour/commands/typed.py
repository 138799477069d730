"""What plain mode reads: a line at a time, except that a paste at a terminal is one message."""

import os
import select
import sys
import threading
from collections.abc import Iterator
from queue import Queue

from hillfour.commands.streams import input_lines
from hillfour.core.notation import IllegalMove
from hillfour.core.notation.chat import LONGEST_MESSAGE, MESSAGE_TOO_LONG

TOGETHER = 0.03
"""Seconds. No finger follows Enter with another key so soon."""
LONGEST_TERMINAL_LINE = 4095
"""In bytes. Linux drops the rest of a line that it holds for editing."""
_MOST_BYTES = 4 * (LONGEST_MESSAGE + 1)
_END_OF_INPUT = b"\x04", b"\x00"
"""Ctrl+D. Linux has turned it into the second by the time that it is read."""

Typed = str | IllegalMove
"""A line or a paste, or why it was not kept."""


def typed_text() -> Iterator[Typed]:
    if sys.platform == "win32" or not os.isatty(0):
        return _from_a_pipe_or_windows()
    # A thread listens, or lines that were typed while the computer thought would seem pasted.
    heard: Queue[bytes | None] = Queue()
    if _take_a_script(heard):
        threading.Thread(target=_listen, args=[heard], name="input", daemon=True).start()
    else:
        heard.put(None)
    return map(_as_typed, iter(heard.get, None))


def _from_a_pipe_or_windows() -> Iterator[Typed]:
    for line in input_lines(LONGEST_MESSAGE):
        if line is None:
            yield IllegalMove(MESSAGE_TOO_LONG)
        else:
            yield line + _rest_of_a_windows_paste()


def _rest_of_a_windows_paste() -> str:
    rest = ""
    if sys.platform == "win32" and sys.stdin.isatty():
        import msvcrt

        while msvcrt.kbhit():
            rest += msvcrt.getwch()
    return rest


def _as_typed(data: bytes) -> Typed:
    text = data.decode(errors="replace")
    if len(text.removesuffix("\n")) > LONGEST_MESSAGE:
        return IllegalMove(MESSAGE_TOO_LONG)
    if data.find(b"\n") == LONGEST_TERMINAL_LINE:
        return IllegalMove("the terminal cut that long line short: paste less of it")
    return text


def _take_a_script(heard: Queue[bytes | None]) -> bool:
    """What came before the first prompt is taken line by line. False if the input has ended."""
    try:
        while select.select([0], [], [], 0)[0]:
            if not (line := os.read(0, LONGEST_TERMINAL_LINE + 1)):
                return False
            heard.put(line)
    except OSError:
        return False  # the terminal has been closed
    return True


def _listen(heard: Queue[bytes | None]) -> None:
    """None follows the last of the input."""
    import termios

    try:
        while select.select([0], [], []):
            data = _all_that_came_together()
            if text := data.rstrip(b"".join(_END_OF_INPUT)):
                heard.put(text)
            if not data or data.endswith(_END_OF_INPUT):
                return
    except (OSError, termios.error):
        return  # the terminal has been closed
    finally:
        heard.put(None)


def _all_that_came_together() -> bytes:
    """The terminal holds back a paste's last line until Enter, so its editing is turned off."""
    import termios

    as_found = termios.tcgetattr(0)
    unedited = termios.tcgetattr(0)
    unedited[3] &= ~termios.ICANON
    unedited[6][termios.VMIN] = 1
    unedited[6][termios.VTIME] = 0
    termios.tcsetattr(0, termios.TCSANOW, unedited)
    data = b""
    try:
        while select.select([0], [], [], TOGETHER)[0] and (more := os.read(0, 4096)):
            data = (data + more)[:_MOST_BYTES]
    finally:
        termios.tcsetattr(0, termios.TCSANOW, as_found)
    return data
