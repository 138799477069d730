"""No unfinished game is ever lost."""

import json
from dataclasses import replace
from datetime import datetime
from random import Random

import pytest
from command import call
from support import BLUE_WINS, keep, listed, play, played, retry, saved, search_due, stats, window
from terminal import ENTER, Terminal

from hillfour.stack.jobs import finish
from hillfour.store.profile import Profile


def two(*lines, flags=("--two-player",)):
    return call(*flags, stdin="\n".join(lines)).stdout


def resumed():
    """The game that a plain start opens."""
    return "".join(call().stdout.partition("Moves so far: ")[2].partition("\n")[0].split())


def test_a_slip_onto_n_is_undone_and_the_game_waits_meanwhile():
    assert "Moves so far: 5 6" in two("5", "6", "n", "n", "u").partition("Resumed")[2]
    assert (resumed(), listed()) == ("56", ["56"])
    two("n", "4", "u", "u", flags=())
    assert (resumed(), listed()) == ("", ["", "56"])


def test_a_game_that_is_undone_to_its_start_waits_with_its_redo_line():
    assert "unfinished, undone" in two("5", "5", "u", "u", "n", "games")
    two("resume 1", "r", "r", flags=())
    assert listed() == ["55"]


def test_undo_brings_a_game_back_after_the_computer_has_opened_the_new_one():
    session = keep("56")
    session.new_game()
    finish(search_due(session))
    assert session.undo() and session.match.position.moves == "56"
    assert session.others.waiting() == []


@pytest.mark.parametrize(
    "flags", [["--level", "hard"], ["--game", "classic"], ["--two-player"], ["--opener", "amber"]]
)
def test_a_flag_puts_the_game_aside(flags):
    two("5", "6")
    call(*flags)
    assert listed() == ["56"]
    said = two("games", "resume 2", "resume 1", "5", "exit", "4", flags=())
    assert "1. " in said and "Unfinished" in said and "no unfinished game '2'" in said
    assert (resumed(), listed()) == ("565", ["565"])


def test_plain_mode_discards_a_waiting_game_by_its_number():
    said = two("5", "n", "4", "n", "3", "discard", "discard 3", "discard 2")
    assert "or discard NUMBER." in said and "no unfinished game '3'" in said
    assert "Discarded: restore 1 brings it back. Moves so far: 5" in said
    assert listed() == ["3", "4"]


@pytest.mark.parametrize("which", [1, 2, 3])
def test_a_discarded_game_is_restored_to_its_place(config, which):
    for moves in "1", "2", "3", "4":
        keep(moves, "two-player")
    before, profile = saved(config), Profile(pytest.fail)
    games = profile.games.unfinished()
    profile.discard(games[which], datetime.now().astimezone())
    profile.close()
    assert profile.games.unfinished() == games[:which] + games[which + 1 :]
    (discarded,) = profile.discarded()
    profile.restore(discarded)
    profile.restore(discarded)
    assert profile.games.unfinished() == games
    profile.close()
    assert saved(config) == before | {"discarded": []}


def test_practice_waits_too_and_never_displaces_the_real_game():
    two("5", "6")
    two(flags=["--moves", "12"])
    two("3", flags=["--moves", "12"])
    assert (resumed(), sorted(listed())) == ("56", ["123", "56"])


def test_a_retry_during_a_set_position_keeps_both():
    session = play(window("hill", "two-player", "12"), "3")
    retry(session, 1)
    play(session, "1")
    assert sorted(listed()) == ["11", "123"]
    session.new_game()
    assert session.match.position.moves == "123"


def test_the_menu_and_a_double_click_lose_nothing(config):
    two(*BLUE_WINS, "n", "5", "6")
    with Terminal() as game:
        game.see("to play")
        game.type("m")
        game.choose("Your games", "Blue won")
        game.type(ENTER, "moment 1")
        game.type("p", "n your game")
        x, y = game.find("n your game")
        game.click(x + 1, y)
        game.click(x + 1, y)
        game.see("column 5, 6 or 7")
        game.type("5m")
        game.choose("Opponent")
        game.choose("Hard", "u brings it back")
        game.type("m")
        game.choose("Your games", r"Unfinished[\s\S]*3 discs[\s\S]*Blue won")
        game.type(ENTER, "column 4, 5 or 6")
        game.type("n1nm")
        game.choose("Your games", "1 disc")
        game.type("x", r"▸ Discarded[\s\S]*3 discs")
    assert listed() == ["565", BLUE_WINS]


def test_a_second_window_keeps_the_firsts_game():
    first, second = keep("5", "two-player"), window("classic", "two-player")
    play(second, "44")
    play(first, "6")
    assert sorted(listed()) == ["44", "56"]


def test_a_hint_in_a_stale_window_rolls_nothing_back(config):
    keep("55")
    with Terminal() as stale:
        stale.see("to play")
        play(window(), "4456")
        stale.type("hy", "★")
        assert stale.finish() == 0
    assert (saved(config)["moves"], saved(config)["assisted"]) == ("554456", True)
    assert listed() == ["554456"]


