"""A Unix terminal, from when the game takes it until it is given back as it was found."""

import fcntl
import os
import re
import select
import shutil
import struct
import termios
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from hillfour.ui.display.gallery import Gallery
from hillfour.ui.display.tokens import Tokenizer, TokenKind

if TYPE_CHECKING:
    from hillfour.ui.render.pixels.painter import Picture

INPUT, OUTPUT = 0, 1
"""Textual would draw on standard error, which may be redirected."""
PATIENCE = 2.0
"""The longest wait, on leaving, for a terminal that is known to answer."""
SECOND_ANSWER = 0.05
"""The longest that the first page waits to learn whether it can be in pixels."""
FIRST_ANSWER = 0.6
"""A terminal that has answered nothing for this long is not going to."""

# The other screen; the mouse, its motion and its modern reports; bracketed paste; no cursor; and
# no wrapping. The new line is for a terminal that has no other screen, where the board stays.
_ENTER = "\x1b[?1049h\x1b[?1000h\x1b[?1003h\x1b[?1006h\x1b[?2004h\x1b[?25l\x1b[?7l"
_LEAVE = (
    "\x1b[?7h\x1b[?25h\x1b[?2004l\x1b[?1006l\x1b[?1003l\x1b[?1000l\x1b[0m\x1b[999;1H\r\n\x1b[?1049l"
)
# From the kitty keyboard protocol: every key with its base, its text, its repeats and its release.
_KEYS_ON, _KEYS_OFF = "\x1b[>31u", "\x1b[<u"
# Synchronized output. A terminal that lacks it ignores it, as it does any unknown mode.
_BEGIN_FRAME, _END_FRAME = "\x1b[?2026h", "\x1b[?2026l"
# Every terminal says what it is, and only after whatever it had to say before.
_ASK_IDENTITY = "\x1b[c"
_IDENTITY = re.compile(rb"\x1b\[\?[0-9;]*c")


