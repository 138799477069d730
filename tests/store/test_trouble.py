"""Through the installed command: one file's trouble stops no other, and a slip loses nothing."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from command import run
from support import BLUE_WINS, TESTS, keep, listed, saved, stats
from terminal import Terminal

UNIX = pytest.mark.skipif(sys.platform == "win32", reason="it needs Unix's files")
WIN = "\n".join(BLUE_WINS)


@pytest.mark.parametrize("kind", ["file", pytest.param("dead link", marks=UNIX), "unwritable"])
def test_trouble_with_the_past_games_stops_nothing_else(config, kind):
    config.mkdir(parents=True)
    games = config / "games"
    if kind == "unwritable":  # even by root
        (games / "000001.json.tmp" / "in the way").mkdir(parents=True)
    elif kind == "file":
        games.write_text("mine")
    else:
        games.symlink_to(config / "gone")
    done = run("--two-player", stdin=f"{WIN}\nn\n5\n")
    assert (stats()["hill"]["two-player"]["blue"], saved(config)["moves"]) == (1, "5")
    assert done.stderr.count("\n") == 1 and str(games) in done.stderr
    assert listed() == ["5", BLUE_WINS]
    if kind == "unwritable":
        shutil.rmtree(games)
    else:
        games.unlink()
    run("--two-player", stdin=WIN)
    assert len(saved(config, "games/000001.json")["games"]) == 2
    assert listed() == ["5", BLUE_WINS, BLUE_WINS]


@pytest.mark.parametrize("name", ["record.json", "game.json"])
def test_one_unwritable_file_stops_no_other(config, name):
    (config / f"{name}.tmp" / "in the way").mkdir(parents=True)
    assert name in run("--two-player", stdin=WIN).stderr
    written = {path.name for path in config.rglob("*.json")}
    assert written == {"record.json", "game.json", "000001.json"} - {name}


def test_letter_case_does_not_matter(config):
    config.mkdir(parents=True)
    record = {"Version": 1, "Hill": {"Easy": {"Wins": 3}, "easy": {"wins": 1, "losses": 2}}}
    (config / "record.json").write_text(json.dumps(record))
    game = {"version": 1, "game": "HILL", "Opponent": "Medium", "opener": "Blue", "moves": "56"}
    (config / "game.json").write_text(json.dumps(game))
    done = run()
    assert done.stderr == "" and "against medium" in done.stdout and "5 6" in done.stdout
    assert stats()["hill"]["easy"] == {"wins": 4, "losses": 2, "draws": 0}


@pytest.mark.parametrize(
    ("old", "new", "place"),
    [
        ('"version": 5,', '"version": 5', "line 3, column 2"),
        ("{\n", "{\n // my record\n", "line 2, column 2"),
        ('"version": 5,', '"version": 5 /* really */,', "line 2, column 15"),
    ],
)
def test_a_missing_comma_or_a_comment_loses_nothing(config, old, new, place):
    shutil.copytree(TESTS / "samples" / "v1", config)
    keep(BLUE_WINS)
    before, path = stats(), config / "record.json"
    path.write_text(path.read_text().replace(old, new, 1))
    done = run("stats", "--json")
    assert json.loads(done.stdout) == before == stats() and place in done.stderr


@pytest.mark.parametrize("damage", ["", "{ oops", '{"version": 2, "hill": 7}'])
def test_the_last_good_copy_stands_in(config, damage):
    run("--two-player", stdin=f"{WIN}\nn\n5\n")
    (config / "record.json").write_text(damage)
    (config / "game.json").write_text(damage[:6])
    assert stats()["hill"]["two-player"]["blue"] == 1 and listed() == ["5", BLUE_WINS]
    assert (config / "record.json.damaged-1").read_text() == damage


def test_one_windows_setting_leaves_anothers(config):
    with Terminal() as one, Terminal() as other:
        for game in one, other:
            game.see("to play")
        for game, label, shown in (one, "Theme", "light"), (other, "Animation", "off"):
            game.type("m")
            game.choose("Settings")
            game.choose(label, f"{label} +{shown}")
            assert game.finish() == 0
    assert saved(config, "settings.json").items() >= {("theme", "light"), ("animation", False)}


@UNIX
def test_a_file_system_with_no_flock(config):
    script = """
import errno, fcntl, hillfour.cli
def flock(*_): raise OSError(errno.ENOSYS, "Function not implemented")
fcntl.flock = flock
exit(hillfour.cli.main(["--two-player"]))
"""
    done = subprocess.run([sys.executable, "-c", script], input=WIN, text=True, capture_output=True)
    assert done.returncode == 0 and "Traceback" not in done.stderr
    assert stats()["hill"]["two-player"]["blue"] == 1


@pytest.mark.skipif(sys.platform != "linux", reason="the folder is Linux's")
def test_a_relative_config_home_is_ignored_and_a_new_folder_is_private(tmp_path):
    run(stdin="5\n", env={"XDG_CONFIG_HOME": "relative", "HOME": str(tmp_path)}, cwd=tmp_path)
    folder = tmp_path / ".config" / "hillfour"
    assert (folder / "game.json").exists() and os.listdir(tmp_path) == [".config"]  # noqa: PTH208
    assert [path.stat().st_mode & 0o777 for path in (folder.parent, folder)] == [0o700] * 2
