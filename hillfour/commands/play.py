"""Opens the game in the way that the terminal can bear."""

import errno
import gc
import os
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from hillfour.commands.signals import until_a_signal
from hillfour.commands.streams import complain, discard_output, prepare_output
from hillfour.features.game.in_play import GameInPlay, Request
from hillfour.store.profile import Profile
from hillfour.ui.display.abilities import Abilities
from hillfour.ui.display.flags import Flags
from hillfour.ui.display.look import Look

if TYPE_CHECKING:
    from hillfour.stack.activity import Stack
    from hillfour.ui.display.tty import Tty
    from hillfour.ui.tui.app import Hillfour

Opening = Callable[["Stack"], object]
"""Opens an activity over the game."""


def needs_plain() -> bool:
    terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    return not terminal or os.environ.get("TERM") in ("dumb", "unknown")


def _begin(profile: Profile, request: Request, first: Opening | None) -> "Stack":
    # It is imported after the terminal's questions have gone.
    from hillfour.features.joins import begin, mention_due_cards

    stack = begin(GameInPlay(profile, request))
    if first:
        first(stack)
    else:
        mention_due_cards(stack)
    return stack


def _paste(text: str, stack: "Stack") -> None:
    stack.do(partial(stack.paste, text))


def _play_plain(request: Request, first: Opening | None, only_that: bool) -> int:
    from hillfour.commands.typed import typed_text
    from hillfour.ui.plain.loop import PlainMode

    profile = Profile(complain)
    try:
        with until_a_signal():
            PlainMode(_begin(profile, request, first), only_that).run(typed_text())
    except KeyboardInterrupt:
        discard_output()
    except OSError as error:
        if error.errno != errno.EIO:  # the terminal has been closed
            raise
        discard_output()
    finally:
        profile.close()
    return 0


@contextmanager
def _terminal(look: Look) -> Iterator["Tty | None"]:
    """Asks its questions first, so that the answers can come while the game is loading."""
    if sys.platform == "win32":
        prepare_output("utf-8")  # Textual writes to it, and Settings can turn ASCII off
        yield None
        return
    from hillfour.ui.display.tty import Tty

    tty = Tty(keyboard_protocol=look.abilities.keyboard_protocol is not False)
    try:
        tty.take()
        look.resize(tty.cell())
        tty.ask(look.first_questions())
        yield tty
    finally:
        tty.give_back()


def _ask_about_pictures(tty: "Tty", look: Look) -> None:
    """If the terminal has given its name by now, even the first page can be in pixels."""
    for answer in tty.answers():
        look.hear(answer)
    if question := look.picture_question():
        tty.ask(question)
        tty.await_answers()


def _app(stack: "Stack", look: Look, tty: "Tty | None", said: list[str]) -> "Hillfour":
    if tty:
        _ask_about_pictures(tty, look)
    from hillfour.ui.display.view import View

    view = View(stack, look)
    if tty:
        from hillfour.ui.display.first_page import show_first_page

        show_first_page(tty, view)
    # The game opens no connection, and asyncio starts 10 ms sooner without this.
    sys.modules.setdefault("ssl", None)  # type: ignore[arg-type]
    from hillfour.ui.tui.app import Hillfour

    return Hillfour(view, tty, said)


def _play_full_screen(
    request: Request, first: Opening | None, flags: Flags, abilities: Abilities
) -> int:
    gc.disable()  # until the first frame: looking for garbage is a tenth of the start-up
    said: list[str] = []
    app: Hillfour | None = None

    def warn(message: str) -> None:
        said.append(message)
        if app and app.is_running:
            app.warn(message)

    warnings.showwarning = lambda message, *_, **__: warn(str(message))
    profile = Profile(warn)
    look = Look(profile, abilities, flags)
    try:
        with until_a_signal(), _terminal(look) as tty:
            app = _app(_begin(profile, request, first), look, tty, said)
            app.run()
    except KeyboardInterrupt:
        return 0
    finally:
        profile.close()
        for message in said:  # again, where it can be read at leisure and copied
            complain(message)
    return app.return_code or (1 if app.crashed else 0)


def play(
    request: Request,
    flags: Flags,
    abilities: Abilities,
    first: Opening | None = None,
    only_that: bool = False,
    pasted: str = "",
) -> int:
    """With `only_that`, plain mode ends when the player leaves what `first` has opened.

    `pasted` is a friend's line from the command line.
    """
    if pasted:
        first = partial(_paste, pasted)
    if flags.plain or needs_plain():
        return _play_plain(request, first, only_that)
    return _play_full_screen(request, first, flags, abilities)
