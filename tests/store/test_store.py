import json
import shutil
import subprocess
import sys
from datetime import date, datetime

import pytest
from command import HILLFOUR, run
from filelock import FileLock
from support import BLUE_WINS, HILL_DRAW, TESTS, keep, play, saved, stats, tally, window

from hillfour import CLASSIC, HILL
from hillfour.core.record import Tally
from hillfour.core.settings import Settings
from hillfour.features.joins import begin
from hillfour.features.progress.page import Progress
from hillfour.features.train.training import Training
from hillfour.store import jsonfile
from hillfour.store.formats.past_games import PAGE
from hillfour.store.profile import Profile


@pytest.fixture
def profile():
    return Profile(pytest.fail)


def test_the_first_released_format_opens_whole_and_unchanged(config, profile):
    shutil.copytree(TESTS / "samples" / "v1", config)
    before = {path: path.read_bytes() for path in config.rglob("*.json")}
    assert profile.record.tallies()[HILL, "hard"] == Tally(
        3, 2, 1, assisted=1, streak=1, best_streak=2
    )
    assert profile.record.tallies()[CLASSIC, "two-player"] == Tally(wins=1, losses=4, draws=0)
    match = profile.games.last()
    assert (match.position.moves, match.undone, match.opponent) == ("565", "65", "hard")
    assert (match.opener, match.assisted, match.counts) == (1, True, True)
    assert profile.settings.chosen == Settings("light", animation=False)
    assert profile.puzzles.results(HILL).solved == {"44556"}
    first, second = list(profile.record.past_games())[::-1]
    assert (first.date.isoformat(), first.match.result) == ("2026-12-24T18:30:00+01:00", "win")
    assert (second.match.rules, second.match.result) == (CLASSIC, "loss")
    assert before == {path: path.read_bytes() for path in config.rglob("*.json")}


def test_results_are_kept_by_game_and_opponent(config, profile):
    keep(BLUE_WINS)
    keep(BLUE_WINS, opener=1)
    keep(HILL_DRAW)
    keep("1212121", "two-player", 1, "classic")
    record = stats()
    assert record["hill"]["easy"] == {"wins": 1, "losses": 1, "draws": 1}
    assert record["classic"]["two-player"] == {"red": 0, "yellow": 1, "draws": 0}
    assert " ".join(record["hill"]) == "easy medium hard perfect rival two-player friend"
    results = [game["result"] for game in saved(config, "games/000001.json")["games"]]
    assert results == ["blue", "amber", "draw", "yellow"]


def test_a_game_counts_once_across_undo_restart_and_two_windows(profile):
    keep(BLUE_WINS[:-1])
    one, other = window(), window()
    for session in one, other:
        play(session, "4")
    one.undo()
    one.profile.close()
    play(window(), "4")
    assert (
        profile.record.tallies()[HILL, "easy"].games == len(list(profile.record.past_games())) == 1
    )


def test_two_windows_on_one_empty_board_play_two_games(profile):
    keep("", "two-player")
    for session in window(), window():
        play(session, BLUE_WINS)
    assert profile.record.tallies()[HILL, "two-player"].wins == 2


def test_past_games_go_on_to_a_new_page(config):
    for _ in range(PAGE + 1):
        keep(BLUE_WINS)
    assert [len(saved(config, f"games/00000{n}.json")["games"]) for n in (1, 2)] == [PAGE, 1]


def test_reset_removes_only_the_tallies(config, profile):
    shutil.copytree(TESTS / "samples" / "v1", config)
    others = {path: path.read_bytes() for path in config.rglob("*.json") if path.stem != "record"}
    profile.record.reset()
    profile.close()
    assert set(Profile(pytest.fail).record.tallies().values()) == {Tally()}
    assert others == {path: path.read_bytes() for path in others}


def test_a_result_waits_for_a_lock_that_is_held_too_long(config):
    said = []
    config.mkdir(parents=True)
    with FileLock(config / "record.json.lock"):
        session = keep(BLUE_WINS, warn=said.append)
    assert "another hillfour is holding" in said[0]
    assert tally(session).wins == 1
    assert session.profile.close()
    assert stats()["hill"]["easy"]["wins"] == 1


