"""Opens the game in the way that the terminal can bear."""

import errno
import gc
import os
import signal
import sys
import warnings
from collections.abc import Callable
from types import FrameType

from hillfour.commands.streams import complain, discard_output, input_lines
from hillfour.session.activities.commands import Command
from hillfour.session.activities.sitting import Sitting
from hillfour.session.profile import Profile
from hillfour.session.session import Request, Session

First = tuple[Command, *tuple[object, ...]]
"""A command with its arguments, which opens an activity over the game."""


def needs_plain() -> bool:
    terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    return not terminal or os.environ.get("TERM") in ("dumb", "unknown")


def _begin(profile: Profile, request: Request, first: First | None) -> Sitting:
    sitting = Sitting(Session(profile, request))
    if first:
        sitting.do(*first)
    return sitting


def _play_plain(request: Request, first: First | None) -> int:
    from hillfour.ui.plain.loop import PlainMode

    only_a_puzzle = first is not None and first[0] is Command.PRACTISE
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
            PlainMode(_begin(profile, request, first), only_a_puzzle).run(input_lines())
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


def _play_full_screen(request: Request, first: First | None, ascii_only: bool) -> int:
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
    app = Hillfour(_begin(profile, request, first), ascii_only, said)
    try:
        app.run()
    finally:
        profile.close()
        for message in said:  # again, where it can be read at leisure and copied
            complain(message)
    return app.return_code or (1 if app.crashed else 0)


def play(request: Request, plain: bool, ascii_only: bool, first: First | None = None) -> int:
    if plain or needs_plain():
        return _play_plain(request, first)
    return _play_full_screen(request, first, ascii_only)
