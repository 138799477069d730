"""What there is around a game by message: a column alone, the next game, and the ways in."""

import re

import pytest
from command import call
from support import do, is_taken, pasting, window

from hillfour.core.rules import HILL
from hillfour.features.game.board import game_in_play
from hillfour.features.joins import begin
from hillfour.features.summit.ladder import MilestoneBoard
from hillfour.features.summit.milestones import Exam
from hillfour.features.your_games.your_games import YourGames
from hillfour.ui.render.banner import banner


def answering(*tags):
    """Each of these friends has opened in column 5. The last one's game is on show."""
    stack = begin(window())
    for tag in tags:
        do(stack, pasting(f"hill:5/{tag}"), "yes")
    return stack


@pytest.mark.parametrize("column", ["7", "<7>", pasting(" 7\n")])
def test_while_you_wait_a_digit_asks_whether_it_is_your_friends_disc(column):
    stack = answering("kemuto")
    do(stack, "6", column)
    assert str(stack.remark) == "Did your friend play 7? y/n"
    assert do(stack, "no").match.shared == "hill:56/kemuto"
    assert "Send hill:56/kemuto " in str(stack.top.page().note)
    assert do(stack, column, "yes").match.shared == "hill:567/kemuto"


def test_while_you_wait_neither_enter_nor_a_column_out_of_reach_asks_anything():
    stack = do(answering("kemuto"), "6").stack
    assert not is_taken(stack, "<enter>") and "your friend's turn" in str(stack.remark)
    assert not is_taken(stack, "1") and "out of reach" in str(stack.remark)
    assert not stack.pending_question and not stack.jobs() and stack.top.cursor is None


def test_one_key_goes_round_the_games_in_which_it_is_your_turn():
    stack = answering("kemuto", "basilo", "dorifa")
    assert [do(stack, "<g>").match.tag for _ in range(3)] == ["kemuto", "basilo", "dorifa"]
    for next_game, is_waiting in ("kemuto", True), ("basilo", True), ("basilo", False):
        do(stack, "6")
        assert ("Another friend is waiting" in str(stack.remark)) == is_waiting
        assert is_taken(stack, "next") == is_waiting and stack.top.match.tag == next_game
    assert "No other friend" in str(stack.remark)


def test_the_banner_and_the_list_tell_games_apart_by_their_tags():
    stack = answering("kemuto", "basilo")
    assert banner(stack.top.page(), 80)[-1].text == " · basilo"
    (row,) = YourGames(stack).rows()
    assert "kemuto" in row.label and "kemuto" in row.short_label


@pytest.mark.parametrize("elsewhere", ["train", "summit", "<l>", "puzzle 1", "analysis"])
def test_a_friends_line_reaches_its_game_from_a_list_or_another_board(elsewhere):
    stack = do(answering("kemuto"), "6", "play easy", elsewhere).stack
    assert stack.top is not stack.game
    do(stack, pasting("Sam: hill:565/kemuto"))
    assert stack.top is stack.game and stack.top.match.shared == "hill:565/kemuto"


def test_a_line_with_nothing_new_leaves_a_lesson_open_and_opens_on_the_analysis_board():
    stack = do(answering("kemuto"), "6").stack
    lesson = do(stack, "<l>")
    assert do(stack, pasting("hill:5/kemuto")) is lesson and "old line" in str(stack.remark)
    assert not is_taken(stack, pasting("56")) and stack.top is lesson
    assert do(stack, "analysis", pasting("hill:5/kemuto")).match.shared == "hill:5"
    assert do(stack, "open hill:565/kemuto").match.shared == "hill:565"
    assert game_in_play(stack).match.shared == "hill:56/kemuto"


def test_a_line_does_not_end_the_exam():
    stack = answering()

    def sit_it(stack):
        stack.open(MilestoneBoard(stack, HILL, "exam"))

    moves = do(stack, sit_it, "5").match.position.moves
    assert do(stack, pasting("hill:5/kemuto")) is stack.game
    exam = do(stack, sit_it)
    assert isinstance(exam.exercise, Exam) and exam.match.position.moves == moves


def test_plain_mode_takes_a_line_in_a_list_too():
    said = call(stdin="train\nSam: hill:5/kemuto\ny\n6\n").stdout
    assert "\nhill:56/kemuto\n" in said


def test_a_line_on_the_command_line_is_taken_as_a_paste():
    assert "\nhill:56/kemuto\n" in call("--seed", "1", "hill:5/kemuto", stdin="y\n6\n").stdout
    assert "Your friend played 5" in call("Sam: hill:565/kemuto", "--plain").stdout
    assert "Your friend has resigned" in call("hill:565", "blue", "resigned/kemuto").stdout
    assert "cannot go in column 9" in call("hill:59").stdout
    assert "Moves so far: 4" in call("--moves", "hill:4", "--two-player").stdout
    for usage in ["hill56"], ["--friend", "--moves", "5"], ["--friend", "--two-player"]:
        assert call(*usage).returncode == 2


def test_what_is_copied_is_a_picture_and_then_the_line():
    stack, copied = answering("kemuto"), []
    stack.clipboard = lambda text, report: copied.append(text)
    do(stack, "6", "undo", "redo", "resign")
    assert copied[0] == copied[1]
    assert copied[0].splitlines() == [
        "⬛⬛⬛⬛⚪⬛⬛⬛⬛",
        "⬛⬛⬛⚪⚪⚪⬛⬛⬛",
        "⬛⬛⚪⚪⚪⚪⚪⬛⬛",
        "⬛⚪⚪⚪⚪⚪⚪⚪⬛",
        "⚪⚪⚪⚪⚪⚪⚪⚪⚪",
        "⚪⚪⚪⚪⚪⚪⚪⚪⚪",
        "⚪⚪⚪⚪🔵🟧⚪⚪⚪",
        "➖➖➖➖5️⃣6️⃣7️⃣➖➖",
        "hill:56/kemuto",
    ]
    assert copied[2].endswith("🔵🟧⚪⚪⚪\nhill:56 amber resigned/kemuto")


def test_a_late_word_from_the_clipboard_does_not_hide_a_question():
    stack, reports = answering("kemuto"), []
    stack.clipboard = lambda text, report: reports.append(report)
    do(stack, "6", "7")
    reports[0](True)
    assert do(stack, "yes").match.shared == "hill:567/kemuto"


def test_a_friend_who_is_to_open_can_be_invited():
    invitation = call("--friend", "--opener", "amber", stdin="c\nplay easy\n").stdout
    (tag,) = re.findall(r"(?m)^hill:amber:-/(.*)", invitation)
    assert "Your friend played 4" in call(f"hill:amber:4/{tag}").stdout