def test_twenty_processes_finishing_at_once_lose_no_result(profile):
    command = [HILLFOUR, "--two-player"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    games = [subprocess.Popen(command, **pipes) for _ in range(20)]
    for game in games:
        game.stdin.write("\n".join(BLUE_WINS[:-1]) + "\n")
    for game in games:
        assert any("column 3, row 2" in line for line in game.stdout)
    for game in games:
        game.stdin.write("4\n")
    for game in games:
        game.communicate()
    assert (
        profile.record.tallies()[HILL, "two-player"].wins
        == len(list(profile.record.past_games()))
        == 20
    )


def states_during(save, config):
    """Each different set of files that a kill during this save could leave."""
    states = []

    def look(frame, event, function):
        if event == "c_return" and function.__name__ in ("open", "flush", "replace", "unlink"):
            files = [path for path in config.rglob("*.json*") if path.suffix != ".lock"]
            state = {path: path.read_bytes() for path in files}
            if state not in states:
                states.append(state)

    sys.setprofile(look)
    try:
        save()
    finally:
        sys.setprofile(None)
    return states


def test_a_kill_at_any_step_of_a_save_loses_nothing(config, profile):
    keep(BLUE_WINS)
    session = keep(BLUE_WINS[:-1])
    session.play(4)
    states = states_during(session.profile.close, config)
    assert len(states) >= 6  # three files and their good copies
    for state in states:
        shutil.rmtree(config)
        (config / "games").mkdir(parents=True)
        for path, content in state.items():
            path.write_bytes(content)
        if profile.games.unfinished():
            play(window(), "4")
        assert (
            profile.record.tallies()[HILL, "easy"].wins
            == len(list(profile.record.past_games()))
            == 2
        )


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_a_symlink_stays_a_symlink(config, tmp_path, profile):
    target = tmp_path / "dotfiles.json"
    target.write_text('{"version": 1}')
    target.chmod(0o600)
    config.mkdir(parents=True)
    (config / "record.json").symlink_to(target)
    keep(BLUE_WINS)
    assert (config / "record.json").is_symlink()
    assert json.loads(target.read_text())["hill"]["easy"]["wins"] == 1
    assert target.stat().st_mode & 0o777 == 0o600


def check_plays_on_with_one_warning(done):
    assert done.returncode == 0
    assert "Blue wins" in done.stdout and "Score: Blue 1" in done.stdout
    assert done.stderr.count("\n") == 1 and "without saving" in done.stderr


def test_a_folder_that_cannot_be_made(config):
    config.parent.write_text("a file in the way")
    check_plays_on_with_one_warning(run("--two-player", stdin="\n".join(BLUE_WINS)))


def test_a_full_disk_keeps_the_old_files(config):
    resource = pytest.importorskip("resource")
    shutil.copytree(TESTS / "samples" / "v1", config)
    before = {path: path.read_bytes() for path in config.rglob("*.json*")}
    done = run(
        "--two-player",
        stdin="\n".join(BLUE_WINS),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20)),
        env={"PYTHONDONTWRITEBYTECODE": "1"},
    )
    check_plays_on_with_one_warning(done)
    assert before == {p: p.read_bytes() for p in config.rglob("*.json*") if p.suffix != ".lock"}


@pytest.mark.skipif(sys.platform == "win32", reason="the home directory is Unix's")
def test_no_home_directory(monkeypatch, tmp_path):
    for name in "HOME", "XDG_CONFIG_HOME":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("pwd.getpwuid", {}.__getitem__)
    monkeypatch.chdir(tmp_path)
    said = []
    assert tally(keep(BLUE_WINS, warn=said.append)).wins == 1
    assert said == ["Carrying on without saving: there is no home directory."]
    assert not list(tmp_path.iterdir())