def test_a_stale_window_that_plays_on_keeps_both_lines():
    keep("55", "two-player")
    stale = window()
    play(window(), "4456")
    assert play(stale, "4") and listed() == ["554456"]
    assert play(stale, "3") and sorted(listed()) == ["5543", "554456"]


@pytest.mark.parametrize("flag", ["assisted", "recorded"])
def test_a_flag_set_in_one_window_holds_for_every_line_of_the_game(flag):
    profile, start = Profile(pytest.fail), replace(played("55"), id="a")
    flagged = replace(played("554"), id="a", **{flag: True})
    for line in replace(played("556"), id="a"), flagged, replace(played("555"), id="a"):
        profile.games.keep(line, replaces=start)
    assert [getattr(game.match, flag) for game in profile.games.unfinished()] == [True, True, True]


def test_two_orders_of_the_same_discs_are_two_lines():
    profile, start = Profile(pytest.fail), replace(played("5"), id="a")
    for moves in "54565", "56545":
        profile.games.keep(replace(played(moves), id="a"), replaces=start)
    assert [game.match.position.moves for game in profile.games.unfinished()] == ["56545", "54565"]


def test_two_endings_of_one_game_are_both_kept_and_count_once():
    keep("44556", "two-player")
    windows = [window() for _ in range(3)]
    for session, ending in zip(windows, ["67", "543", "67"], strict=True):
        play(session, ending)
        session.resign()
        session.profile.close()
    assert sorted(listed()) == ["44556543", "4455667"]
    assert stats()["hill"]["two-player"] == {"blue": 1, "amber": 0, "draws": 0}


def test_every_unfinished_game_waits_however_many_there_are():
    session = window("classic", "two-player")
    games = [f"{a}{b}{c}" for a in "12345" for b in "12345" for c in "12345"]
    for moves in games:
        play(session, moves).new_game()
    assert [game.match.position.moves for game in session.others.waiting()] == games[::-1]


def test_resigning_records_the_loss_once_and_offers_the_review():
    said = two("resign", "5", "resign", "5", "review", "undo", "resign", flags=["--level", "easy"])
    assert "no game to resign" in said and "Easy beat you" in said
    assert stats()["hill"]["easy"] == {"wins": 0, "losses": 1, "draws": 0}
    (game,) = map(json.loads, call("games", "--json").stdout.splitlines())
    assert game | {"moves": ""} == {
        "tag": None,
        "resigned": "blue",
        "game": "hill",
        "opponent": "easy",
        "opener": "blue",
        "moves": "",
        "result": "amber",
    }
    assert resumed() == ""


def test_resigning_from_the_menu():
    with Terminal("--two-player", "--opener", "Yellow") as game:
        game.see("Yellow to play")
        game.type("4m")
        game.choose("Resign", "Red gives up")
        game.type("y", "Yellow wins: Red resigned")
        game.type("4v", "summary|moment")
    assert stats()["classic"]["two-player"]["yellow"] == 1


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_two_windows_with_flags_keys_and_restarts_lose_no_game(seed):
    """Every line that a player has reached, and not undone or discarded, can still be found."""
    rng, windows, owed = Random(seed), [window(), window()], set()

    def restart():
        flags = [(), (), ("hill", "two-player"), ("classic", "casual"), ("hill", "easy", "12")]
        return window(*rng.choice(flags))

    for _ in range(150):
        which = rng.randrange(2)
        session, roll = windows[which], rng.random()
        match = session.match
        if roll < 0.08:
            session.profile.close()
            windows[which] = session = restart()
        elif roll < 0.14:
            session.new_game()
        elif roll < 0.18:
            session.ask_for_help()
        elif roll < 0.2:
            session.resign()
        elif roll < 0.24 and (waiting := session.others.waiting()):
            session.resume(rng.choice(waiting).match)
        elif roll < 0.27 and session.match.position.discs and not session.match.counts:
            retry(session, rng.randrange(match.position.discs))
        elif roll < 0.32:
            session.undo()
            if session.match.id == match.id:
                kept = session.match.position.moves
                owed = {(i, m) for i, m in owed if i != match.id or not m.startswith(kept)}
        elif not match.result:
            session.play(rng.choice(match.position.legal_columns))
            match = session.match
            if match.can_wait and not match.undone:
                owed.add((match.id, match.position.moves))
        if session.match.practice and session.match.result:  # it is finished, and off the record
            owed = {(i, m) for i, m in owed if i != session.match.id}
        session.profile.close()
        profile = window().profile
        found = [game.match for game in [*profile.games.unfinished(), *profile.record.past_games()]]
        for name, moves in owed:
            assert any(m.id == name and m.position.moves.startswith(moves) for m in found)
    assert len({name for name, _ in owed}) > 3
    counted = {game.match.id for game in profile.record.past_games()}
    assert sum(tally.games for tally in profile.record.tallies().values()) == len(counted)
