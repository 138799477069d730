"""The board is on the screen before Textual has loaded."""

import re
import signal

import pytest
from command import PYTHON
from support import saved
from terminal import ANSWERS, Screen, Terminal

HELD_UP = """
import os, sys, time
def wait(event, args):
    if event == "import" and args[0] == {module!r}:
        while not os.path.exists({gate!r}):
            time.sleep(0.01)
        assert not open({gate!r}).read(), "a crash"
sys.addaudithook(wait)
from hillfour.cli import main
sys.exit(main())
"""


@pytest.fixture
def gate(tmp_path):
    """The program cannot import Textual until this file exists."""
    return tmp_path / "gate"


def held_up(gate, *args, module="textual", **options):
    script = HELD_UP.format(gate=str(gate), module=module)
    return Terminal("-c", script, *args, command=PYTHON, **options)


def looks(screen):
    """What a space shows is its background alone."""
    cells = (screen.buffer[y][x] for y in range(screen.lines) for x in range(screen.columns))
    return [(cell.bg, cell.reverse) if cell.data == " " else cell for cell in cells]


@pytest.mark.parametrize(
    ("args", "env", "size"),
    [
        ([], {}, (80, 24)),
        (["--game", "classic"], {"COLORTERM": ""}, (120, 40)),
        (["--ascii"], {"COLORTERM": "", "TERM": "xterm"}, (40, 15)),
        ([], {"NO_COLOR": "1"}, (210, 70)),
    ],
    ids=["true colour", "256", "ascii", "no colour"],
)
def test_nothing_changes_when_textual_takes_over(gate, args, env, size):
    with held_up(gate, *args, env=env, size=size) as game:
        game.see("q quit")
        game.settle()
        first, drawn = looks(game.screen), len(game.raw)
        gate.touch()
        game.glimpse("", "quit")
        game.settle()
        replay = Screen(*size)
        replay.feed(game.raw[:drawn])
        later = game.raw[drawn:]
        assert not re.search(rb"1049|\x1b\[[0-3]?[JK]", later)
        for row in re.split(rb"(?<=\r)", later):
            replay.feed(row)
            assert looks(replay) == first


def test_a_light_terminals_first_page_is_light(gate):
    answers = ANSWERS | {b"]11;?": b"\x1b]11;rgb:ffff/ffff/ffff\x07"}
    with held_up(gate, module="hillfour.ui.display.view", answers=answers) as game:
        game.glimpse("", r"\[c")
        gate.touch()
        game.see("q quit")
        assert b"48;2;238;244;248" in game.raw and b"48;2;14;22;33" not in game.raw


def test_keys_typed_at_first_sight_are_played_and_not_echoed(gate, config):
    with held_up(gate, "--two-player") as game:
        game.see("q quit")
        game.settle()
        drawn = len(game.raw)
        game.type("56")
        game.pause(0.2)
        assert len(game.raw) == drawn
        gate.touch()
        game.see("column 5, 6 or 7")
    assert saved(config)["moves"] == "56"


@pytest.mark.parametrize("how", ["Ctrl+C", "a crash", signal.SIGTERM])
def test_an_end_before_textual_leaves_the_terminal_sound(gate, how):
    with held_up(gate) as game:
        game.see("q quit")
        if how == "Ctrl+C":
            game.type("\x03")
            gate.touch()
        elif how == "a crash":
            gate.with_name("draft").write_text(how)
            gate.with_name("draft").rename(gate)
        else:
            game.child.kill(how)
        assert game.finish("") == (1 if how == "a crash" else 0) and game.echoes
        _, left, afterwards = game.raw.rpartition(b"\x1b[?1049l")
        assert left and (b"a crash" in afterwards) == (how == "a crash")


INTERRUPTED = """
import signal, sys
class Awkward:
    def {method}(self, *_):
        signal.raise_signal(signal.SIGINT)
def interrupt(event, args):
    if event == "import" and args[0] == {module!r}:
        type("Made", (), dict(part=Awkward())).part = None
sys.addaudithook(interrupt)
from hillfour.cli import main
sys.exit(main())
"""


@pytest.mark.parametrize("method", ["__set_name__", "__del__"], ids=["wrapped", "swallowed"])
@pytest.mark.parametrize(
    ("command", "module", "status"),
    [
        ("--two-player", "textual", 0),
        ("--plain", "hillfour.features.menu", 0),
        ("solve", "hillfour.commands.solve", 130),
    ],
)
def test_a_signal_ends_it_quietly_wherever_in_an_import_it_lands(method, command, module, status):
    script = INTERRUPTED.format(method=method, module=module)
    with Terminal("-c", script, command, command=PYTHON) as game:
        assert game.finish("m\n", patience=10) == status and b"Traceback" not in game.raw
