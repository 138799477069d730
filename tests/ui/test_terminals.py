"""Odd terminals, odd input and ways of leaving, with the installed program in a pseudo-terminal."""

import json
import re
import signal

import pytest
from command import HILLFOUR, PYTHON
from support import BLUE_WINS, eventually, saved
from terminal import ENTER, ESCAPE, PAGE_DOWN, Terminal

COLOUR = re.compile(rb"\x1b\[(?:[0-9]+;)*(?:[34][0-8]|9[0-7]|10[0-7])[;m]")


def tour(game):
    """Visits every screen."""
    game.see("to play")
    game.type("44556hh", "Discs to a Win")
    game.type("9?", "Keys")
    game.type(PAGE_DOWN, "Strategy")
    game.type("?67", "Blue wins")
    game.type("v", "Find a better column")
    game.type("cm")
    for label, shown in [
        ("Opponent", "follows you"),
        ("Game", "Classic"),
        ("Your games", "Blue won"),
        ("Progress", "800 provisional"),
        ("Settings", "Animation"),
        ("Reset record", "No, keep it"),
    ]:
        game.choose(label, shown)
        game.type("cm", "Menu")
    game.choose("Train", "Counting a pocket")
    game.walk_to("The rules", "Drop a disc")
    game.type("m")
    game.choose("Train")
    game.walk_to("Today's", "to play and win")
    game.resize(30, 5)
    game.see("Make the window larger")
    assert game.finish() == 0


@pytest.mark.parametrize(
    ("args", "env"),
    [
        (["--ascii"], {}),
        ([], {"TERM": "linux", "COLORTERM": ""}),
        ([], {"PYTHONIOENCODING": "latin-1"}),
        ([], {"LC_ALL": "C"}),
    ],
    ids=["asked", "console", "latin-1", "C locale"],
)
def test_ascii_never_writes_a_byte_above_127(config, args, env):
    config.mkdir(parents=True)
    (config / "settings.json").write_text('{"version": 1, "theme": "\\u00e9\\u6f22"}')
    with Terminal("--two-player", *args, env=env) as game:
        game.see("is damaged")
        tour(game)
        assert game.raw.isascii() and b"\\u25" not in game.raw


def test_no_color_writes_no_colour():
    with Terminal("--two-player", env={"NO_COLOR": "1"}) as game:
        tour(game)
        assert not COLOUR.search(game.raw)


def test_sixteen_colours_are_all_that_it_uses_there():
    with Terminal("--two-player", env={"TERM": "xterm", "COLORTERM": ""}) as game:
        tour(game)
        assert COLOUR.search(game.raw) and not re.search(rb"[34]8;[25];", game.raw)


def test_the_theme_and_animation_are_remembered(config):
    with Terminal() as game:
        game.see("q quit")
        assert sky(game) < 50
        game.type("m")
        game.choose("Settings")
        game.choose("Theme", "Theme +light")
        game.choose("Animation", "Animation +off")
    with Terminal() as game:
        game.see("q quit")
        assert sky(game) > 200
    assert saved(config, "settings.json")["animation"] is False


@pytest.mark.parametrize(
    ("setting", "env", "animated"),
    [(True, {}, True), (False, {}, False), (True, {"TEXTUAL_ANIMATIONS": "none"}, False)],
    ids=["on", "by the setting", "by the variable"],
)
def test_animation_can_be_turned_off(config, setting, env, animated):
    config.mkdir(parents=True)
    (config / "settings.json").write_text(json.dumps({"version": 1, "animation": setting}))
    with Terminal("--two-player", env={"NO_COLOR": "1", **env}) as game:
        game.see("to play")
        game.settle()
        game.type("5", r"\[▆▇▆\]")
        writes = game.raw.decode(errors="ignore").partition("to play")[2].split("\x1b[")
        rows, row = set(), None
        for write in writes:
            if found := re.match(r"(\d+);\d+H", write):
                row = found[1]
            if "▆▇▆" in write:
                rows.add(row)
        assert rows and (len(rows) > 1) == animated


def test_a_dumb_terminal_gets_plain_mode():
    with Terminal(env={"TERM": "dumb"}) as game:
        game.see("You to play")
        game.type("5\n", "Easy plays column")
        assert game.finish("\x04") == 0
        assert b"\x1b" not in game.raw


def test_it_draws_with_standard_error_redirected():
    with Terminal("-c", f"exec {HILLFOUR} 2>/dev/null", command="sh") as game:
        assert game.see("You to play")


@pytest.mark.parametrize("start", [(1, 1), (39, 14), (500, 200)], ids=str)
def test_any_size_and_any_resize(config, start):
    with Terminal("--two-player", size=start, env={"COLUMNS": str(start[0])}) as game:
        game.see("^M$|Make the window larger|to play")
        game.resize(80, 24)
        game.see("q quit")
        game.type("5m", "Menu")
        for size in (1, 1), (300, 2), (2, 100), (24, 6):
            game.resize(*size)
            game.pause(0.1)
        game.see("Make the window larger")
        game.type(ENTER)
        game.pause(0.1)
        game.resize(40, 15)
        game.see("Menu")
        game.type("m6", "Blue to play: column 5, 6 or 7")
    assert saved(config)["moves"] == "56"