class Tty:
    def __init__(self, keyboard_protocol: bool) -> None:
        self.taken = False
        self.gallery = Gallery()
        self._keyboard_protocol = keyboard_protocol
        self._wipe = ""
        """What the next frame begins with."""
        self._as_found: list[Any] | None = None
        self._peeked = b""
        self._lately = b""
        self._asked = self._answered = 0
        """How often the terminal's identity has been asked, and given."""
        self._first_asked_at = 0.0

    def take(self) -> None:
        if self.taken:
            return
        with suppress(termios.error):
            termios.tcdrain(OUTPUT)  # in the background this stops the job, as it should
        with suppress(termios.error):
            self._as_found = termios.tcgetattr(INPUT)
        self.taken = True
        self.make_raw()
        self.write(_ENTER + _KEYS_ON if self._keyboard_protocol else _ENTER)

    def ask(self, questions: str) -> None:
        """The line is wiped afterwards, since some terminals print what they do not understand."""
        self._first_asked_at = self._first_asked_at or time.monotonic()
        self.write(f"\x1b[H{questions}{self.ask_for_receipt()}\r\x1b[K")

    def frame(self, text: str, pictures: Sequence["Picture"], origin: tuple[int, int]) -> str:
        """What to write for the text and the pictures to change together."""
        # In a window that has just shrunk, a line feed would scroll the pictures out of place.
        text = text.replace("\n", "\r\x1b[B")
        had_pictures = self.gallery.in_use
        changes = self._wipe + self.gallery.show(pictures, origin) + text
        self._wipe = ""
        first_pictures = self.gallery.in_use and not had_pictures
        receipt = self.ask_for_receipt() if first_pictures else ""
        return _BEGIN_FRAME + changes + _END_FRAME + receipt

    def ask_for_receipt(self) -> str:
        """What to write. It is counted, so that its answer is awaited on leaving."""
        self._asked += 1
        return _ASK_IDENTITY

    def is_a_receipt(self, answer: str) -> bool:
        """By this the terminal says that it has dealt with all that came before the request."""
        return bool(_IDENTITY.fullmatch(answer.encode("latin-1")))

    def start_afresh(self, clear_text: bool) -> None:
        """The next frame sends every picture again. Until then the screen stays as it is."""
        self._wipe += self.gallery.clear()
        if clear_text:
            self._wipe += "\x1b[2J"

    def give_back(self) -> None:
        if not self.taken:
            return
        self.taken = False
        wipe = self._wipe + self.gallery.clear()
        self._wipe = ""
        try:
            keys_off = _KEYS_OFF if self._keyboard_protocol else ""
            self.write(wipe + keys_off + _LEAVE + self.ask_for_receipt())
            self._drain()
        finally:
            if self._as_found:
                with suppress(termios.error):
                    termios.tcsetattr(INPUT, termios.TCSAFLUSH, self._as_found)

    def make_raw(self) -> None:
        with suppress(termios.error):
            mode = termios.tcgetattr(INPUT)
            mode[0] &= ~(termios.IXON | termios.IXOFF | termios.ICRNL | termios.INLCR)
            mode[0] &= ~(termios.IGNCR | termios.ISTRIP)
            mode[3] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN | termios.ISIG)
            mode[6][termios.VMIN] = 1
            mode[6][termios.VTIME] = 0
            termios.tcsetattr(INPUT, termios.TCSANOW, mode)

    def size(self) -> tuple[int, int]:
        rows, columns, _, _ = _window()
        if rows and columns:  # an exported COLUMNS or LINES would go stale at the first resize
            return columns, rows
        columns, rows = shutil.get_terminal_size()
        return columns, rows

    def cell(self) -> tuple[int, int] | None:
        """A character's width and height in pixels, if the terminal tells."""
        rows, columns, width, height = _window()
        if 0 < columns <= width and 0 < rows <= height:
            return width // columns, height // rows
        return None

    def write(self, text: str) -> None:
        data = text.encode(errors="replace")
        with suppress(OSError):  # the terminal has gone
            while data:
                try:
                    data = data[os.write(OUTPUT, data) :]
                except BlockingIOError:
                    select.select([], [OUTPUT], [])

    def await_answers(self) -> None:
        """For a terminal that has answered once already, and so is near."""
        end = time.monotonic() + SECOND_ANSWER
        while self._answered < self._asked and (wait := end - time.monotonic()) > 0:
            self._peek(wait)

    def _peek(self, wait: float) -> None:
        earlier = self._peeked
        self._peeked = b""
        self._peeked = earlier + (self.read(wait) or b"")

    def answers(self) -> list[str]:
        """The escape sequences that have come so far. The next `read` returns them too."""
        self._peek(0)
        tokens = Tokenizer().feed(self._peeked, 0)
        return [one.data.decode("latin-1") for one in tokens if one.kind is TokenKind.SEQUENCE]

    def read(self, wait: float | None, *interruptions: int) -> bytes | None:
        """The next bytes, or none if the wait ends or one of these descriptors is ready first.

        None means that the terminal has been closed.
        """
        if self._peeked:
            data = self._peeked
            self._peeked = b""
            return data
        if select.select([INPUT, *interruptions], [], [], wait)[0] != [INPUT]:
            return b""
        try:
            data = os.read(INPUT, 4096)
        except BlockingIOError:
            return b""
        except OSError:
            return None
        *answers, rest = _IDENTITY.split(self._lately + data)
        self._answered += len(answers)
        self._lately = rest[-100:]
        return data or None

    def _drain(self) -> None:
        """A key's release or a mouse report may be on its way, and would be typed at the shell."""
        began = time.monotonic()
        while self._answered < self._asked:
            end = began + PATIENCE if self._answered else self._first_asked_at + FIRST_ANSWER
            wait = end - time.monotonic()
            if wait <= 0 or self.read(wait) is None:
                self._asked = self._answered


def _window() -> tuple[int, ...]:
    """Rows, columns, and the width and height in pixels. Each is 0 if it is not known."""
    try:
        return struct.unpack("4H", fcntl.ioctl(OUTPUT, termios.TIOCGWINSZ, bytes(8)))
    except OSError:
        return 0, 0, 0, 0
