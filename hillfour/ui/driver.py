"""Textual's Unix terminal driver, made to survive bad bytes and hang-ups, and to stop at once."""

import codecs
import locale
import os
import select
import sys
import threading
from contextlib import suppress
from typing import Any

from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver

ESCAPE_POLLS, ESCAPE_POLL = 12, 0.025
"""After input, the parser needs the time for a while, to tell Escape from an escape sequence."""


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
            polls -= 1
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
                if text := decode(data):
                    for message in parser.feed(text):
                        self.process_message(message)
            for message in parser.tick():
                self.process_message(message)
