"""Opens the game in the way that the terminal can bear."""

import errno
import gc
import os
import signal
import sys
import warnings
from collections.abc import Callable
from types import FrameType
from typing import TYPE_CHECKING

from hillfour.commands.streams import complain, discard_output, input_lines
from hillfour.session.profile import Profile
from hillfour.session.session import Request, Session
from hillfour.ui.plain.lines import Lines

if TYPE_CHECKING:
    from textual.message import Message


def needs_plain() -> bool:
    terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    return not terminal or os.environ.get("TERM") in ("dumb", "unknown")


def play_plain(game: Callable[[Profile, Lines], None]) -> int:
    profile = Profile(complain)
    leaving = [
        getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
    ]

    def handle(handler: Callable[[int, FrameType | None], None] | int) -> None:
        for number in leaving:
            signal.signal(number, handler)

    def leave(number: int, frame: FrameType | None) -> None:
        handle(signal.SIG_IGN)  # a second signal must not cut the save short
        raise KeyboardInterrupt

    try:
        try:
            handle(leave)
            game(profile, Lines(input_lines(), profile))
        finally:
            handle(signal.SIG_IGN)
    except KeyboardInterrupt:
        discard_output()
    except OSError as error:
        if error.errno != errno.EIO:  # the terminal has been closed
            raise
        discard_output()
    finally:
        profile.close()
    return 0


def play_full_screen(
    request: Request, ascii_only: bool, first: "Callable[[Profile], Message] | None" = None
) -> int:
    """`first` asks for a screen to open over the game in play."""
    gc.disable()  # until the first frame: looking for garbage is a tenth of the start-up
    from hillfour.ui.tui.app import Hillfour

    if not os.environ.get("NO_COLOR"):  # set but empty, it asks for nothing; Textual disagrees
        os.environ.pop("NO_COLOR", None)
    said: list[str] = []
    app: Hillfour | None = None

    def warn(message: str) -> None:
        said.append(message)
        if app and app.is_running:
            app.warn(message)

    warnings.showwarning = lambda message, *_, **__: warn(str(message))
    profile = Profile(warn)
    app = Hillfour(Session(profile, request), ascii_only, first(profile) if first else None, said)
    try:
        app.run()
    finally:
        profile.close()
        for message in said:  # again, where it can be read at leisure and copied
            complain(message)
    return app.return_code or int(app.crashed)


def play(request: Request, plain: bool, ascii_only: bool) -> int:
    if not plain and not needs_plain():
        return play_full_screen(request, ascii_only)
    from hillfour.ui.plain.game import PlainGame

    return play_plain(lambda profile, lines: PlainGame(Session(profile, request), lines).run())
