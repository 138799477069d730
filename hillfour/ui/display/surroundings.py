"""Gathers what the system knows about the terminal. `abilities.py` decides what it means."""

import codecs
import locale
import os
import sys
from collections.abc import Mapping
from typing import NamedTuple


class Surroundings(NamedTuple):
    environ: Mapping[str, str]
    terminfo_colours: int | None = None
    """None if terminfo does not know this terminal."""
    output_encoding: str = "utf-8"
    locale_encoding: str = "utf-8"
    windows: bool = False
    old_windows_console: bool = False
    tmux_has_rgb: bool = False
    """tmux is running the game, and passes true colour on to its own terminal."""


def look_around() -> Surroundings:
    at_a_terminal = bool(sys.stdout) and sys.stdout.isatty()
    return Surroundings(
        os.environ,
        _terminfo_colours(),
        codecs.lookup(sys.stdout.encoding).name if sys.stdout else "utf-8",
        locale_encoding(),
        sys.platform == "win32",
        at_a_terminal and is_the_old_windows_console(),
        at_a_terminal and "TMUX" in os.environ and _tmux_has_rgb(),
    )


def locale_encoding() -> str:
    try:
        return codecs.lookup(locale.getencoding()).name
    except LookupError:
        return "ascii"


def _terminfo_colours() -> int | None:
    try:
        import curses
    except ImportError:  # Windows has none, and a Python that was built by hand may not
        return None
    try:
        curses.setupterm(fd=1)
    except curses.error:
        return None
    if curses.tigetflag("RGB") > 0 or curses.tigetflag("Tc") > 0:
        return 1 << 24
    return max(curses.tigetnum("colors"), 0)


def _tmux_has_rgb() -> bool:
    """It does if it knows how to set such a colour in each terminal that is attached."""
    import subprocess  # only tmux's users wait for it

    ask = ["tmux", "show-messages", "-T"]
    try:
        done = subprocess.run(ask, stdin=subprocess.DEVNULL, capture_output=True, timeout=0.5)
    except (OSError, subprocess.TimeoutExpired):
        return False
    return b"setrgbf: (string)" in done.stdout and b"setrgbf: [missing]" not in done.stdout


def is_the_old_windows_console() -> bool:
    """Its successors keep it hidden, or have a stand-in with another class of window."""
    if sys.platform != "win32":
        return False
    import ctypes

    windows = ctypes.windll.user32
    name = ctypes.create_unicode_buffer(64)
    window = ctypes.windll.kernel32.GetConsoleWindow()
    windows.GetClassNameW(window, name, len(name))
    return name.value == "ConsoleWindowClass" and bool(windows.IsWindowVisible(window))
