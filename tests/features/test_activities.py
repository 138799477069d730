"""The stack of activities, with no screen."""

from datetime import date
from functools import partial

import pytest
from support import BLUE_WINS, CELL_ABOVE, do, hint_on, is_taken, keep, pasting, window

from hillfour import HILL
from hillfour.features.game.board import game_in_play
from hillfour.features.joins import begin
from hillfour.features.train.daily import DailyPuzzle
from hillfour.page.page import Rated

PUZZLE = partial(DailyPuzzle.open, rules=HILL, day=date(2027, 1, 2))  # 6 and 6 again solve it


def test_leaving_the_analysis_board_returns_to_the_lesson_as_it_was():
    stack = begin(window())
    learning = do(stack, "<l>")
    do(stack, "5")
    do(stack, "<enter>")
    assert do(stack, "a").match.position.moves == "56"
    assert do(stack, "leave") is learning and learning.exercise.index == 1


def test_leaving_the_practice_returns_to_the_review():
    stack = begin(keep(CELL_ABOVE, "two-player", game="classic"))
    do(stack, "a")
    review = do(stack, lambda stack: stack.top.go_to_disc(9))
    assert do(stack, "practise") is not review
    assert do(stack, "leave") is review and review.place.at == 8


def test_a_cancelled_setup_returns_to_the_variation_and_keeps_its_discs():
    stack = begin(keep("5654", "two-player"))
    do(stack, "a")
    do(stack, lambda stack: stack.top.go_to_disc(2))
    do(stack, "4")
    do(stack, "setup")
    do(stack, "9")
    assert do(stack, "leave").match.position.moves == "54"
    assert (9, 1) in do(stack, "setup").setup.discs


@pytest.mark.parametrize(
    ("wipe", "back"),
    [
        (["<g>"], "<g>"),
        (["<x>", "<x>"], "<u>"),
        ([pasting("XXX......")], "<u>"),
    ],
)
def test_no_one_command_wipes_a_setup_for_good(wipe, back):
    stack = begin(keep("5654", "two-player"))
    do(stack, "a")
    setup = do(stack, "setup").setup
    discs = setup.discs
    for command in wipe:
        do(stack, command)
    assert setup.discs != discs
    do(stack, back)
    assert (setup.rules, setup.discs) == (HILL, discs)


def test_undo_in_a_setup_takes_back_each_change_in_turn():
    stack = begin(keep("56", "two-player"))
    setup, boards = do(stack, "a", "setup").setup, []
    for change in "9", "1", "<backspace>", "<x>", "<g>", "4":
        boards.append((setup.rules, setup.discs))
        do(stack, change)
    assert boards[3] == boards[1]
    while boards:
        do(stack, "<u>")
        assert (setup.rules, setup.discs) == boards.pop()
    assert not is_taken(stack, "<u>")


def test_the_discs_that_a_setup_invents_are_not_graded_then_or_later_and_a_tried_one_is():
    def graded(board):
        return [step.proved for step in board.page().steps]

    stack = begin(window("hill", "two-player"))
    board = do(stack, "a", pasting("...ooo...\n...xxx..."), "6")
    assert graded(do(stack, "<left>", "<left>", "<end>")) == [False] * 6 and hint_on(board)
    assert graded(do(stack, "5")) == [False] * 6 + [True]
    stack.profile.close()
    assert graded(do(begin(window()), "study 1")) == [False] * 6 + [True]
    assert all(graded(do(stack, "open 445566")))


def test_only_the_top_activity_has_searches_and_commands():
    stack = begin(keep("5", "medium"))
    assert stack.jobs() and stack.game.match.resign()
    do(stack, PUZZLE)
    assert not is_taken(stack, "resign") and game_in_play(stack).match.position.moves == "5"
    do(stack, "leave")
    assert game_in_play(stack).match.position.discs == 2


def test_help_is_free_until_you_have_a_disc_in_the_game():
    stack = begin(window("hill", "easy"))
    assert hint_on(do(stack, "a"))
    do(stack, "leave")
    do(stack, "hint")
    do(stack, "5")
    assert game_in_play(stack).rated is Rated.YES


def test_an_overlay_that_is_left_on_is_not_free():
    stack = begin(window("hill", "easy"))
    do(stack, "<h>", "<h>", "5")
    assert game_in_play(stack).rated is Rated.IF_LOST and game_in_play(stack).just_assisted


def test_an_overlay_that_is_asked_for_in_words_lasts_for_one_turn():
    stack = begin(window("hill", "easy"))
    shown = [bool(do(stack, "hint").page().verdicts) for _ in range(4)]
    assert shown == [False, True, False, True]
    assert not do(stack, "5").page().verdicts and game_in_play(stack).rated is Rated.YES


@pytest.mark.parametrize("help_", [("hint", "yes"), ("undo",)])
def test_the_first_help_is_news_and_the_second_is_not(help_):
    stack = begin(keep("5654", "easy"))
    do(stack, *help_)
    assert game_in_play(stack).rated is Rated.IF_LOST and game_in_play(stack).just_assisted
    do(stack, "<enter>")
    do(stack, help_[0])
    assert not game_in_play(stack).just_assisted


@pytest.mark.parametrize("way_in", [[], ["open 4", "open 56"]])
def test_a_rated_game_has_no_verdict_until_the_player_agrees(way_in):
    stack = begin(keep("56", "easy"))
    board = do(stack, "a", *way_in)
    assert not hint_on(board) and not board.proofs.review.moves
    for command in "best", "retry", "<p>":
        assert not is_taken(stack, command) and "y agrees" in str(stack.remark)
    assert game_in_play(stack).rated is Rated.YES
    assert hint_on(do(stack, "yes"))
    assert game_in_play(stack).rated is Rated.IF_LOST


@pytest.mark.parametrize("agrees", [False, True])
def test_a_glance_at_the_analysis_board_does_not_spoil_a_puzzle(agrees):
    stack = begin(window())
    attempt = do(stack, PUZZLE).exercise
    do(stack, "a")
    if agrees:
        do(stack, "yes")
    do(stack, "leave", "6", "6")
    assert attempt.finished and attempt.is_solved != agrees


def test_the_stake_of_each_kind_of_game():
    assert keep("56", "two-player").rated is Rated.NO
    assert window("hill", "easy", "56").rated is Rated.NO
    won = keep(BLUE_WINS)
    assert won.rated is Rated.YES
    won.undo()
    assert won.rated is Rated.NO and not won.just_assisted


def test_a_deleted_variation_can_be_brought_back():
    stack = begin(keep("56", "two-player"))
    do(stack, "a")
    do(stack, "7")
    assert do(stack, "delete").place.line == "56"
    assert do(stack, "<u>").place.line == "567"


def test_a_hint_aims_at_the_column_that_its_words_advise():
    stack = begin(keep("56", "two-player"))
    hint = do(stack, "hint").game.hints.hint
    assert stack.top.cursor == hint.advised


@pytest.mark.parametrize(("column", "line"), [(6, 2), (8, 0)])
def test_a_right_disc_that_is_left_unanswered_is_kept_and_a_wrong_one_is_not(column, line):
    stack = begin(window())
    do(stack, PUZZLE)
    is_taken(stack, str(column))
    is_taken(stack, "leave")
    trace = do(stack, PUZZLE).exercise.tries
    assert len(trace.line) == line and trace.clean
