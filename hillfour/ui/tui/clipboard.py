"""The clipboard: the terminal's, by OSC 52, and the system's, by pyperclip.

pyperclip runs in a process of its own. Its tools may hang or print errors, and on X11 the one that
holds the text must outlive this window.
"""

import os
import subprocess
import sys
import threading
from collections.abc import Callable
from functools import partial
from queue import Queue

from textual.app import App

from hillfour.ui.display.look import Look

PATIENCE = 5.0
"""Seconds for the system's tool to copy or to paste."""
_COPY = "import sys, pyperclip; pyperclip.copy(sys.stdin.buffer.read().decode())"
_PASTE = "import sys, pyperclip; sys.stdout.buffer.write(pyperclip.paste().encode())"


class Clipboard:
    """Every call returns at once. Its `then` is called later, on the UI thread."""

    def __init__(self, app: App[None], look: Look) -> None:
        self._app = app
        self._look = look
        self._errands: Queue[Callable[[], None]] = Queue()
        self._worker: threading.Thread | None = None

    def copy(self, text: str, then: Callable[[bool], object]) -> None:
        """`then` is told whether the clipboard is known to hold the text."""
        self._app.copy_to_clipboard(text)
        if self._look.abilities.copies:
            self._app.call_later(then, True)
        else:
            self._in_turn(partial(self._copy_and_check, text, then))

    def paste(self, then: Callable[[str], object]) -> None:
        """`then` is given the text, which is empty if the clipboard cannot be read."""
        self._in_turn(partial(self._read, then))

    def _copy_and_check(self, text: str, then: Callable[[bool], object]) -> None:
        """pyperclip does not say when its tool has failed, so the text is read back."""
        _run(_COPY, text, subprocess.DEVNULL)  # xclip would hold a pipe open
        held = _run(_PASTE, "", subprocess.PIPE)
        self._app.call_later(then, held.split() == text.split())

    def _read(self, then: Callable[[str], object]) -> None:
        self._app.call_later(then, _run(_PASTE, "", subprocess.PIPE))

    def _in_turn(self, errand: Callable[[], None]) -> None:
        """One at a time, so that an earlier line can never land on top of a later one."""
        self._errands.put(errand)
        if not self._worker:
            self._worker = threading.Thread(target=self._work, name="clipboard", daemon=True)
            self._worker.start()

    def _work(self) -> None:
        while True:
            self._errands.get()()


def _run(script: str, text: str, output: int) -> str:
    """What the script prints, or nothing if it fails."""
    if "SSH_CONNECTION" in os.environ and not os.environ.get("DISPLAY"):
        return ""  # this system's clipboard is not the player's
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-c", script],
            input=text.encode(),
            stdout=output,
            stderr=subprocess.DEVNULL,
            timeout=PATIENCE,
            start_new_session=True,
        )
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return (done.stdout or b"").decode(errors="replace")
