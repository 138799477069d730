"""The game says that it has copied only when it knows. A script stands in for the system's tool."""

import os
import sys

import pytest
from support import eventually
from terminal import Terminal

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the tool is X11's")

LIKE_VTE = {b"\x1b[c": b"\x1b[?65;1;9c"}
WORKS = 'case "$*" in *-o) cat "$HELD";; *) cat > "$HELD";; esac'
FAILS = """case "$*" in *-o) cat "$HELD";; *) echo "Error: Can't open display" >&2;; esac"""
HANGS = 'while [ -e "$HELD" ]; do sleep 0.1; done'


@pytest.fixture
def held(tmp_path):
    """The file that is the clipboard."""
    path = tmp_path / "held"
    path.write_text("hill:5/kemuto")
    yield path
    path.unlink()


def with_xclip(script, held, *args, **options):
    tool = held.with_name("xclip")
    tool.write_text(f"#!/bin/sh\n{script}\n")
    tool.chmod(0o755)
    env = {"PATH": f"{tool.parent}:{os.environ['PATH']}", "DISPLAY": "none", "HELD": str(held)}
    return Terminal(*args, env=env, answers=LIKE_VTE, **options)


def test_the_systems_tool_copies_where_the_terminal_does_not(held):
    with with_xclip(WORKS, held, "--friend") as game:
        game.see("to play")
        line = game.type("4", r"Copied (hill:4/\w+)")[1]
        assert held.read_text().endswith(f"➖\n{line}")


@pytest.mark.parametrize("size", [(80, 24), (40, 15)], ids=str)
def test_if_it_fails_the_line_is_shown_with_how_to_select_it(held, size):
    with with_xclip(FAILS, held, "--friend", size=size) as game:
        game.see("to play")
        game.type("4", r"Send hill:4/\w+ to\s+your\s+friend:\s+Shift\+drag\s+selects")
        game.type("nm", "Menu")
        game.choose("Your games", "their")
        game.type("c", r"Shift\+drag over")
        assert b"Copied" not in game.raw and b"Error" not in game.raw


def test_over_ssh_this_systems_clipboard_is_left_alone():
    with Terminal("--two-player", answers=LIKE_VTE) as game:
        game.see("to play")
        game.type("5c", r"Send hill:5 to your friend: Shift\+drag")
        assert b"]52;" in game.raw


def test_a_tool_that_hangs_holds_up_no_key(held):
    with with_xclip(HANGS, held, "--friend") as game:
        game.see("to play")
        game.type("4", "Copying hill:4/")
        game.type("5", "Did your friend play 5")
        assert game.finish() == 0 and b"Shift+drag" not in game.raw


def test_the_line_is_copied_even_if_you_quit_at_once(held):
    with with_xclip(WORKS, held, "--friend") as game:
        game.see("to play")
        assert game.finish("4q") == 0
    assert eventually(lambda: "hill:4/" in held.read_text())


def test_ctrl_v_pastes_the_systems_clipboard_and_never_your_own_last_line(held):
    with with_xclip(WORKS, held, "--two-player") as game:
        game.see("to play")
        game.type("4c", "Copied hill:4")
        held.write_text("Sam: hill:45")
        game.type("\x16", "Amber played 5")
        game.type("ao", "Open a game")
        game.type("\x16", "Sam: hill:45")


def test_with_no_clipboard_to_read_ctrl_v_says_how_to_paste():
    with Terminal("--two-player") as game:
        game.see("to play")
        game.type("4cao", "Open a game")
        game.type("\x16", r"Ctrl\+Shift\+V")
        assert "hill:4" not in game.text


def test_a_drag_or_another_button_is_told_how_to_select_and_paste():
    with Terminal("--friend", answers=LIKE_VTE) as game:
        game.see("to play")
        for button in 1, 2:
            game.type(f"\x1b[<{button};40;10M\x1b[<{button};40;10m", r"Ctrl\+Shift\+V")
            game.type("r", "Nothing to redo")
        game.type("4\r", "your friend's turn")
        game.type("\x1b[<0;20;22M\x1b[<32;30;22M\x1b[<0;34;22m", r"hill:4/.*Shift\+drag selects")
        game.type("?", r"Shift\+drag +select text")