def test_the_second_released_format_opens_whole_and_unchanged(config, profile):
    shutil.copytree(TESTS / "samples" / "v2", config)
    before = {path: path.read_bytes() for path in config.rglob("*.json")}
    assert profile.record.tallies()[HILL, "easy"] == Tally(1, 1, streak=0, best_streak=1, slump=1)
    assert profile.record.rating(HILL).games == 2 and profile.puzzles.calendar().longest == 1
    assert [game.ideas for game in profile.progress.games()][-1] == ("the cell above",)
    assert [own.moves for own in profile.progress.own_puzzles()] == ["3342332256156255663525"]
    assert profile.puzzles.results(HILL).clean == {"44556"}
    assert profile.games.last().position.moves == "44"
    waiting = [
        (game.match.position.moves, game.match.practice) for game in profile.games.unfinished()
    ]
    assert waiting == [("123", True), ("44", False), ("56", False)]
    _, resigned, won = (game.match for game in profile.record.past_games())
    assert (resigned.result, resigned.position.moves, won.result) == ("loss", "45", "win")
    assert before == {path: path.read_bytes() for path in config.rglob("*.json")}


def test_the_third_released_format_opens_whole_and_unchanged(config, profile):
    shutil.copytree(TESTS / "samples" / "v3", config)
    before = {path: path.read_bytes() for path in config.rglob("*.json")}
    assert (
        profile.record.tallies()[HILL, "medium"].losses == 1
        and profile.games.last().position.moves == "56"
    )
    assert profile.puzzles.calendar().days == {date(2027, 1, 1), date(2027, 1, 2)}
    (trace,) = profile.puzzles.results(HILL).tries.values()
    assert (
        trace.missed
        and len(profile.puzzles.results(HILL).solved) == 2
        and len(profile.puzzles.results(HILL).clean) == 1
    )
    assert (
        len(profile.puzzles.lessons()) == 1
        and len(profile.puzzles.exercises(date(2027, 1, 2), HILL)) == 2
    )
    (game,) = profile.progress.games()
    assert len(game.topics) == len(profile.progress.own_puzzles()) > 1
    (study,) = profile.studies.newest_first()
    assert (study.name, study.lines, study.left_at) == ("Wide", ["567", "5654"], ("567", 3))
    assert study.notes == {"567": "Too wide"}
    assert profile.settings.chosen == Settings("light", unicode=True, pixels=False)
    assert before == {path: path.read_bytes() for path in config.rglob("*.json")}


def test_the_fourth_format_opens_whole_and_unchanged(config, profile):
    shutil.copytree(TESTS / "samples" / "v4", config)
    before = {path: path.read_bytes() for path in config.rglob("*.json")}
    lines = [(game.match.position.moves, game.match.undone) for game in profile.games.unfinished()]
    assert lines == [("3", ""), ("", "44")] and len(list(profile.record.past_games())) == 2
    assert profile.games.last().you == 1 and profile.games.last().friend_to_play
    (_, game), (_, old_study) = reversed(profile.discarded())
    assert (game.match.position.moves, old_study.notes) == ("56", {"567": "Too wide"})
    (study,) = profile.studies.newest_first()
    assert study.notes == {"56543": "Bien\xa0joué\nEncore"}
    assert study.deleted == {"56545": {"56545": "No"}}
    memories = [own.memory for own in profile.progress.own_puzzles()]
    assert memories == [None, (0.212, 6.4133, date(2026, 12, 31))]
    assert profile.settings.chosen == Settings("light", unicode=True)
    assert before == {path: path.read_bytes() for path in config.rglob("*.json")}


def test_the_fifth_format_opens_whole_and_unchanged(config, profile):
    shutil.copytree(TESTS / "samples" / "v5", config)
    before = {path: path.read_bytes() for path in config.rglob("*.json")}
    games = [(game.match.shared, game.match.tag_is_late) for game in profile.games.unfinished()]
    assert games == [
        ("hill:56/kemuto", False),
        ("hill:amber:3/dapasi", True),
        ("hill:amber:-", False),
    ]
    assert profile.record.past_game_tagged("basilo").shared == "classic:44 red resigned/basilo"
    assert profile.record.tallies()[CLASSIC, "friend"].wins == 1
    assert len(list(profile.record.past_games())) == 3 and len(profile.discarded()) == 3
    assert len(profile.summits[HILL].record().cards) == len(profile.progress.own_puzzles()) == 2
    assert before == {path: path.read_bytes() for path in config.rglob("*.json")}


