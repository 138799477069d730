"""Plain mode at a terminal tells a paste from typing."""

import sys
from unittest.mock import Mock

import pytest
from command import PYTHON, call
from support import listed
from terminal import Terminal

from hillfour.commands import typed

termios = pytest.importorskip("termios")


@pytest.fixture
def game():
    with Terminal("--plain", "--two-player", size=(120, 60)) as game:
        game.see("to play")
        yield game


@pytest.mark.parametrize("ending", ["", "\r"])
def test_a_paste_of_several_lines_is_one_message(game, ending):
    game.type(f"4\rn\rq\rSam: hill:56\r\r> hill:5\rresign{ending}", "Amber played 6")
    game.type("7\r", "Blue plays column 7")
    assert game.finish("q\r") == 0 and listed() == ["567"]


def test_a_paste_with_no_game_in_it_is_refused_whole(game):
    game.type("4\rhello\rq\r", "That is")
    assert game.finish("q\r") == 0 and listed() == []


def test_a_paste_at_the_first_prompt_is_no_script_however_late_the_listener_starts():
    late = "import time, threading as t, hillfour.cli as c\n"
    late += "run = t.Thread.run; t.Thread.run = lambda self: time.sleep(0.5) or run(self)\n"
    late += "c.main(['--plain', '--two-player'])"
    with Terminal("-c", late, command=PYTHON) as game:
        game.see("to play")
        game.send(b"4\rhello\r")
        assert game.see("That is|plays column")[0] == "That is"


def test_lines_that_are_typed_while_the_game_is_busy_stay_lines():
    slow = "import time, hillfour.ai.levels as l, hillfour.cli as c\n"
    slow += "l.choose = lambda *_: time.sleep(1.5) or 5; c.main(['--plain'])"
    with Terminal("-c", slow, command=PYTHON) as game:
        game.see("to play")
        game.type("5\r", "is thinking")
        game.send(b"b\r", 0.3, b"4\r")
        assert game.see("You play column 4")


def test_a_line_can_still_be_corrected_and_ctrl_d_still_ends(game):
    game.type("4\r", "column 4")
    game.type("9\x7f5\r", "Amber plays column 5")
    assert termios.tcgetattr(game.child.child_fd)[3] & termios.ICANON
    assert game.finish("\x04") == 0


def test_the_limit_is_a_whole_messages(game):
    def paste(text):
        data = text.encode()
        for at in range(0, len(data), 2000):
            game.child.send(data[at : at + 2000])

    game.child.setecho(False)
    paste("x" * 5000 + " hill:5\r")
    game.see("cut that long line short")
    paste("Sam:\rhill:5 ".ljust(20_001, "я"))
    game.see("longer than 20,000")
    paste(("Sam:\rhill:5 " + "я" * 15_000 + " hill:56 ").ljust(20_000, "я"))
    game.see("Amber played 6")


def test_through_a_pipe_a_line_may_be_as_long_as_a_message():
    lines = ["hill:4 ".ljust(20_001, "x"), "hill:5 ".rjust(20_000, " ")]
    said = call("--two-player", stdin="\n".join(lines)).stdout
    assert "longer than 20,000" in said and listed() == ["5"]


def test_lines_that_wait_for_the_game_to_begin_are_commands():
    with Terminal("--plain", "--two-player") as game:
        assert game.finish("5\r6\rq\r") == 0 and listed() == ["56"]


def test_on_windows_what_the_console_still_holds_belongs_to_the_line(monkeypatch):
    waiting = list("hill:5")
    console = Mock(kbhit=lambda: bool(waiting), getwch=lambda: waiting.pop(0))
    monkeypatch.setitem(sys.modules, "msvcrt", console)
    monkeypatch.setattr(typed, "sys", Mock(platform="win32"))
    monkeypatch.setattr(typed, "input_lines", lambda longest: ["Sam:\n", "4\n"])
    assert list(typed.typed_text()) == ["Sam:\nhill:5", "4\n"]
