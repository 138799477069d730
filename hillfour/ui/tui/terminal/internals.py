"""The only module that uses private parts of Textual, which is why its version is pinned."""

import codecs
import locale
import os
import re
import select
import sys
import threading
from contextlib import suppress
from typing import Any

from textual import events
from textual._time import get_time
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.drivers.linux_driver import LinuxDriver

ESCAPE_POLLS, ESCAPE_POLL = 12, 0.025
"""After input, the parser needs the time for a while, to tell Escape from an escape sequence."""
_SEQUENCE = re.compile(
    r"\x1b(?:\[M...|\[\[[A-E]|\[[0-?]*[ -/]*[@-~]|[]P_^][^\x07\x1b]*(?:\x07|\x1b\\))", re.DOTALL
)
_PASTE_MARKS = "\x1b[200~", "\x1b[201~"


def now() -> float:
    """By the clock of `event.time`."""
    return get_time()


def is_leaving(app: App[None]) -> bool:
    return app._exit


def dismiss_toasts(app: App[None]) -> None:
    if app._notifications:  # clearing none would still cost a refresh
        app.clear_notifications()


def _if_understood(found: re.Match[str]) -> str:
    """Textual types out a sequence that it does not know, and its digits would drop discs."""
    with suppress(ValueError):
        messages = list(XTermParser(False).feed(found[0]))
        keys = sum(isinstance(message, events.Key) for message in messages)
        if found[0] in _PASTE_MARKS or (messages and keys <= 1):
            return found[0]
    return ""


class _Bell(threading.Event):
    """An event that `select` can wait for, so that an idle game need never wake up."""

    def __init__(self) -> None:
        super().__init__()
        self.readable, self._writable = os.pipe()

    def set(self) -> None:
        super().set()
        os.write(self._writable, b".")


class _Output:
    """Drops what is written once the terminal has gone."""

    def write(self, text: str) -> None:
        data = text.encode(sys.__stdout__.encoding if sys.__stdout__ else "ascii", "replace")
        with suppress(OSError):
            while data:
                data = data[os.write(self.fileno(), data) :]

    def flush(self) -> None:
        """Nothing is buffered."""

    def fileno(self) -> int:
        return 1  # Textual would draw on standard error, which may be redirected


class UnixDriver(LinuxDriver):
    exit_event: _Bell

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.exit_event = _Bell()
        self._file = _Output()  # type: ignore[assignment]
        self._suspended = False

    def suspend_application_mode(self) -> None:
        self._suspended = True
        super().suspend_application_mode()

    def resume_application_mode(self) -> None:
        if self._suspended:  # SIGCONT also comes unasked, as after a hang-up
            self._suspended = False
            super().resume_application_mode()

    def _get_terminal_size(self) -> tuple[int, int]:
        with suppress(OSError):  # an exported COLUMNS or LINES would go stale at the first resize
            if all(size := os.get_terminal_size(1)):
                return size.columns, size.lines
        return super()._get_terminal_size()

    def run_input_thread(self) -> None:
        parser = XTermParser(False)
        encoding = locale.getencoding()
        if codecs.lookup(encoding).name == "ascii":
            encoding = "utf-8"
        decode = codecs.getincrementaldecoder(encoding)("ignore").decode
        polls = 0
        while not self.exit_event.is_set():
            sources = [self.fileno, self.exit_event.readable]
            ready, _, _ = select.select(sources, [], [], ESCAPE_POLL if polls > 0 else None)
            polls, text = polls - 1, ""
            if self.exit_event.readable in ready:
                os.read(self.exit_event.readable, 64)
            elif ready:
                data = b""
                with suppress(OSError):
                    data = os.read(self.fileno, 4096)
                if not data:
                    self._app.call_later(self._app.exit)
                    return
                polls = ESCAPE_POLLS
                text = _SEQUENCE.sub(_if_understood, decode(data))
            try:
                for message in [*(parser.feed(text) if text else ()), *parser.tick()]:
                    self.process_message(message)
            except ValueError:  # a malformed sequence that came in two pieces
                parser = XTermParser(False)