def test_a_game_by_message_of_the_fourth_format_has_no_tag_until_it_needs_one(config):
    shutil.copytree(TESTS / "samples" / "v4", config)
    keep("56")
    stored = saved(config)
    friends, _ = stored["waiting"]
    assert (stored["version"], friends["moves"], friends["tag"]) == (5, "3", None)


@pytest.mark.parametrize(("tag", "read_as"), [("KEMUTO", "kemuto"), ("kemut", None), (5, None)])
def test_a_tag_that_was_edited_is_read_in_any_case_or_reported(config, tag, read_as):
    shutil.copytree(TESTS / "samples" / "v5", config)
    (config / "game.json").write_text(json.dumps(saved(config) | {"tag": tag}))
    said = []
    assert Profile(said.append).games.last().tag == read_as
    assert ("tag cannot be" in "".join(said)) == (read_as is None)


def test_a_study_of_the_third_format_is_discarded_and_restored_whole(config, profile):
    shutil.copytree(TESTS / "samples" / "v3", config)
    (name,) = (f"studies/{path.name}" for path in config.glob("studies/*"))
    before = saved(config, name)
    profile.discard(*profile.studies.newest_first(), datetime.now().astimezone())
    profile.close()
    assert not profile.studies.newest_first()
    profile.restore(*profile.discarded())
    profile.close()
    assert saved(config, name) == before | {"version": 5}


def test_saving_over_the_first_format_loses_nothing(config):
    shutil.copytree(TESTS / "samples" / "v1", config)
    profile = keep(BLUE_WINS, "hard").profile
    assert saved(config)["version"] == 5
    assert profile.record.tallies()[HILL, "hard"] == Tally(
        4, 2, 1, assisted=1, streak=2, best_streak=2
    )
    (match,) = (game.match for game in profile.games.unfinished())
    assert (match.position.moves, match.undone, match.assisted, match.counts) == ("565", "65", 1, 1)
    assert len(list(profile.record.past_games())) == 3


@pytest.mark.parametrize(
    ("game", "practice"),
    [({"moves": "565", "start": 2}, True), ({"moves": BLUE_WINS[:-1], "undone": "4"}, False)],
)
def test_the_first_formats_one_flag_is_told_apart(config, profile, game, practice):
    config.mkdir(parents=True)
    (config / "game.json").write_text(json.dumps({"version": 1, "counts": False, **game}))
    assert (profile.games.last().practice, profile.games.last().recorded) == (
        practice,
        not practice,
    )


def test_a_file_is_opened_once_until_it_changes(config, monkeypatch):
    keep(BLUE_WINS)
    opened, read = [], jsonfile.read
    monkeypatch.setattr(jsonfile, "read", lambda path: opened.append(path.name) or read(path))
    stack = begin(window())
    for _ in range(2):
        Progress(stack, HILL).lines(70, flat=False)
        Training(stack).rows()
    assert [opened.count(name) for name in ("record.json", "progress.json", "summit.json")] == [
        1
    ] * 3
    keep(BLUE_WINS)
    assert stack.profile.record.tally(HILL, "easy").wins == 2
    path = config / "record.json"
    path.write_text(path.read_text().replace('"wins": 2', '"wins": 17'))
    assert stack.profile.record.tally(HILL, "easy").wins == 17


def test_a_change_that_is_not_saved_yet_is_counted_once_however_often_it_is_read():
    session = window("hill", "two-player")
    for games in 1, 2:
        for column in BLUE_WINS:
            session.play(int(column))
        assert tally(session).games == games
        session.new_game()
    assert session.profile.close() and tally(session).games == 2
