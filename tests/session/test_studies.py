"""Studies: kept as the player goes, listed, named, discarded and limited."""

import json
import signal
from dataclasses import replace
from datetime import date
from hashlib import sha256

import pytest
from support import eventually, keep, played, run, window
from terminal import DOWN, ENTER, LEFT, Terminal

from hillfour.features.anywhere import Sitting
from hillfour.features.offers import Command
from hillfour.features.review.open_study import Full


def board(*commands, warn=pytest.fail):
    """The analysis board of one game, in a sitting of its own."""
    sitting = Sitting(window(warn=warn))
    sitting.do(Command.OPEN_GAME, played("5654", "two-player"), False)
    return do(sitting, *commands)


def do(sitting, *commands):
    """A number is a disc to try, and a negative one steps back."""
    for command in commands:
        if isinstance(command, int):
            command = (Command.TRY if command > 0 else Command.STEP, command)
        assert sitting.do(*command), command
    sitting.session.profile.close()
    return sitting


def stored():
    return window().profile.studies.newest_first()


def test_looking_makes_no_study_and_a_disc_does(config):
    board(-1, -1, 5, (Command.NOTE, ""))
    assert not (config / "studies").exists()
    board(-2, 7, 8, -1)
    again = board().top.analysis
    assert (again.study.lines, again.line, again.at) == (["5654", "5678"], "5678", 3)


def test_a_variation_becomes_the_main_line_and_the_games_own_stays():
    sitting = board(-2, 7, (Command.MAIN_LINE,))
    assert stored()[0].lines == ["567", "5654"]
    do(sitting, (Command.OTHER_LINE, 1))
    assert sitting.top.analysis.line == "5654" and not sitting.do(Command.DELETE_LINE)


def test_a_deleted_variation_comes_back_with_its_notes():
    sitting = board(-2, 7, (Command.NOTE, "Too [b]wide"), 8, (Command.DELETE_LINE,))
    assert (stored()[0].lines, stored()[0].notes) == (["5654"], {})
    do(sitting, (Command.BRING_BACK,))
    assert (stored()[0].lines, stored()[0].notes) == (["5654", "5678"], {"567": "Too [b]wide"})


def test_two_windows_keep_each_others_lines():
    board(-2, 7)
    one, other = board(), board()
    do(one, 8, -3, 4)
    do(other, (Command.DELETE_LINE,), -2, 3)
    assert sorted(stored()[0].lines) == ["3", "54", "5654", "5678"]


def test_a_study_is_named_discarded_and_brought_back():
    board(-2, 7, (Command.MAIN_LINE,), (Command.NOTE, "x"))
    sitting = Sitting(window())
    do(sitting, (Command.NAME_STUDY, stored()[0], " Wide "), (Command.BROWSE,))
    do(sitting, (Command.DISCARD, sitting.top.games(1)[0]))
    assert not stored()
    do(Sitting(window()), (Command.RESTORE, *sitting.top.discarded))
    (study,) = stored()
    assert (study.name, study.lines, study.notes) == ("Wide", ["567", "5654"], {"567": "x"})


@pytest.mark.parametrize(
    ("limit", "most", "command", "full"),
    [
        ("MOST_DISCS", 5, (Command.TRY, 8), Full.DISCS),
        ("MOST_NOTES", 0, (Command.NOTE, "x"), Full.NOTES),
        ("LONGEST_NOTE", 2, (Command.NOTE, "xyz"), Full.NOTE),
    ],
)
def test_a_limit_is_told_and_changes_nothing(monkeypatch, limit, most, command, full):
    monkeypatch.setattr(f"hillfour.features.review.open_study.{limit}", most)
    assert board(-2, 7, command).remark is full
    assert (stored()[0].lines, stored()[0].notes) == (["5654", "567"], {})


def test_with_no_room_for_a_study_it_says_so_and_saves_all_once_there_is(monkeypatch):
    monkeypatch.setattr("hillfour.features.review.open_study.MOST_STUDIES", 0)
    sitting = board(-2, 7)
    assert sitting.remark is Full.STUDIES and not stored()
    monkeypatch.setattr("hillfour.features.review.open_study.MOST_STUDIES", 1)
    do(sitting, -1, 6)
    assert stored()[0].lines == ["5654", "567", "566"]


def test_a_damaged_line_comes_from_the_good_copy(config):
    board(-2, 7)
    (path,), said = (config / "studies").glob("*.json"), []
    path.write_text(path.read_text().replace('"567"', '"569"', 1))
    sitting = board(warn=said.append)
    assert sitting.do(Command.GO_TO, 2) and not sitting.do(Command.OTHER_LINE, 1)
    assert "column 9" in str(sitting.remark) and sitting.session.profile.close()
    assert "lines, item 2" in said[0] and board().top.analysis.study.lines == ["5654", "567"]


