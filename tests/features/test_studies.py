"""Studies: kept as the player goes, listed, named, discarded and limited."""

import json
import signal
from dataclasses import replace
from datetime import date
from hashlib import sha256

import pytest
from command import call
from support import board_of, eventually, is_taken, keep, played, window
from terminal import DOWN, ENTER, LEFT, Terminal

from hillfour.features.joins import begin


def board(*commands, warn=pytest.fail):
    """The analysis board of one game, in a window of its own."""
    return saving(begin(window(warn=warn)), board_of(played("5654", "two-player")), *commands)


def saving(stack, *commands):
    """A number is a disc to try, and a negative one steps back. No search is run."""
    for command in commands:
        if isinstance(command, int):
            steps = ["<left>"] * -command if command < 0 else [str(command)]
        else:
            steps = [command]
        assert all(is_taken(stack, step) for step in steps), command
    stack.profile.close()
    return stack


def stored():
    return window().profile.studies.newest_first()


def test_looking_makes_no_study_and_a_disc_does(config):
    board(-1, -1, 5, "delete note")
    assert not (config / "studies").exists()
    board(-2, 7, 8, -1)
    again = board().top
    assert (again.variations.study.lines, again.place.line, again.place.at) == (
        ["5654", "5678"],
        "5678",
        3,
    )


def test_a_variation_becomes_the_main_line_and_the_games_own_stays():
    stack = board(-2, 7, "main")
    assert stored()[0].lines == ["567", "5654"]
    saving(stack, "other")
    assert stack.top.place.line == "5654" and not is_taken(stack, "delete")


def test_a_deleted_variation_comes_back_with_its_notes():
    stack = board(-2, 7, "note Too [b]wide", 8, "delete")
    assert (stored()[0].lines, stored()[0].notes) == (["5654"], {})
    saving(stack, "<u>")
    assert (stored()[0].lines, stored()[0].notes) == (["5654", "5678"], {"567": "Too [b]wide"})


def test_two_windows_keep_each_others_lines():
    board(-2, 7)
    one, other = board(), board()
    saving(one, 8, -3, 4)
    saving(other, "delete", -2, 3)
    assert sorted(stored()[0].lines) == ["3", "54", "5654", "5678"]


def test_a_study_is_named_discarded_and_brought_back():
    board(-2, 7, "main", "note x")
    stack = begin(window())
    saving(stack, "name 1  Wide ")
    saving(stack, "discard study 1")
    assert not stored()
    saving(begin(window()), "restore 1")
    (study,) = stored()
    assert (study.name, study.lines, study.notes) == ("Wide", ["567", "5654"], {"567": "x"})


@pytest.mark.parametrize(
    ("limit", "most", "command", "full"),
    [
        ("MOST_DISCS", 5, "8", "5 discs"),
        ("MOST_NOTES", 0, "note x", "0 notes"),
        ("LONGEST_NOTE", 2, "note xyz", "2 characters"),
    ],
)
def test_a_limit_is_told_and_changes_nothing(monkeypatch, limit, most, command, full):
    monkeypatch.setattr(f"hillfour.features.review.saved_study.{limit}", most)
    stack = board(-2, 7)
    is_taken(stack, command)
    assert full in str(stack.remark) and stack.profile.close()
    assert (stored()[0].lines, stored()[0].notes) == (["5654", "567"], {})


def test_with_no_room_for_a_study_it_says_so_and_saves_all_once_there_is(monkeypatch):
    monkeypatch.setattr("hillfour.features.review.saved_study.MOST_STUDIES", 0)
    stack = board(-2, 7)
    assert "0 studies" in str(stack.remark) and not stored()
    monkeypatch.setattr("hillfour.features.review.saved_study.MOST_STUDIES", 1)
    saving(stack, -1, 6)
    assert stored()[0].lines == ["5654", "567", "566"]


def test_a_damaged_line_comes_from_the_good_copy(config):
    board(-2, 7)
    (path,), said = (config / "studies").glob("*.json"), []
    path.write_text(path.read_text().replace('"567"', '"569"', 1))
    stack = board(warn=said.append)
    assert is_taken(stack, lambda stack: stack.top.go_to_disc(3)) and not is_taken(stack, "other")
    assert "column 9" in str(stack.remark) and stack.profile.close()
    assert "lines, item 2" in said[0] and board().top.variations.study.lines == ["5654", "567"]


def test_studies_in_plain_mode_and_by_the_command():
    typed = "back\n6\nnote Keep \x1b[2J It\nleave\nname 1 My Line\nstudies\nstudy 1\n"
    said = call("analyze", "--open", "hill:amber:5654", stdin=typed).stdout
    assert "My Line: 5654" in said and said.count(r"Note: Keep \x1b[2J It") == 2
    assert json.loads(call("studies", "--json").stdout) == {
        "name": "My Line",
        "game": "hill",
        "opener": "amber",
        "lines": ["5654", "5656"],
        "notes": [{"moves": "5656", "text": "Keep \x1b[2J It"}],
    }
    assert call("studies").stdout.endswith("My Line (2 lines)  hill:amber:5654\n")
    call(stdin="discard study 1\n")
    assert call("studies", "--json").stdout == ""


