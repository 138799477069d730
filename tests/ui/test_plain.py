"""Plain mode reads each page aloud, and then says only what has changed."""

import pytest
from command import call
from support import BLUE_WINS


def heard(*lines, flags=("--two-player",)):
    return call(*flags, stdin="\n".join(lines) + "\n").stdout


@pytest.mark.parametrize(
    ("way", "paragraph"),
    [
        (["lesson 7"], "An open line could still become a four."),
        (["lesson 7"], "Open lines: four in column 4"),
        (["5", "5", "h"], "Open lines: six in column 4"),
        (["puzzle 3", "h"], "Ask again for the column."),
        ([*"4455667", "v"], "Find a better column."),
        (["summit", "2", "leave", "5", "5"], "Column 6 takes a cell that Amber needs."),
    ],
)
def test_enter_repeats_no_paragraph_and_b_reads_it_again(way, paragraph):
    before, after = heard(*way, "", "", "nonsense", "b").split("'nonsense' is not a column")
    assert (before.count(paragraph), after.count(paragraph)) == (1, 1)


def test_the_cue_follows_every_line():
    assert heard("5", "", "9").count("Amber to play: column 4, 5 or 6\n") == 3


def test_the_same_miss_is_answered_each_time():
    assert heard("lesson 7", "4", "4").count("That loses in the end.") == 2


def test_undo_redo_and_a_disc_that_is_played_again_are_told_apart():
    said = heard("5", "u", "r", "u", "5", "resign", "u").splitlines()
    assert [line for line in said if line.startswith(("Undone", "Redone", "Blue plays"))] == [
        "Blue plays column 5, row 1",
        "Undone. Moves so far: none",
        "Redone. Moves so far: 5",
        "Undone. Moves so far: none",
        "Blue plays column 5, row 1",
        "Undone. Moves so far: 5",
    ]


def test_a_key_is_named_by_its_word_and_one_with_no_word_is_not_named():
    typed = "5 resign v end leave a start 9 delete"
    said = heard(*typed.split(), flags=("--level", "easy"))
    assert "Variation deleted: undo brings it back" in said and "Type v to review it" in said
    assert "Press" not in said.replace("Press Enter to see why", "") and said.count("to 700") == 1


def test_the_menu_is_the_full_screens():
    said = heard("5", "m", "9", "y", "m", "7", "10", "6")
    assert "\n6. Your games\n" in said and "Blue wins: Amber resigned" in said
    assert "Too few games" in said and said.count("plays column") == 1


def test_a_list_that_is_returned_to_says_only_the_rows_that_have_changed():
    said = heard("train", "4", "3", "7", "3", "leave", flags=("--game", "classic"))
    assert said.count("Two threats\n") == said.count("Two threats (done)") == 1
    assert said.count("The cell above") == 1


def test_a_shortcut_takes_one_number_and_no_more():
    said = heard("5", "n", "4", "n", "discard 1 2")
    assert "There is no unfinished game '1 2'." in said and "Discarded" not in said


def test_an_ending_is_told_once():
    said = heard(*BLUE_WINS, "c", "games")
    assert said.count("Four in a row") == said.count("Score: Blue 1") == 1


def test_the_first_lesson_asks_for_no_click():
    said = heard("lesson 1")
    assert "Type a column's number." in said and "click" not in said