def test_studies_in_plain_mode_and_by_the_command():
    typed = "back\n6\nnote Keep \x1b[2J It\nleave\nname 1 My Line\nstudies\nstudy 1\n"
    said = run("analyze", "--open", "hill:amber:5654", stdin=typed).stdout
    assert "My Line (2 lines)" in said and said.count(r"Note: Keep \x1b[2J It") == 2
    assert json.loads(run("studies", "--json").stdout) == {
        "name": "My Line",
        "game": "hill",
        "opener": "amber",
        "lines": ["5654", "5656"],
    }
    assert run("studies").stdout.endswith("My Line (2 lines)  hill:amber:5654\n")
    run(stdin="discard study 1\n")
    assert run("studies", "--json").stdout == ""


def test_a_study_survives_a_kill_and_reopens_where_it_was_left():
    keep("5654", "two-player")
    with Terminal() as game:
        game.see("to play")
        game.type("a" + LEFT + LEFT + "78n", "Note on disc 4")
        game.type("[b]漢q" + ENTER, r"Note: \[b\]漢 ?q")
        assert eventually(lambda: stored() and stored()[0].notes)
        game.child.kill(signal.SIGKILL)
        assert game.finish("") != 0
    with Terminal() as game:
        game.see("to play")
        game.type("m" + DOWN * 4 + ENTER, r"Studies[\s\S]*From 5654 \(2 lines\)")
        game.type("nMine" + ENTER, r"Mine \(2 lines\)")
        game.type(ENTER, r"Variation from disc 3[\s\S]*Note: [\s\S]*\+7")


def test_a_deleted_variation_comes_back_after_a_restart():
    board(-2, 7, (Command.NOTE, "Wide"), (Command.DELETE_LINE,))
    board((Command.BRING_BACK,))
    assert (stored()[0].lines, stored()[0].notes) == (["5654", "567"], {"567": "Wide"})


@pytest.mark.parametrize("newer", ["Newer", ""])
def test_bringing_a_variation_back_leaves_a_shared_discs_note_as_it_is(newer):
    on_disc_2 = (Command.GO_TO, 1)
    sitting = board(on_disc_2, (Command.NOTE, "Older"), 6, 7, (Command.DELETE_LINE,))
    do(sitting, on_disc_2, (Command.NOTE, newer), (Command.BRING_BACK,))
    assert stored()[0].notes.get("56", "") == newer and len(stored()[0].lines) == 2


def test_a_disc_that_was_tried_again_and_noted_again_keeps_both_notes():
    sitting = board(-2, 7, (Command.NOTE, "Old"), (Command.DELETE_LINE,), 7, (Command.NOTE, "New"))
    do(sitting, (Command.BRING_BACK,))
    assert stored()[0].notes == {"567": "New / Old"}


def test_a_study_that_another_window_discards_is_saved_whole_at_its_next_change():
    sitting = board(-2, 7, (Command.NOTE, "Wide"), -1, 6)
    do(Sitting(window()), (Command.DISCARD, stored()[0]))
    do(sitting, 5)
    assert (stored()[0].lines, stored()[0].notes) == (["5654", "567", "5665"], {"567": "Wide"})


def test_the_board_of_a_study_that_is_discarded_here_starts_afresh_and_a_restore_joins_the_two():
    sitting = board(-2, 7, (Command.NOTE, "Wide"))
    do(sitting, (Command.DISCARD, stored()[0]))
    assert sitting.top.analysis.study.lines == ["5654"]
    do(sitting, 3)
    assert stored()[0].lines == ["56543"]
    do(sitting, (Command.RESTORE, *window().profile.discarded()))
    assert sitting.top.analysis.study.lines == stored()[0].lines == ["56543", "567"]
    assert stored()[0].notes == {"567": "Wide"} and not window().profile.discarded()


def test_a_discarded_study_takes_no_room(monkeypatch):
    monkeypatch.setattr("hillfour.features.review.open_study.MOST_STUDIES", 1)
    sitting = board(-2, 7)
    do(sitting, (Command.DISCARD, stored()[0]), (Command.OPEN, "44"), 4)
    assert [study.lines for study in stored()] == [["444"]]


def test_a_played_games_study_goes_by_its_id_and_so_follows_it(config):
    game = replace(played("56", "two-player"), id="one")
    do(Sitting(window()), (Command.OPEN_GAME, game, False), 7)
    (path,) = (config / "studies").glob("*.json")
    assert path.stem == sha256(b"hill:0:one").hexdigest()[:16]  # stored studies are found by it
    for other, lines in (game.play(5), ["567", "565"]), (replace(game, id="other"), ["56"]):
        sitting = do(Sitting(window()), (Command.OPEN_GAME, other, False))
        assert sitting.top.analysis.study.lines == lines


def test_the_study_that_was_changed_last_is_listed_first(time_machine):
    for day, moves in enumerate(["55", "33", "44", "33"], 1):
        time_machine.move_to(date(2027, 1, day))
        opening = Command.OPEN_GAME, played(moves, "two-player"), False
        do(Sitting(window()), opening, (Command.NOTE, f"Day {day}"))
    assert [study.game.position.moves for study in stored()] == ["33", "44", "55"]


def test_a_name_has_at_most_40_characters():
    board(-2, 7)
    said = run(stdin=f"name 1 {'a' * 40}\nname 1 {'b' * 41}\n").stdout
    assert stored()[0].name == "a" * 40 and said.count("40 characters") == 1
