"""The stack of activities, with no screen."""

from datetime import date
from functools import partial

import pytest
from support import BLUE_WINS, CELL_ABOVE, keep, settle, window

from hillfour import HILL
from hillfour.features.anywhere import Sitting
from hillfour.features.offers import Command, Remark
from hillfour.features.train.daily import DailyPuzzle
from hillfour.session.session import Stake

PUZZLE = partial(DailyPuzzle.open, rules=HILL, day=date(2027, 1, 2))  # 6 and 6 again solve it


def do(sitting, command, *arguments):
    assert sitting.do(command, *arguments), sitting.remark
    settle(sitting)
    return sitting.top


def test_leaving_the_analysis_board_returns_to_the_lesson_as_it_was():
    sitting = Sitting(window())
    learning = do(sitting, Command.FIRST_LESSON)
    do(sitting, Command.DROP, 5)
    do(sitting, Command.NEXT_TASK)
    assert do(sitting, Command.ANALYSE).match.position.moves == "56"
    assert do(sitting, Command.LEAVE) is learning and learning.index == 1


def test_leaving_the_practice_returns_to_the_review():
    sitting = Sitting(keep(CELL_ABOVE, "two-player", game="classic"))
    do(sitting, Command.ANALYSE)
    review = do(sitting, Command.GO_TO, 20)
    assert do(sitting, Command.PRACTISE_THE_IDEA) is not review
    assert do(sitting, Command.LEAVE) is review and review.analysis.at == 20


def test_a_cancelled_setup_returns_to_the_variation_and_keeps_its_discs():
    sitting = Sitting(keep("5654", "two-player"))
    do(sitting, Command.ANALYSE)
    do(sitting, Command.GO_TO, 1)
    do(sitting, Command.TRY, 4)
    do(sitting, Command.SET_UP)
    do(sitting, Command.PLACE, 9)
    assert do(sitting, Command.LEAVE).match.position.moves == "54"
    assert (9, 1) in do(sitting, Command.SET_UP).setup.discs


@pytest.mark.parametrize(
    ("wipe", "back"),
    [
        ([(Command.OTHER_GAME,)], Command.OTHER_GAME),
        ([(Command.CLEAR,), (Command.CLEAR,)], Command.BRING_BACK),
        ([(Command.PASTE, "XXX......")], Command.BRING_BACK),
    ],
)
def test_no_one_command_wipes_a_setup_for_good(wipe, back):
    sitting = Sitting(keep("5654", "two-player"))
    do(sitting, Command.ANALYSE)
    setup = do(sitting, Command.SET_UP).setup
    discs = setup.discs
    for command in wipe:
        do(sitting, *command)
    assert setup.discs != discs
    do(sitting, back)
    assert (setup.rules, setup.discs) == (HILL, discs)


def test_only_the_top_activity_has_searches_and_commands():
    sitting = Sitting(keep("5", "medium"))
    assert sitting.jobs() and sitting.takes(Command.RESIGN)
    do(sitting, Command.PRACTISE, PUZZLE)
    assert not sitting.do(Command.RESIGN) and sitting.session.match.position.moves == "5"
    do(sitting, Command.LEAVE)
    assert sitting.session.match.position.discs == 2


def test_help_is_free_until_you_have_a_disc_in_the_game():
    sitting = Sitting(window("hill", "easy"))
    assert do(sitting, Command.ANALYSE).analysis.hint
    do(sitting, Command.LEAVE)
    do(sitting, Command.HINT)
    do(sitting, Command.DROP, 5)
    assert sitting.session.stake is Stake.RATED


def test_an_overlay_that_is_left_on_is_not_free():
    sitting = Sitting(window("hill", "easy"))
    do(sitting, Command.HINT)
    do(sitting, Command.HINT)
    do(sitting, Command.DROP, 5)
    assert sitting.session.stake is Stake.LOSS_ONLY and sitting.session.just_assisted


@pytest.mark.parametrize("help_", [Command.HINT, Command.UNDO])
def test_the_first_help_is_news_and_the_second_is_not(help_):
    sitting = Sitting(keep("5654", "easy"))
    do(sitting, help_)
    assert sitting.session.stake is Stake.LOSS_ONLY and sitting.session.just_assisted
    do(sitting, Command.DROP)
    do(sitting, help_)
    assert not sitting.session.just_assisted


@pytest.mark.parametrize("way_in", [[], [(Command.OPEN, "4"), (Command.OPEN, "56")]])
def test_a_rated_game_has_no_verdict_until_the_player_agrees(way_in):
    sitting = Sitting(keep("56", "easy"))
    for command in [(Command.ANALYSE,), *way_in]:
        board = do(sitting, *command)
    assert not board.analysis.hint and not board.analysis.review.moves
    for command in Command.BEST_LINE, Command.RETRY, Command.PLAY_ON:
        assert not sitting.do(command) and sitting.remark is Remark.NOT_AGREED
    assert sitting.session.stake is Stake.RATED
    assert do(sitting, Command.AGREE).analysis.hint
    assert sitting.session.stake is Stake.LOSS_ONLY


@pytest.mark.parametrize("agrees", [False, True])
def test_a_glance_at_the_analysis_board_does_not_spoil_a_puzzle(agrees):
    sitting = Sitting(window())
    attempt = do(sitting, Command.PRACTISE, PUZZLE).attempt
    do(sitting, Command.ANALYSE)
    if agrees:
        do(sitting, Command.AGREE)
    for command in (Command.LEAVE,), (Command.DROP, 6), (Command.DROP, 6):
        do(sitting, *command)
    assert attempt.finished and attempt.is_solved != agrees


def test_the_stake_of_each_kind_of_game():
    assert keep("56", "two-player").stake is Stake.UNRATED
    assert window("hill", "easy", "56").stake is Stake.UNRATED
    won = keep(BLUE_WINS)
    assert won.stake is Stake.RATED
    won.undo()
    assert won.stake is Stake.UNRATED and not won.just_assisted


def test_a_deleted_variation_can_be_brought_back():
    sitting = Sitting(keep("56", "two-player"))
    do(sitting, Command.ANALYSE)
    do(sitting, Command.TRY, 7)
    assert do(sitting, Command.DELETE_LINE).analysis.line == "56"
    assert do(sitting, Command.BRING_BACK).analysis.line == "567"


def test_a_hint_aims_at_the_column_that_its_words_advise():
    sitting = Sitting(keep("56", "two-player"))
    hint = do(sitting, Command.HINT).session.hints.hint
    assert sitting.top.cursor == hint.advised


@pytest.mark.parametrize(("column", "line"), [(6, 2), (8, 0)])
def test_a_right_disc_that_is_left_unanswered_is_kept_and_a_wrong_one_is_not(column, line):
    sitting = Sitting(window())
    do(sitting, Command.PRACTISE, PUZZLE)
    sitting.do(Command.DROP, column)
    sitting.do(Command.LEAVE)
    trace = do(sitting, Command.PRACTISE, PUZZLE).attempt.tries
    assert len(trace.line) == line and trace.clean
