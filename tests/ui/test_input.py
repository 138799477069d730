"""The terminal never plays for you: the installed program, in a pseudo-terminal."""

import os
import re
import sys
import time

import pytest
from command import HILLFOUR, PYTHON
from support import eventually, saved
from terminal import ENTER, RIGHT, Terminal

DOWN_5, UP_5 = b"\x1b[53::8;1;53u", b"\x1b[53::8;1:3;53u"
CASES = {
    "a slow mouse report": ([b"\x1b[<35;7", 0.15, b"1;15M"], ""),
    "a report cut after ESC": ([b"\x1b", 0.5, b"[<35;71;15M", b"4"], "4"),
    "an old mouse far right": ([b"\x1b[MC\x855\x1b[MC\x904"], ""),
    "function keys": ([b"\x1bO5P\x1bO2Q\x1b[5$"], ""),
    "a paste that ends in two pieces": ([b"\x1b[200~55\x1b[20", 0.3, b"1~4"], "4"),
    "buttons other than the left": (
        [*(b"\x1b[<%d;60;25M\x1b[<%d;60;25m" % (b, b) for b in (128, 129, 131, 132, 1, 2)), b"4"],
        "4",
    ),
    "an old mouse's back button": ([b"\x1b[M\xa0\\9\x1b[M#\\9", b"4"], "4"),
    "urxvt's background": ([b"\x1b]11;rgb:0000/0000/0000\x1b", 0.3, b"4"], "4"),
    "an input method's text": ([b"\x1b[0;;53u", 0.1, b"\x1b[0;;52:51u"], "543"),
    "no pixels": ([b"\x1b[?2048;2$y\x1b[48;24;80;0;0t\x1b[<35;7;5M", b"4"], "4"),
    "escape and a key": ([b"m", 0.5, b"\x1b", 0.03, b"4"], "4"),
    "alt": ([b"4\x1bn", 0.3, b"\x1bq", 0.3, b"3"], "43"),
    "repeats in bursts": ([b"5", 0.5, *[b"5555", 0.133] * 6], "5"),
    "bursts from the start": ([b"5555", 0.133] * 6, "5"),
    "azerty": (["è§è!".encode()], "7678"),
    "reported repeats": ([b"\x1b[53;;53u", *[0.25, b"\x1b[53;1:2;53u"] * 3, b"\x1b[53;1:3u"], "5"),
    "Konsole's mislabelled repeats": ([DOWN_5, 0.5, *[UP_5 + DOWN_5, 0.04] * 9, UP_5], "5"),
    "one mislabelled repeat, cut in two": ([DOWN_5, 0.5, UP_5, 0.01, DOWN_5, 0.01, UP_5], "5"),
    "iTerm2's Caps Lock": ([b"\x1b[65u", 0.3, b"4"], "4"),
    "reported presses": (
        [x for gap in (0.3, 0.08, 0) for x in (b"\x1b[53;;53u\x1b[53;1:3u", gap)],
        "555",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_only_what_was_meant_is_played(config, case):
    steps, moves = CASES[case]
    with Terminal("--two-player", size=(120, 40)) as game:
        game.see("to play")
        game.send(*steps)
        game.pause(0.5)
        assert eventually(lambda: game.read() and "Menu" not in game.text)
        assert game.child.isalive()
        assert game.finish() == 0
    assert saved(config)["moves"] == moves


def test_an_old_style_click_works_far_to_the_right():
    with Terminal("--two-player", size=(200, 40)) as game:
        x, y = game.find(r"\[9\]")
        place = bytes([x + 34, y + 33])
        game.send(b"\x1b[M " + place + b"\x1b[M#" + place)
        assert x > 95 and game.see("column 8 or 9")


def test_presses_that_are_taken_for_a_held_key_are_announced():
    with Terminal("--two-player") as game:
        game.see("to play")
        game.send(b"5", 0.3, b"55")
        assert game.see("seemed to be held", 5)


@pytest.mark.parametrize("keys", ["\x1b[1089::99;5u", "\x1b[200~55\x03"])
def test_ctrl_c_quits(keys):
    with Terminal() as game:
        game.see("to play")
        assert game.finish(keys, patience=4) == 0
        rows = game.screen.display  # this emulator has no alternate screen
        assert game.screen.cursor.x == 0 and not "".join(rows[game.screen.cursor.y :]).strip()


def test_a_crash_in_reading_exits_non_zero():
    script = "import hillfour.ui.tui.terminal.reader as r, hillfour.cli as c\n"
    script += "r.Reader.feed = None; exit(c.main())"
    with Terminal("-c", script, command=sys.executable) as game:
        game.see("to play")
        assert game.finish("5") == 1


@pytest.fixture
def shell():
    with Terminal("--norc", "-i", command="bash", env={"PS1": "ready> ", "HISTFILE": ""}) as bash:
        bash.see("ready>")
        yield bash


@pytest.mark.parametrize(
    "command", [HILLFOUR, f"sh -c '{HILLFOUR}; true'"], ids=["alone", "script"]
)
def test_job_control(shell, command):
    shell.type(f"{command}\n", "to play")
    shell.type("\x1a", "Stopped")
    shell.type("clear; bg; sleep 0.5; echo $((6 * 7))\n", "42")
    assert "to play" not in shell.text
    shell.type("fg\n", "You to play: any column")
    shell.type("5", "You to play: column")
    shell.type("\x1a", "Stopped")
    shell.type("clear; echo group $(jobs -p)\n")
    group = shell.see(r"group (\d+)")[1]

    def running():
        states = os.popen("ps -A -o pgid=,stat=").read()
        return re.search(rf"(?m)^ *{group} +[^Z ]", states)

    assert running()
    shell.type("kill %1\n")
    assert eventually(lambda: not running())


def test_ctrl_l_repaints():
    with Terminal() as game:
        game.see("q quit")
        game.settle()
        game.screen.reset()
        game.type("\x0c")
        assert game.see("You to play", 5)


def test_double_wide_glyphs_get_a_board_in_ascii():
    with Terminal("--two-player") as game:
        game.see("to play")
        assert b"\x1b[6n" in game.raw and not game.text.isascii()
        game.type("\x1b[1;3R5", "Amber to play")
        game.settle()
        assert game.text.isascii()


def test_a_slow_reader_of_a_non_blocking_terminal_gets_the_whole_board():
    script = f"import os; os.set_blocking(1, False); os.execv({HILLFOUR!r}, ['hillfour'])"
    with Terminal("-c", script, command=sys.executable, size=(200, 66)) as game:
        time.sleep(2)
        assert game.see("q quit", 10)


@pytest.mark.parametrize("env", [{"NO_COLOR": ""}, {"TERM": "vte-256color"}], ids=str)
def test_colour_and_unicode_are_not_given_up_needlessly(env):
    with Terminal(env=env) as game:
        game.see("q quit")
        assert b"38;2;" in game.raw and "●" in game.text


def test_closing_the_terminal_in_plain_mode_exits_0(config):
    for _ in range(3):  # the signal and the failed read may come in either order
        with Terminal("--plain", "--two-player") as game:
            game.type("5\n", "Amber to play")
            assert game.hang_up() == 0
        assert saved(config)["moves"] == "5"


def test_only_the_left_button_chooses_in_a_dialog():
    with Terminal() as game:
        game.see("to play")
        game.type("m")
        x, y = game.find("Quit")
        game.type(f"\x1b[<2;{x + 1};{y + 1}M\x1b[<2;{x + 1};{y + 1}m")
        game.type("m5", "Discs")
        assert game.see("You to play: column")


def test_with_the_kitty_protocol_switched_off_it_is_not_asked_for_and_arrows_work():
    with Terminal("--two-player", env={"TEXTUAL_DISABLE_KITTY_KEY": "1"}) as game:
        game.see("▸5◂")
        game.type(RIGHT, "▸6◂", 5)
        game.type(ENTER, "column 5, 6 or 7")
        assert not re.search(rb"\x1b\[>\d+u", game.raw)


@pytest.mark.parametrize("keys", ["\x1b[113;;113u", "\x1a"], ids=["quit", "suspend"])
def test_over_a_slow_link_nothing_arrives_at_the_shells_prompt(keys):
    options = {"command": "bash", "env": {"PS1": "ready> ", "HISTFILE": ""}, "answers": {}}
    with Terminal("--norc", "-i", **options) as bash:
        bash.see("ready>")
        bash.type(f"{HILLFOUR}\n", "q quit")
        bash.type("\x1b[?62c" * bash.raw.count(b"\x1b[c") + "m", "Menu")
        bash.raw = b""
        bash.type(keys)
        assert eventually(lambda: bash.read() and b"\x1b[?1049l" in bash.raw)
        time.sleep(0.2)
        bash.type("\x1b[113;1:3u" + "\x1b[?62c" * bash.raw.count(b"\x1b[c"))
        assert eventually(lambda: bash.read() and b"ready>" in bash.raw)
        bash.type("echo $((6 * 7)); kill %1\n", "(?m)^42", 5)
        assert b"1:3u" not in bash.raw and b"62c" not in bash.raw


def test_it_draws_and_restores_the_terminal_where_tcdrain_fails():
    script = "import termios, hillfour.cli as c\n"
    script += "def fail(_): raise termios.error(13, 'denied')\n"
    script += "termios.tcdrain = fail; exit(c.main())"
    with Terminal("-c", script, command=PYTHON) as game:
        game.see("to play", 10)
        assert game.finish() == 0 and game.echoes
