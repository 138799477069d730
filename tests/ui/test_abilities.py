"""What the game makes of real terminals, and how the player overrules it."""

import re
import sys
from unittest.mock import Mock

import pytest
from command import PYTHON, run
from support import saved
from terminal import ANSWERS, Terminal

from hillfour.ui.display.abilities import TRUE_COLOUR, Abilities, detect
from hillfour.ui.display.surroundings import Surroundings, is_the_old_windows_console

TRUE, RGB = TRUE_COLOUR, "COLORTERM=truecolor"
WINDOWS = {"windows": True, "locale_encoding": "cp1252"}
# The variables; terminfo's colours; the rest; and then the colours and whether it is Unicode.
TERMINALS = {
    "GNOME Terminal": (f"TERM=xterm-256color {RGB}", 256, {}, TRUE, True),
    "macOS's Terminal": ("TERM=xterm-256color TERM_PROGRAM=Apple_Terminal", 256, {}, 256, True),
    "xterm": ("TERM=xterm", 8, {}, 16, True),
    "Alacritty over ssh": ("TERM=alacritty", 256, {}, 256, True),
    "foot over ssh": ("TERM=foot", 256, {}, 256, True),
    "Ghostty over ssh, to an older host": ("TERM=xterm-ghostty", None, {}, 256, True),
    "xterm-direct": ("TERM=xterm-direct", TRUE, {}, TRUE, True),
    "tmux": (f"TERM=tmux-256color TMUX=/tmp/t,1,0 {RGB}", 256, {}, 256, True),
    "tmux with RGB": (f"TERM=screen TMUX=/tmp/t,1,0 {RGB}", 8, {"tmux_has_rgb": True}, TRUE, True),
    "tmux, under sudo": (f"TERM=tmux-256color {RGB}", 256, {}, 256, True),
    "GNU screen": (f"TERM=screen.xterm-256color STY=1.pts-0.host {RGB}", 256, {}, 256, True),
    "GNU screen, under sudo": (f"TERM=screen {RGB}", 8, {}, 256, True),
    "the Linux console": ("TERM=linux", 8, {}, 16, False),
    "a serial line": ("TERM=vt220", 0, {}, 0, False),
    "no colour": (f"TERM=foot NO_COLOR=1 {RGB}", 256, {}, 0, True),
    "NO_COLOR, but empty": ("TERM=foot NO_COLOR=", 256, {}, 256, True),
    "colours by name": ("TERM=xterm TEXTUAL_COLOR_SYSTEM=256", 8, {}, 256, True),
    "the C locale": ("TERM=foot LC_ALL=C", 256, {"locale_encoding": "ascii"}, 256, False),
    "a missing locale": ("LC_ALL=en_US.UTF-8", None, {"locale_encoding": "ascii"}, 256, True),
    "Latin-1, Python 3.11": ("TERM=foot", 256, {"output_encoding": "iso8859-1"}, 256, False),
    "Latin-1, Python 3.15": ("TERM=foot", 256, {"locale_encoding": "iso8859-1"}, 256, False),
    "Windows Terminal, opened for cmd": ("", None, WINDOWS, TRUE, True),
    "Windows's old console": ("", None, WINDOWS | {"old_windows_console": True}, TRUE, False),
}


@pytest.mark.parametrize("name", TERMINALS)
def test_real_environments(name):
    variables, terminfo, rest, *expected = TERMINALS[name]
    environ = dict(pair.split("=") for pair in variables.split())
    found = detect(Surroundings(environ, terminfo, **rest))
    assert [found.colours, found.unicode] == expected


@pytest.mark.parametrize(
    ("window_class", "visible", "old"),
    [
        ("ConsoleWindowClass", 1, True),
        ("ConsoleWindowClass", 0, False),
        ("PseudoConsoleWindow", 1, False),
    ],
    ids=["the old console", "ConEmu", "Windows Terminal"],
)
def test_the_old_windows_console_is_known_by_its_window(monkeypatch, window_class, visible, old):
    windll = Mock()
    windll.user32.GetClassNameW = lambda _, name, __: setattr(name, "value", window_class)
    windll.user32.IsWindowVisible.return_value = visible
    monkeypatch.setattr("ctypes.windll", windll, raising=False)
    with monkeypatch.context() as faked:
        faked.setattr(sys, "platform", "win32")
        found = is_the_old_windows_console()
    assert found is old


def test_answers_add_to_the_guess():
    told = Abilities().told("\x1b]11;rgb:ffff/f/dd\x07").told("\x1b[?31u").told("\x1b[1;2R")
    assert told.light and told.keyboard_protocol
    assert told.told("\x1b[1;3R").unicode, "that was Alt+F3"
    assert not Abilities().told("\x1b[1;3R").unicode


@pytest.mark.parametrize("term", ["alacritty", "wezterm", "xterm-ghostty", "xterm-direct"])
def test_over_ssh_a_modern_terminal_gets_the_good_board(term):
    with Terminal(env={"TERM": term, "COLORTERM": ""}) as game:
        game.see("q quit")
        assert re.search(rb"48;[25];", game.raw)


def test_gnu_screen_is_sent_no_true_colour():
    with Terminal(env={"TERM": "screen-256color", "STY": "1.pts-0.host"}) as game:
        game.see("q quit")
        game.type("m", "Menu")
        assert b"48;5;" in game.raw and b"48;2;" not in game.raw


@pytest.mark.parametrize(("knows", "true_colour"), [("[missing]", False), ("(string)", True)])
def test_tmux_is_asked_whether_true_colour_gets_through(tmp_path, knows, true_colour):
    (tmp_path / "tmux").write_text(f"#!/bin/sh\necho '214: setrgbf: {knows}'\n")
    (tmp_path / "tmux").chmod(0o755)
    with Terminal(env={"TERM": "tmux-256color", "TMUX": "t,1,0", "PATH": str(tmp_path)}) as game:
        game.see("q quit")
        assert (b"48;2;" in game.raw) == true_colour != (b"48;5;" in game.raw)


def test_a_latin_1_locale_gets_ascii_though_python_writes_utf_8():
    script = "import locale, hillfour.cli as c; locale.getencoding = lambda: 'ISO-8859-1'; c.main()"
    with Terminal("-c", script, command=PYTHON) as game:
        game.see("q quit")
        assert game.raw.isascii()


def test_the_player_overrules_the_guess_and_the_help_still_tells_it(config):
    console = {"env": {"TERM": "linux", "COLORTERM": ""}, "size": (80, 70)}
    with Terminal("--unicode", **console, answers=ANSWERS | {b"\x1b[?u": b"\x1b[?0u"}) as game:
        game.see("● You")
        game.type("?", r"Detected: linux, 16 colours, ASCII, kitty keys\.\W+Esc back")
    with Terminal(**console) as game:
        game.see("X You")
        game.type("m")
        game.choose("Settings")
        game.choose("Characters", "Characters +Unicode")
        game.type("mm", "● You")
    with Terminal("--ascii", **console) as game:
        game.see("X You")
    with Terminal(**console) as game:
        game.see("● You")
        game.type("m")
        game.choose("Settings")
        game.choose("Characters", "Characters +ASCII")
    assert saved(config, "settings.json")["unicode"] is None


def test_unicode_overrules_the_locale_for_a_command_too():
    assert run("analyze", "5", env={"LC_ALL": "C"}).stdout.isascii()
    assert "●" in run("analyze", "--unicode", "5", env={"PYTHONIOENCODING": "latin-1"}).stdout
