"""Opens the game in the way that the terminal can bear."""

import os
import signal
import sys
import warnings
from collections.abc import Callable
from typing import TYPE_CHECKING

from hillfour.commands.streams import complain, input_lines
from hillfour.session.session import Request, Session
from hillfour.store.store import BRIEFLY, Store

if TYPE_CHECKING:
    from hillfour.ui.tui.screens.board import BoardPage


def needs_plain() -> bool:
    terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    return not terminal or os.environ.get("TERM") in ("dumb", "unknown")


def play_plain(game: Callable[[Store], None]) -> int:
    store = Store(complain)
    for name in "SIGTERM", "SIGHUP":
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    try:
        game(store)
        store.flush()
    except KeyboardInterrupt:
        pass
    finally:
        store.flush(BRIEFLY)
    return 0


def play_full_screen(
    request: Request, ascii_only: bool, first_page: "Callable[[], BoardPage] | None" = None
) -> int:
    from hillfour.ui.tui.app import Hillfour

    said: list[str] = []
    app: Hillfour | None = None

    def warn(message: str) -> None:
        said.append(message)
        if app and app.is_running:
            app.warn(message)

    warnings.showwarning = lambda message, *_, **__: warn(str(message))
    store = Store(warn)
    app = Hillfour(Session(store, request), ascii_only, first_page, said)
    try:
        app.run()
    finally:
        store.flush(BRIEFLY)
        for message in said:  # again, where it can be read at leisure and copied
            complain(message)
    return app.return_code or 0


def play(request: Request, plain: bool, ascii_only: bool) -> int:
    if not plain and not needs_plain():
        return play_full_screen(request, ascii_only)
    from hillfour.ui.plain.game import PlainGame

    return play_plain(lambda store: PlainGame(Session(store, request)).run(input_lines()))
