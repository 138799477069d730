"""A rated game's position has no free verdict, wherever it is shown."""

from datetime import date
from functools import partial

import pytest
from command import call
from support import BLUE_WINS, board_of, do, hint_on, is_taken, keep, play, played, tally, window

from hillfour import HILL
from hillfour.features.game.board import game_in_play
from hillfour.features.joins import begin
from hillfour.features.train.daily import DailyPuzzle
from hillfour.page.page import BLUNDER, Marks, Rated

RATED = "5654"
ASKED = "Type yes to see them."
PICTURE = "....x....\n....xo..."  # a disc short of it


def last_words(*lines):
    """What plain mode says to `h`, after these lines."""
    return call(stdin="\n".join([*lines, "copy", "h"])).stdout.rpartition("hill:")[2]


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
    call(stdin="a\nnote Hm\n")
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
    stack = begin(keep(RATED))
    do(stack, "new", "a", f"open {RATED}")
    assert hint_on(do(stack, "yes"))
    do(stack, "leave", "undo")
    assert stack.top.match.position.moves == RATED and game_in_play(stack).rated is Rated.IF_LOST


def test_agreeing_costs_a_discarded_game_too():
    stack = begin(keep(RATED))
    do(stack, "new")
    do(stack, "discard 1", "a")
    do(stack, f"open {RATED}", "yes")
    do(stack, "restore 1")
    assert [game.match.assisted for game in game_in_play(stack).others.waiting()] == [True]


def test_verdicts_in_another_window_make_the_win_assisted():
    playing = keep(BLUE_WINS[:-1])
    other = begin(window("hill", "two-player"))
    do(other, "a", f"open {BLUE_WINS}"[:-1], "yes")
    game_in_play(other).profile.close()
    assert tally(play(playing, "4")).assisted == 1 and playing.rated is Rated.IF_LOST


@pytest.mark.parametrize(("moves", "costs"), [(RATED, True), ("5655", False)])
def test_a_hint_in_another_game_at_that_position_says_what_it_costs(moves, costs):
    keep(RATED)
    said = call("--moves", moves, stdin="h\ny\n").stdout
    assert ("a win there will not be rated" in said) == window().match.assisted == costs


def test_the_best_line_stops_where_it_would_give_the_position_away():
    line = do(begin(window()), "a", "best").place.line
    stack = begin(keep(line[:6]))
    board = do(stack, board_of(played(line[:2], "two-player")))
    do(stack, "best")
    assert board.place.line == line[:6] and board.at_stake


def test_a_moment_at_that_position_asks_first_and_the_list_hides_its_mark():
    keep("44556", opener=1)
    stack = begin(keep("4455667", "two-player"))
    walk = do(stack, "review", "<down>")
    assert walk.match.position.moves == "44556" and not any(
        step.proved for step in walk.page().steps
    )
    assert walk.page().marks == Marks(walk.cursor)
    assert not is_taken(stack, "answer") and not is_taken(stack, "7")
    assert do(stack, "yes", "answer").page().steps[5].mark is BLUNDER
    assert not game_in_play(stack).others.rated()


def test_a_disc_that_is_judged_already_is_not_called_a_blunder_at_that_position():
    keep("44556", opener=1)
    stack = begin(window("hill", "two-player"))
    do(stack, board_of(played("4455667", "two-player")))
    board = do(stack, lambda stack: stack.top.go_to_disc(6))
    assert board.proofs.next_move(board.place).is_blunder
    assert str(board.page().status).endswith("played 6")


def test_a_puzzle_is_guarded_after_a_miss_too():
    stack = begin(window())
    attempt = do(
        stack,
        (partial(DailyPuzzle.open, rules=HILL, day=date(2027, 1, 2))),
        "8",
    ).exercise
    assert do(stack, "a", f"open {attempt.start.moves}").at_stake
