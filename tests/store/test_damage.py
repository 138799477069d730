import json
import shutil

import pytest
from command import call
from hypothesis import given
from hypothesis import strategies as st
from support import BLUE_WINS, TESTS, keep, saved

from hillfour import CLASSIC, HILL
from hillfour.core.settings import Settings
from hillfour.store.profile import Profile

SAMPLE = TESTS / "samples" / "v1"
FILES = ["record.json", "game.json", "settings.json", "puzzles.json", "games/000001.json"]


@pytest.fixture(autouse=True)
def _sample(config):
    shutil.copytree(SAMPLE, config)


def read_everything():
    said = []
    profile = Profile(said.append)
    held = (
        profile.record.tallies(),
        profile.games.last(),
        profile.settings.chosen,
        profile.puzzles.results(HILL).solved,
    )
    (
        profile.games.unfinished(),
        profile.record.rating(HILL),
        profile.puzzles.calendar(),
        profile.progress.own_puzzles(),
        profile.progress.games(),
    )
    return said, (*held, list(profile.record.past_games())[::-1])


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "it is empty"),
        (b'{"version": 1, "a": {"b', "it is not JSON at line 1, column 22"),
        (b"hello", "it is not JSON at line 1"),
        (b"[1, 2]", "it does not hold a JSON object"),
        (b'{"version": "1"}', "it has no format version"),
        (b'{"version": 1, "a": "\xff"}', "it is not UTF-8 or UTF-16 text at line 1, column 22"),
        (b"[" * 100_000, "it is nested more than 20 deep"),
        (b'{"version": 1, "a": ' + b"[" * 20 + b"]" * 20 + b"}", "it is nested more than 20 deep"),
        (b" " * 1_000_001, "it is larger than 1,000,000 bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_is_set_aside_beside_earlier_ones(config, name, content, cause):
    (config / f"{name}.damaged-1").write_text("earlier")
    (config / name).write_bytes(content)
    (message,), _ = read_everything()
    assert f"{config / name} is damaged: {cause}" in message
    assert (config / f"{name}.damaged-1").read_text() == "earlier"
    assert (config / f"{name}.damaged-2").read_bytes() == content
    assert read_everything()[0] == []
    assert all((config / f).read_bytes() == (SAMPLE / f).read_bytes() for f in FILES if f != name)


@pytest.mark.parametrize(
    "number", ["-1", "1e999", "NaN", "true", '"3"', "9" * 30, "9" * 5000, "[]"]
)
def test_an_absurd_number_spoils_only_itself(config, number):
    path = config / "record.json"
    path.write_text(path.read_text().replace('"wins": 3', f'"wins": {number}'))
    (message,), (record, *_) = read_everything()
    assert "hill.hard.wins cannot be" in message
    assert (record[HILL, "hard"].wins, record[HILL, "hard"].losses) == (0, 2)
    assert record[CLASSIC, "two-player"].losses == 4


def test_a_whole_number_may_have_a_decimal_point(config):
    path, expected = config / "record.json", read_everything()
    text = path.read_text().replace('"wins": 3', '"wins": 3.0')
    path.write_text(text.replace('"version": 1', '"version": 1.0'))
    assert read_everything() == expected


def test_with_no_good_copy_an_absurd_rating_leaves_the_rest_of_the_history(config):
    ratings = {"hill": {"games": 2, "history": [800, 90000, 950]}}
    (config / "record.json").write_text(json.dumps({"version": 2, "ratings": ratings}))
    said = []
    assert Profile(said.append).record.rating(HILL).history == (800, 950)
    assert "history, item 2: '90000' is not a rating, and there is no good copy" in said[0]


def test_an_illegal_game_is_dropped_and_the_rest_kept(config):
    for name, moves in ("game.json", "565"), ("games/000001.json", BLUE_WINS):
        (config / name).write_text((config / name).read_text().replace(moves, "569"))
    said, (_, match, _, _, games) = read_everything()
    assert ["disc 3 cannot go in column 9" in message for message in said] == [True, True]
    assert (match.position.moves, match.opponent, len(games)) == ("", "hard", 1)


def test_a_folder_in_a_files_place_is_set_aside(config):
    (config / "record.json").unlink()
    (config / "record.json").mkdir()
    assert "it is a folder" in read_everything()[0][0]
    assert (config / "record.json.damaged-1").is_dir()


@pytest.mark.parametrize("name", ["record.json", "game.json"])
@pytest.mark.parametrize("rest", [', "hill": 7, "moves": 7}', ', "a": ' + "[" * 50, "}"])
def test_a_newer_format_is_left_alone(config, name, rest):
    (config / name).write_text('{"version": 6' + rest)
    before = {path: path.read_bytes() for path in config.rglob("*.json*")}
    done = call("--two-player", stdin="\n".join(BLUE_WINS))
    assert "Blue wins" in done.stdout
    assert done.stderr.count("\n") == 1 and f"{name} is from a newer hillfour" in done.stderr
    assert before == {path: path.read_bytes() for path in config.rglob("*.json*")}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le"])
def test_files_saved_by_hand_read_the_same(config, encoding):
    expected = read_everything()
    for name in FILES:
        text = json.dumps(saved(config, name), indent="\t", sort_keys=True).replace("\n", "\r\n")
        (config / name).write_bytes(text.encode(encoding))
    assert read_everything() == expected


def test_unknown_keys_survive_a_save_and_a_reset(config):
    note = {"é": ["\ud800", 1.5]}
    for name in FILES:
        data = saved(config, name) | {"note": note}
        if name == "record.json":
            data["hill"]["hard"]["note"] = data["hill"]["note"] = note
        if name == "game.json":
            data["waiting"] = [{"id": "a", "moves": "12", "note": note}]
        (config / name).write_text(json.dumps(data))
    profile = Profile(pytest.fail)
    keep(BLUE_WINS, "hard")
    profile.settings.change(Settings())
    profile.puzzles.keep_solved(HILL, "5")
    profile.record.reset()
    profile.close()
    assert [saved(config, name)["note"] for name in FILES] == [note] * len(FILES)
    hill = saved(config, "record.json")["hill"]
    assert hill["note"] == hill["hard"]["note"] == note
    assert saved(config)["waiting"][-1]["note"] == note


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("1569 [/]\x1b", max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=3,
)


def slots(data):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from slots(data[key])


@given(st.data())
def test_fuzzed_files_never_stop_a_game_or_its_result(config, fuzz):
    shutil.rmtree(config)
    shutil.copytree(SAMPLE.with_name(fuzz.draw(st.sampled_from(["v1", "v2", "v3", "v5"]))), config)
    for name in sorted(path.relative_to(config) for path in config.rglob("*.json")):
        data = saved(config, name)
        holder, key = fuzz.draw(st.sampled_from([s for s in slots(data) if s[1] != "version"]))
        holder[key] = fuzz.draw(JSON)
        raw = bytearray(json.dumps(data).encode())
        if fuzz.draw(st.booleans()):
            cut = fuzz.draw(st.integers(14, len(raw)))
            raw[cut : cut + fuzz.draw(st.integers(0, 400))] = fuzz.draw(st.binary(max_size=3))
        (config / name).write_bytes(raw)
    said, (before, *_) = read_everything()
    assert all(message.isprintable() and "set aside" in message for message in said)
    assert len(said) == len(list(config.rglob("*.damaged-1")))
    keep(BLUE_WINS)
    said, (after, *_) = read_everything()
    assert (said, after[HILL, "easy"].wins) == ([], before[HILL, "easy"].wins + 1)
