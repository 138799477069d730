"""A Textual driver for Unix terminals: their modes, their two streams, and job control."""

import asyncio
import codecs
import fcntl
import locale
import os
import select
import shutil
import signal
import struct
import termios
import threading
import time
from contextlib import suppress
from queue import Queue
from typing import Any

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.message import Message

from hillfour.ui.tui.terminal import internals
from hillfour.ui.tui.terminal.reader import Reader

INPUT, OUTPUT = 0, 1
"""Textual would draw on standard error, which may be redirected."""
LEAVING = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT)

# The mouse, its motion and its modern reports; bracketed paste; no cursor; no wrapping; and from
# the kitty keyboard protocol every key with its base, its text, its repeats and its release.
_MODES_ON = "\x1b[?1000h\x1b[?1003h\x1b[?1006h\x1b[?2004h\x1b[?25l\x1b[?7l\x1b[>31u"
_MODES_OFF = "\x1b[<u\x1b[?7h\x1b[?25h\x1b[?2004l\x1b[?1006l\x1b[?1003l\x1b[?1000l"
_ENTER = "\x1b[?1049h" + _MODES_ON
# The new line is for a terminal with no alternate screen, where the board stays.
_LEAVE = _MODES_OFF + "\x1b[0m\x1b[999;1H\r\n\x1b[?1049l"
_MEASURE = "\x1b[H●\x1b[6n\r\x1b[K"
_ASK_ABOUT_SYNCHRONIZED_OUTPUT = "\x1b[?2026$p"


class UnixDriver(Driver):
    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._game = app
        encoding = locale.getencoding()
        self._reader = Reader("utf-8" if codecs.lookup(encoding).name == "ascii" else encoding)
        self._cooked: list[Any] | None = None
        """The terminal's settings as they were found, while the game has it."""
        self._listener: threading.Thread | None = None
        self._bell, self._ring = os.pipe()
        self._output: Queue[str] = Queue()
        threading.Thread(target=self._keep_writing, name="output", daemon=True).start()
        loop = asyncio.get_running_loop()
        loop.add_signal_handler(signal.SIGWINCH, self._report_size)
        loop.add_signal_handler(signal.SIGTSTP, self.stop_job, os.getpid())
        loop.add_signal_handler(signal.SIGCONT, self.repaint)
        for number in LEAVING:
            loop.add_signal_handler(number, app.exit)

    def write(self, data: str) -> None:
        if self._cooked:
            self._output.put(data)

    def send_message(self, message: Message) -> None:
        """Posts directly. Textual takes two more turns of the loop, and a search delays each."""
        self._game.post_message(message)

    def start_application_mode(self) -> None:
        with suppress(termios.error):
            termios.tcdrain(OUTPUT)  # in the background this stops the job, as it should
            self._cooked = termios.tcgetattr(INPUT)
        self._make_raw()
        self.write(_ENTER)
        if os.environ.get("TERM_PROGRAM") != "Apple_Terminal":  # it would print the p
            self.write(_ASK_ABOUT_SYNCHRONIZED_OUTPUT)
        self._report_size()
        self._listener = threading.Thread(target=self._listen, name="input", daemon=True)
        self._listener.start()

    def measure_glyphs(self) -> None:
        """Call before the first frame. If discs are drawn double-wide, WideGlyphs follows."""
        self._reader.measuring = True
        self.write(_MEASURE)

    def ask_background(self) -> None:
        """Nothing waits for the answer. If there is one, a Background event follows."""
        self.write("\x1b]11;?\x1b\\")

    def aspect(self) -> float | None:
        """How many times taller than wide a character is, if the terminal tells."""
        with suppress(OSError, ZeroDivisionError):
            size = fcntl.ioctl(OUTPUT, termios.TIOCGWINSZ, bytes(8))
            rows, columns, width, height = struct.unpack("4H", size)
            ratio: float = height / rows / (width / columns)
            return round(ratio * 20) / 20 if 1.5 <= ratio <= 3 else None
        return None

    def disable_input(self) -> None:
        if listener := self._listener:
            self._listener = None
            os.write(self._ring, b".")
            listener.join()
            os.read(self._bell, 1)

    def stop_application_mode(self) -> None:
        self.disable_input()
        self.write(_LEAVE)
        self._output.join()
        cooked, self._cooked = self._cooked, None
        if cooked:
            with suppress(termios.error):  # what is unread, a mouse report perhaps, is dropped
                termios.tcsetattr(INPUT, termios.TCSAFLUSH, cooked)

    def repaint(self) -> None:
        """Redraws and restores raw mode, in case another program has disturbed the terminal."""
        if self._cooked:
            self._make_raw()
            self.write("\x1b[2J")
            self._report_size()
            self._game.screen.refresh()

    def stop_job(self, whom: int = 0) -> None:
        """Suspends the game until it is in the foreground again, or a signal tells it to end.

        `whom` is the process to stop. 0 stops the whole job, including a `make` that ran the game.
        """
        self.stop_application_mode()
        told: list[int] = []
        handlers = {n: signal.signal(n, lambda number, _: told.append(number)) for n in LEAVING}
        handlers[signal.SIGTSTP] = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.kill(whom, signal.SIGTSTP)
        while _in_background():
            time.sleep(0.05)  # `kill` sends its signal and wakes the job, and any thread may get it
            if told:
                break
            if _in_background():
                os.kill(whom, signal.SIGTTOU)
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if told:
            self._game.exit()
        else:
            self.start_application_mode()
            self.repaint()

    def _make_raw(self) -> None:
        with suppress(termios.error):
            mode = termios.tcgetattr(INPUT)
            mode[0] &= ~(termios.IXON | termios.IXOFF | termios.ICRNL | termios.INLCR)
            mode[0] &= ~(termios.IGNCR | termios.ISTRIP)
            mode[3] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN | termios.ISIG)
            mode[6][termios.VMIN], mode[6][termios.VTIME] = 1, 0
            termios.tcsetattr(INPUT, termios.TCSANOW, mode)

    def _report_size(self) -> None:
        size = shutil.get_terminal_size()
        with suppress(OSError):  # an exported COLUMNS or LINES would go stale at the first resize
            real = os.get_terminal_size(OUTPUT)
            if real.columns and real.lines:
                size = real
        self.send_message(events.Resize.from_dimensions((size.columns, size.lines), None))

    def _keep_writing(self) -> None:
        while True:
            data = self._output.get().encode(errors="replace")
            with suppress(OSError):  # the terminal has gone
                while data:
                    try:
                        data = data[os.write(OUTPUT, data) :]
                    except BlockingIOError:
                        select.select([], [OUTPUT], [])
            self._output.task_done()

    def _listen(self) -> None:
        try:
            while (data := self._read()) is not None:
                for message in self._reader.feed(data, internals.now()):
                    self.process_message(message)
        except Exception as error:
            self._game.call_later(_raise, error)

    def _read(self) -> bytes | None:
        """The next bytes; empty if the reader's deadline came first, and None when input ends."""
        deadline = self._reader.tokenizer.deadline
        wait = None if deadline is None else max(deadline - internals.now(), 0)
        ready, _, _ = select.select([INPUT, self._bell], [], [], wait)
        if self._bell in ready:
            return None
        if not ready:
            return b""
        with suppress(OSError):
            try:
                if data := os.read(INPUT, 4096):
                    return data
            except BlockingIOError:
                return b""
        self._game.call_later(self._game.exit)  # the terminal has been closed
        return None


def _in_background() -> bool:
    try:
        return os.tcgetpgrp(INPUT) != os.getpgrp()
    except OSError:
        return False


def _raise(error: Exception) -> None:
    raise error