def test_a_study_survives_a_kill_and_reopens_where_it_was_left():
    keep("5654", "two-player")
    with Terminal() as game:
        game.see("to play")
        game.type("a" + LEFT + LEFT + "78e", "Note on disc 4")
        game.type("[b]漢q" + ENTER, r"Note: \[b\]漢 ?q")
        assert eventually(lambda: stored() and stored()[0].notes)
        game.child.kill(signal.SIGKILL)
        assert game.finish("") != 0
    with Terminal() as game:
        game.see("to play")
        game.type("m" + DOWN * 5 + ENTER, r"Studies[\s\S]*From 5654")
        game.type("eMine" + ENTER, r"hill +Mine")
        game.type(ENTER, r"variation from disc 3[\s\S]*Note: [\s\S]*\+7")


def test_a_deleted_variation_comes_back_after_a_restart():
    board(-2, 7, "note Wide", "delete")
    board("<u>")
    assert (stored()[0].lines, stored()[0].notes) == (["5654", "567"], {"567": "Wide"})


@pytest.mark.parametrize("newer", ["Newer", ""])
def test_bringing_a_variation_back_leaves_a_shared_discs_note_as_it_is(newer):
    stack = board("start", "next", "note Older", 6, 7, "delete")
    saving(stack, "start", "next", f"note {newer}" if newer else "delete note", "<u>")
    assert stored()[0].notes.get("56", "") == newer and len(stored()[0].lines) == 2


def test_a_disc_that_was_tried_again_and_noted_again_keeps_both_notes():
    stack = board(-2, 7, "note Old", "delete", 7, "note New")
    saving(stack, "<u>")
    assert stored()[0].notes == {"567": "New / Old"}


def test_a_study_that_another_window_discards_is_saved_whole_at_its_next_change():
    stack = board(-2, 7, "note Wide", -1, 6)
    saving(begin(window()), "discard study 1")
    saving(stack, 5)
    assert (stored()[0].lines, stored()[0].notes) == (["5654", "567", "5665"], {"567": "Wide"})


def test_the_board_of_a_study_that_is_discarded_here_starts_afresh_and_a_restore_joins_the_two():
    stack = board(-2, 7, "note Wide")
    saving(stack, "discard study 1")
    assert stack.top.variations.study.lines == ["5654"]
    saving(stack, 3)
    assert stored()[0].lines == ["56543"]
    saving(stack, "restore 1")
    assert stack.top.variations.study.lines == stored()[0].lines == ["56543", "567"]
    assert stored()[0].notes == {"567": "Wide"} and not window().profile.discarded()


def test_a_discarded_study_takes_no_room(monkeypatch):
    monkeypatch.setattr("hillfour.features.review.saved_study.MOST_STUDIES", 1)
    stack = board(-2, 7)
    saving(stack, "discard study 1", "open 44", 4)
    assert [study.lines for study in stored()] == [["444"]]


def test_a_played_games_study_goes_by_its_id_and_so_follows_it(config):
    game = replace(played("56", "two-player"), id="one")
    saving(begin(window()), board_of(game), 7)
    (path,) = (config / "studies").glob("*.json")
    assert path.stem == sha256(b"hill:0:one").hexdigest()[:16]  # stored studies are found by it
    for other, lines in (game.play(5), ["567", "565"]), (replace(game, id="other"), ["56"]):
        stack = saving(begin(window()), board_of(other))
        assert stack.top.variations.study.lines == lines


def test_the_study_that_was_changed_last_is_listed_first(time_machine):
    for day, moves in enumerate(["55", "33", "44", "33"], 1):
        time_machine.move_to(date(2027, 1, day))
        opening = board_of(played(moves, "two-player"))
        saving(begin(window()), opening, f"note Day {day}")
    assert [study.game.position.moves for study in stored()] == ["33", "44", "55"]


def test_a_name_has_at_most_40_characters():
    board(-2, 7)
    said = call(stdin=f"name 1 {'a' * 40}\nname 1 {'b' * 41}\n").stdout
    assert stored()[0].name == "a" * 40 and said.count("40 characters") == 1


def test_a_study_of_a_game_that_has_gone_on_opens_where_the_game_now_stands():
    stack = saving(begin(keep("56", "two-player")), "a", -1, 4, "leave", 5, 4, "a")
    assert stack.top.place.position.moves == "5654"
    assert "54" in stack.top.variations.study.lines