def test_stray_input_plays_nothing(config):
    with Terminal("--two-player") as game:
        game.see("to play")
        game.type("\x1b[200~5656q\r\x1b[201~²")
        game.type("\x1b[?1;2c\x1b]11;rgb:11/22/33\x07\x1b[38;2;49;49u\x1b[M &(")
        game.send(b"\xff\xc3")
        x, y = game.find(r"\[2\]")
        game.click(x, y)
        game.click(x, y)
        game.click(x + 1, y)
        game.see("Amber to play")
        game.type("3" * 40, "Blue to play")
        game.pause(0.3)
        game.type("4", "Amber to play: column 3, 4 or 5")
    assert saved(config)["moves"] == "234"


@pytest.mark.parametrize("how", ["q", "\x03", "\x11", signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_leaving_during_a_search_restores_the_terminal_and_keeps_the_game(config, how):
    with Terminal("--level", "hard") as game:
        game.see("to play")
        game.glimpse("5", "Hard is thinking")
        if not isinstance(how, str):
            game.child.kill(how)
        assert game.finish(how if isinstance(how, str) else "") == 0
        assert game.echoes
        for mode in b"1049l", b"25h", b"1003l", b"2004l":
            undone = mode[:-1] + (b"h" if mode.endswith(b"l") else b"l")
            assert game.raw.rfind(b"\x1b[?" + mode) > game.raw.rindex(b"\x1b[?" + undone)
    assert saved(config)["moves"][0] == "5"


def test_closing_the_terminal_ends_it():
    with Terminal("--level", "hard") as game:
        game.see("to play")
        game.glimpse("5", "Hard is thinking")
        assert game.hang_up() == 0


def test_after_a_kill_the_game_resumes(config):
    with Terminal("--two-player") as game:
        game.see("to play")
        game.type(BLUE_WINS[:-1], "Blue to play: column 3 or 4")
        assert eventually(lambda: saved(config)["moves"] == BLUE_WINS[:-1])
        game.child.kill(signal.SIGKILL)
    with Terminal() as game:
        assert game.see("Blue to play: column 3 or 4")


def test_a_stray_continue_changes_nothing():
    with Terminal("--two-player") as game:
        game.see("to play")
        game.child.kill(signal.SIGCONT)
        game.type("5", "Amber to play")
        assert game.finish() == 0
        assert game.echoes


def test_a_failure_in_a_search_exits_non_zero():
    script = "import hillfour.ai.levels as l, hillfour.cli as c; l.choose = None; exit(c.main())"
    with Terminal("-c", script, command=PYTHON) as game:
        game.see("to play")
        assert game.finish("5") == 1


def test_a_long_solve_shows_progress_and_ctrl_c_stops_it():
    with Terminal("solve", "--game", "classic", "--no-book", "121212", "-") as solve:
        solve.see(r"121212 18 *\n\[#{12}-{12}\] 1/2")
        assert solve.finish("\x03") == 130
        assert "Traceback" not in solve.text


def test_a_double_click_in_the_menu_does_not_reach_the_board(config):
    with Terminal("--two-player") as game:
        game.see("to play")
        game.type("m")
        game.choose("Opponent", "share the keyboard")
        x, y = game.find("share the keyboard")
        game.click(x, y)
        game.click(x + 1, y)
        game.see("q quit")
        game.settle()
        game.type("1", "Amber to play")
    assert saved(config)["moves"] == "1"


def test_escape_alone_opens_the_menu():
    with Terminal() as game:
        game.see("to play")
        assert game.type(ESCAPE, "Menu")


def sky(game):
    return int(game.screen.buffer[23][0].bg[:2], 16)


def test_it_follows_a_light_terminal_until_a_theme_is_picked(config):
    with Terminal(env={"COLORFGBG": "0;15"}) as game:
        game.see("q quit")
        assert sky(game) > 200
    with Terminal() as game:
        game.see("q quit")  # with no answer yet
        assert sky(game) < 50 and b"\x1b]11;?" in game.raw
        game.type("\x1b]11;rgb:ffff/ffff/dddd\x1b\\m")
        game.choose("Settings", "Theme +light")
        game.choose("Theme", "Theme +dark")
    with Terminal(env={"COLORFGBG": "0;15"}) as game:
        game.see("q quit")
        assert sky(game) < 50 and b"\x1b]11;?" not in game.raw


def test_discs_follow_the_proportions_that_the_terminal_tells():
    def board(cell):
        with Terminal("--two-player", size=(120, 40)) as game:
            game.see("q quit")
            game.resize(120, 40, cell)
            game.type("r", "Nothing to redo")
            game.settle()
            return game.screen.display[:33]

    assert board((0, 0)) == board((10, 21)) != board((10, 26))


def test_a_win_gleams_briefly_and_no_key_waits_for_it():
    with Terminal("--two-player") as game:
        game.see("to play")
        game.type("4455667", "Blue wins")
        game.raw = b""
        game.pause(1.5)
        assert b"2;143;191;255" in game.raw  # Blue's bright shade
        game.raw = b""
        game.pause(0.5)
        assert game.raw == b""
        assert game.type("u7n", "Amber to play: any column")


def test_a_resize_while_quitting_prints_nothing():
    with Terminal() as game:
        game.see("to play")
        game.type("m", "Menu")
        game.type("q")
        while game.read(0.001) and game.child.isalive():
            game.child.kill(signal.SIGWINCH)
        assert game.finish("") == 0 and b"Traceback" not in game.raw
