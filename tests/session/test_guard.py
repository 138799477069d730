"""A rated game's position has no free verdict, wherever it is shown."""

from datetime import date
from functools import partial

import pytest
from support import BLUE_WINS, keep, play, played, run, settle, window

from hillfour import HILL
from hillfour.features.anywhere import Sitting
from hillfour.features.offers import Command
from hillfour.features.train.daily import DailyPuzzle
from hillfour.session.session import Stake
from hillfour.ui.pages.choose import page_of
from hillfour.ui.render.page import Marks

RATED = "5654"
ASKED = "Type yes to see them."
PICTURE = "....x....\n....xo..."  # a disc short of it


def do(sitting, *commands):
    for command in commands:
        assert sitting.do(*command), (command, sitting.remark)
        settle(sitting)
    return sitting.top


def last_words(*lines):
    """What plain mode says to `h`, after these lines."""
    return run(stdin="\n".join([*lines, "copy", "h"])).stdout.rpartition("hill:")[2]


@pytest.mark.parametrize(
    "way",
    [
        ["a", "back", "setup", *PICTURE.split(), "", "4"],
        ["a", "open 5", "6", "5", "4"],
        ["a", "open 5456"],
        ["a", "open 565"],
        ["a", "open 56", "5", "4", "5", "5", "4"],
        ["a", "open 56545"],
        ["a", "open 5654", "start"],
        ["a", "open 5654545", "start", *["next"] * 4],
        ["a", "note Hm", "leave", "new", "study 1"],
        ["new", "discard 1", "a", "open 5654"],
    ],
    ids=[
        "a set-up",
        "disc by disc",
        "mirrored",
        "before",
        "after",
        "a disc on",
        "its review",
        "a past game",
        "a study",
        "discarded",
    ],
)
def test_every_way_to_the_position_asks_first(way):
    keep(RATED)
    said = last_words(*way)
    assert ASKED in said and " wins in " not in said
    assert not window().profile.games.is_assisted(window().profile.games.resumable()[0])


def test_a_study_that_the_game_has_outgrown_asks_first():
    keep("56")
    run(stdin="a\nnote Hm\n")
    play(window(), "5455")
    assert ASKED in last_words("study 1")


@pytest.mark.parametrize(
    ("way", "verdict"),
    [
        (["open 5655"], "Column 5 wins in 35 discs."),
        (["open 56"], "Column 5 wins in 35 discs."),
        (["open 5654554"], "Column 5 loses in 10 discs."),
        (["open 5654545", "end", "back"], "Column 5 wins now."),
    ],
)
def test_other_positions_are_free(way, verdict):
    keep(RATED)
    said = last_words("a", *way)
    assert ASKED not in said and verdict in said


def test_agreeing_costs_the_game_that_waits_however_it_comes_back():
    sitting = Sitting(keep(RATED))
    do(sitting, (Command.NEW_GAME,), (Command.ANALYSE,), (Command.OPEN, RATED))
    assert do(sitting, (Command.AGREE,)).analysis.hint
    do(sitting, (Command.LEAVE,), (Command.UNDO,))
    assert sitting.top.match.position.moves == RATED and sitting.session.stake is Stake.LOSS_ONLY


def test_agreeing_costs_a_discarded_game_too():
    sitting = Sitting(keep(RATED))
    do(sitting, (Command.NEW_GAME,))
    do(sitting, (Command.DISCARD, *sitting.session.waiting()), (Command.ANALYSE,))
    do(sitting, (Command.OPEN, RATED), (Command.AGREE,))
    do(sitting, (Command.RESTORE, *sitting.session.profile.discarded()))
    assert [game.match.assisted for game in sitting.session.waiting()] == [True]


def test_verdicts_in_another_window_make_the_win_assisted():
    playing = keep(BLUE_WINS[:-1])
    other = Sitting(window("hill", "two-player"))
    do(other, (Command.ANALYSE,), (Command.OPEN, BLUE_WINS[:-1]), (Command.AGREE,))
    other.session.profile.close()
    assert play(playing, "4").tally.assisted == 1 and playing.stake is Stake.UNRATED


@pytest.mark.parametrize(("moves", "costs"), [(RATED, True), ("5655", False)])
def test_a_hint_in_another_game_at_that_position_says_what_it_costs(moves, costs):
    keep(RATED)
    said = run("--moves", moves, stdin="h\n").stdout
    assert ("a win there will not be rated" in said) == window().match.assisted == costs


def test_the_best_line_stops_where_it_would_give_the_position_away():
    line = do(Sitting(window()), (Command.ANALYSE,), (Command.BEST_LINE,)).analysis.line
    sitting = Sitting(keep(line[:6]))
    board = do(sitting, (Command.OPEN_GAME, played(line[:2], "two-player"), False))
    do(sitting, (Command.BEST_LINE,))
    assert board.analysis.line == line[:6] and board.at_stake


def test_a_moment_at_that_position_asks_first_and_the_list_hides_its_mark():
    keep("44556", opener=1)
    sitting = Sitting(keep("4455667", "two-player"))
    walk = do(sitting, (Command.REVIEW,), (Command.TURN_TO, 1))
    assert walk.match.position.moves == "44556" and walk.judged[5] is None and walk.judged[3]
    assert page_of(walk, Marks(), 80).marks == Marks()
    assert not sitting.do(Command.SHOW_ANSWER) and not sitting.do(Command.GUESS, 7)
    assert do(sitting, (Command.AGREE,), (Command.SHOW_ANSWER,)).judged[5].is_blunder
    assert not sitting.session.rated_games_put_aside()


def test_a_disc_that_is_judged_already_is_not_called_a_blunder_at_that_position():
    keep("44556", opener=1)
    sitting = Sitting(window("hill", "two-player"))
    do(sitting, (Command.OPEN_GAME, played("4455667", "two-player"), False))
    board = do(sitting, (Command.GO_TO, 5))
    assert board.analysis.move.is_blunder
    assert str(page_of(board, Marks(), 80).status).endswith("played 6")


def test_a_puzzle_is_guarded_after_a_miss_too():
    sitting = Sitting(window())
    attempt = do(
        sitting,
        (Command.PRACTISE, partial(DailyPuzzle.open, rules=HILL, day=date(2027, 1, 2))),
        (Command.DROP, 8),
    ).attempt
    assert do(sitting, (Command.ANALYSE,), (Command.OPEN, attempt.start.moves)).at_stake
