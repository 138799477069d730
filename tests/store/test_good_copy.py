"""Whatever is not sound comes from the last good copy."""

import json
import os
import re
import shutil

import pytest
from command import call
from support import BLUE_WINS, TESTS, keep, listed, saved, window

from hillfour import HILL
from hillfour.store.profile import Profile

PAGE_1 = "games/000001.json"


@pytest.fixture(autouse=True)
def _sample_with_good_copies(config):
    shutil.copytree(TESTS / "samples" / "v2", config)
    for path in list(config.rglob("*.json")):
        path.write_text(path.read_text().replace('"version": 2', '"version": 5'))
        shutil.copy(path, f"{path}.good")


def damage(config, name, keys, value):
    """Sets the value that these keys lead to."""
    holder = data = saved(config, name)
    for key in keys[:-1]:
        holder = holder[key]
    holder[keys[-1]] = value
    (config / name).write_text(json.dumps(data))


def read_every_file():
    said = []
    profile = Profile(said.append)
    (
        profile.games.unfinished(),
        profile.record.tallies(),
        profile.settings.chosen,
        profile.puzzles.results(HILL).solved,
        profile.progress.games(),
    )
    list(profile.record.past_games())
    return said


@pytest.mark.parametrize(
    ("name", "keys", "value"),
    [
        ("game.json", ["waiting", 1, "moves"], "569"),
        ("game.json", ["waiting", 1, "id"], 7),
        ("game.json", ["waiting", 0], None),
        ("game.json", ["waiting"], {}),
        ("game.json", ["moves"], "448"),
        ("game.json", ["game"], "clasic"),
        ("game.json", ["version"], "two"),
        (PAGE_1, ["games", 0, "moves"], BLUE_WINS + "4"),
        (PAGE_1, ["games", 1, "resigned"], None),
        ("progress.json", ["puzzles", 0, "played"], 44),
        ("progress.json", ["games", 0, "game"], "hil"),
        ("puzzles.json", ["hill", 0], 44556),
        ("puzzles.json", ["clean", "hill", 0], 44556),
        ("puzzles.json", ["daily", "last"], "today"),
        ("record.json", ["hill", "easy", "wins"], -1),
        ("record.json", ["hill", "easy"], 3),
        ("record.json", ["counted", 0], 12),
        ("record.json", ["ratings", "hill", "history", 1], 80000),
        ("settings.json", ["theme"], "pink"),
    ],
    ids=str,
)
def test_an_unsound_part_comes_back_in_its_place(config, name, keys, value):
    before = saved(config, name)
    damage(config, name, keys, value)
    damaged = (config / name).read_bytes()
    (message,) = read_every_file()
    assert saved(config, name) == before == saved(config, f"{name}.good")
    assert "last good copy is used" in message
    assert (config / f"{name}.damaged-1").read_bytes() == damaged


def test_a_waiting_game_with_a_digit_too_many_outlasts_the_next_move(config):
    damage(config, "game.json", ["waiting", 1, "moves"], "569")
    done = call("--two-player", stdin="5\n")
    assert "56" in listed()
    assert "waiting, item 2" in done.stderr


def test_a_past_game_with_a_digit_too_many_outlasts_the_next_result(config):
    damage(config, PAGE_1, ["games", 0, "moves"], BLUE_WINS + "4")
    call("--two-player", stdin="\n".join(BLUE_WINS))
    assert listed().count(BLUE_WINS) == 2


def test_keys_in_any_letter_case_are_not_damage(config):
    profile = Profile(pytest.fail)
    before = profile.puzzles.calendar(), profile.progress.games(), profile.progress.own_puzzles()
    for name in "puzzles.json", "progress.json":
        text = re.sub(r'"\w+":', lambda key: key[0].upper(), (config / name).read_text())
        (config / name).write_text(text)
    assert (
        profile.puzzles.calendar(),
        profile.progress.games(),
        profile.progress.own_puzzles(),
    ) == before


def test_sound_edits_stay_when_another_part_comes_back(config):
    before = saved(config)
    damage(config, "game.json", ["waiting"], [before["waiting"][1] | {"moves": "569"}])
    damage(config, "game.json", ["moves"], "4444")
    read_every_file()
    assert saved(config) == before | {"moves": "4444", "waiting": before["waiting"][1:]}


def test_a_good_copy_with_a_fault_of_its_own_still_gives_its_sound_parts(config):
    before = saved(config)
    damage(config, "game.json.good", ["waiting", 0, "moves"], "129")
    damage(config, "game.json", ["waiting", 1, "moves"], "569")
    read_every_file()
    assert saved(config) == before


def test_a_page_cut_short_comes_back(config):
    (config / f"{PAGE_1}.good").unlink()
    call("--two-player", stdin="\n".join(BLUE_WINS))
    before = listed()
    (config / PAGE_1).write_bytes((config / PAGE_1).read_bytes()[:100])
    assert listed() == before


@pytest.mark.parametrize("occasion", [listed, lambda: keep(BLUE_WINS)], ids=["listed", "game ends"])
def test_a_page_with_no_copy_gets_one_but_not_at_start_up(config, occasion):
    copy = config / f"{PAGE_1}.good"
    copy.rename(config / "games" / "000002.json")
    window().profile.close()
    assert not copy.exists()
    occasion()
    assert saved(config, f"{PAGE_1}.good") == saved(config, PAGE_1)


def test_the_copy_of_a_page_follows_a_sound_edit(config):
    damage(config, PAGE_1, ["games", 0, "opponent"], "hard")
    os.utime(config / f"{PAGE_1}.good", (0, 0))
    assert read_every_file() == []
    assert saved(config, f"{PAGE_1}.good")["games"][0]["opponent"] == "hard"
