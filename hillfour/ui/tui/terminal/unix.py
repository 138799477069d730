"""A Textual driver for Unix terminals: a thread for each of their streams, and job control."""

import asyncio
import os
import signal
import threading
import time
from collections.abc import Callable
from queue import Queue
from typing import Any

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.message import Message

from hillfour.ui.display.surroundings import locale_encoding
from hillfour.ui.display.tty import INPUT, Tty
from hillfour.ui.tui.terminal import internals
from hillfour.ui.tui.terminal.reader import Reader

LEAVING = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT)


class UnixDriver(Driver):
    def __init__(
        self, tty: Tty, framed: Callable[[str], str], app: App[Any], **options: Any
    ) -> None:
        """`framed` makes a whole frame of the text that Textual has drawn."""
        super().__init__(app, **options)
        self._tty = tty
        self._framed = framed
        self._game = app
        self._unsent = ""
        encoding = locale_encoding()
        self._reader = Reader("utf-8" if encoding == "ascii" else encoding)
        self._listener: threading.Thread | None = None
        self._bell, self._ring = os.pipe()
        self._output: Queue[str] = Queue()
        threading.Thread(target=self._keep_writing, name="output", daemon=True).start()
        loop = asyncio.get_running_loop()
        loop.add_signal_handler(signal.SIGWINCH, self._start_afresh)
        loop.add_signal_handler(signal.SIGTSTP, self.stop_job, os.getpid())
        loop.add_signal_handler(signal.SIGCONT, self.repaint)
        for number in LEAVING:
            loop.add_signal_handler(number, app.exit)

    def write(self, data: str) -> None:
        """Textual flushes after the text of a frame, and after nothing else that it writes."""
        self._unsent += data
        asyncio.get_running_loop().call_soon(self._send_unsent)

    def flush(self) -> None:
        text = self._unsent
        self._unsent = ""
        if not self._tty.taken:
            return
        if self._game.screen.outer_size == self._tty.size():
            self._output.put(self._framed(text))
        else:  # the window has just been resized, so wait for a frame that fits it
            self._report_size()

    def send_message(self, message: Message) -> None:
        """Posts directly. Textual takes two more turns of the loop, and a search delays each."""
        self._game.post_message(message)

    def start_application_mode(self) -> None:
        self._tty.take()
        self._report_size()
        self._listener = threading.Thread(target=self._listen, name="input", daemon=True)
        self._listener.start()

    def disable_input(self) -> None:
        if listener := self._listener:
            self._listener = None
            os.write(self._ring, b".")
            listener.join()
            os.read(self._bell, 1)

    def stop_application_mode(self) -> None:
        self.disable_input()
        self._send_unsent()
        self._output.join()
        self._tty.give_back()

    def close(self) -> None:
        self.stop_application_mode()  # Textual is about to print why it failed, if it did
        for number in signal.SIGWINCH, signal.SIGTSTP, signal.SIGCONT:
            asyncio.get_running_loop().remove_signal_handler(number)

    def repaint(self) -> None:
        """Redraws and restores raw mode, in case another program has disturbed the terminal."""
        if self._tty.taken:
            self._tty.make_raw()
            self._start_afresh(clear_text=True)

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

    def _start_afresh(self, clear_text: bool = False) -> None:
        if self._tty.taken:  # else the game is ending, and may have no screen left
            self._tty.start_afresh(clear_text)
            self._report_size()
            self._game.screen.refresh()

    def _report_size(self) -> None:
        self.send_message(events.Resize.from_dimensions(self._tty.size(), None))

    def _send_unsent(self) -> None:
        text = self._unsent
        self._unsent = ""
        if text and self._tty.taken:
            self._output.put(text)

    def _keep_writing(self) -> None:
        while True:
            self._tty.write(self._output.get())
            self._output.task_done()

    def _listen(self) -> None:
        try:
            while self._listener:
                deadline = self._reader.tokenizer.deadline
                wait = None if deadline is None else max(deadline - internals.now(), 0)
                data = self._tty.read(wait, self._bell)
                if data is None:
                    self._game.call_later(self._game.exit)
                    return
                for message in self._reader.feed(data, internals.now()):
                    self.process_message(message)
        except Exception as error:
            self._game.call_later(_raise, error)


def _in_background() -> bool:
    try:
        return os.tcgetpgrp(INPUT) != os.getpgrp()
    except OSError:
        return False


def _raise(error: Exception) -> None:
    raise error
