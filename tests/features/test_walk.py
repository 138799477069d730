"""Stepping through best play, after a moment's answer or a puzzle's try."""

import re
from datetime import date
from functools import partial

from command import call
from hypothesis import given, settings
from hypothesis import strategies as st
from naive import Board, boards, wander, winning_cells_of
from support import do, is_taken, keep, played, settle, window

from hillfour import HILL
from hillfour.core.progress import OwnPuzzle
from hillfour.features.joins import begin
from hillfour.features.train.daily import DailyPuzzle
from hillfour.features.train.own import OwnMoment
from hillfour.page.coaching.best_play import last_disc
from hillfour.page.page import BLUNDER

LOST = "4455667"  # The 6 on disc 6 lost at once, and 7 lasts longest
PUZZLE = partial(DailyPuzzle.open, rules=HILL, day=date(2027, 1, 2))  # 6 and 6 again solve it


def shown(stack, *commands):
    """The moves on the board, and all that is said."""
    page = do(stack, *commands).page()
    said = [page.heading, *page.place, page.status, *page.coach]
    return page.match.position.moves, " ".join(map(str, said))


def last_moment(*commands):
    stack = begin(keep(LOST, "easy", opener=1))
    do(stack, "review", "<down>", *commands)
    return stack


def test_right_goes_through_the_better_line_then_the_punishment_and_then_on_with_the_game():
    stack = last_moment("<h>")
    seen = [shown(stack, "<right>") for _ in range(25)]
    better = [moves for moves, _ in seen[:22]]
    assert better == [better[-1][:discs] for discs in range(6, 28)] and better[0] == "445567"
    assert played(better[-1]).result == "win"
    assert "If you play column 7, best play ends with Easy's four on disc 27." in seen[0][1]
    assert [moves for moves, _ in seen[22:]] == ["445566", LOST, "445566"]
    assert "you play 6" in seen[22][1] and "Now Easy can make four." in seen[22][1]
    assert "Easy makes four." in seen[23][1] and "best play" not in seen[24][1]
    assert not stack.profile.studies.newest_first()


def test_the_walk_follows_the_players_own_answer_and_tab_and_escape_move_about_it():
    stack = last_moment("5")
    assert shown(stack, "<right>")[0] == "445565" and not is_taken(stack, "5")
    assert [shown(stack, "<tab>")[0] for _ in range(2)] == ["445566", "445565"]
    steps = do(stack, "<tab>").page().steps
    assert [(step.column, step.mark) for step in steps[5:]] == [(6, BLUNDER), (7, None)]
    moves, said = shown(stack, "<right>", "<escape>")
    assert moves == "44556" and "Yes: column 5" in said
    assert shown(stack, "<right>", "<left>", "<left>")[0] == "4455"


def test_best_play_that_draws_is_stepped_through_to_the_full_board():
    stack = begin(keep("5555544443233211122", "two-player"))
    assert (
        "If Amber plays column 5, best play draws." in shown(stack, "review", "<h>", "<right>")[1]
    )
    assert "It is a draw." in shown(stack, *["<right>"] * 33)[1]


@settings(max_examples=6)
@given(st.randoms(use_true_random=True))
def test_every_step_from_every_moment_can_be_shown(rng):
    stack = begin(keep(wander("hill", rng, 43, finish=True).moves, "two-player"))
    for _ in do(stack, "review").proofs.review.moments:
        walk = do(stack, "<h>").tour.question.walk
        steps = [position.moves for line in walk.lines for position in line.positions[1:]]
        assert [shown(stack, "<right>")[0] for _ in steps] == steps
        do(stack, "<escape>")
        is_taken(stack, "<down>")
        settle(stack)


def test_steps_that_come_before_the_lines_are_found_are_kept():
    stack = last_moment()
    assert all(is_taken(stack, key) for key in ["<h>", "<right>", "<right>", "<right>", "<left>"])
    settle(stack)
    assert len(shown(stack)[0]) == 7 and "best play after 7" in shown(stack)[1]


def test_one_key_plays_a_moment_out_against_perfect():
    stack = last_moment("<h>", "<right>")
    match = do(stack, "<p>").match
    assert (match.opponent, match.position.moves, match.practice) == ("perfect", "44556", True)
    assert not match.computer_to_play and len(stack.activities) == 1


def test_the_walk_stops_where_a_rated_game_waits():
    stack = last_moment("<h>")
    line = stack.top.tour.question.walk.lines[0].end.moves
    keep(line[:11], "hard", opener=1).new_game()
    stack = last_moment("<h>")
    assert stack.top.tour.question.walk.lines[0].end.moves == line[:11]


def test_a_solved_puzzle_is_told_disc_by_disc_from_its_start():
    stack = begin(window())
    start, _ = shown(stack, PUZZLE)
    end, _ = shown(stack, "6", "6")
    seen = [shown(stack, "<right>") for _ in range(4)]
    assert [moves for moves, _ in seen] == [end[:-2], end[:-1], end, end]
    assert all(re.search(r"plays? \d \w.*\.$", said) for _, said in seen)
    assert shown(stack, *["<left>"] * 4)[0] == start


def test_a_wrong_try_in_your_own_puzzle_is_stepped_through_to_its_four():
    stack = begin(window())
    OwnMoment.open(stack, OwnPuzzle("hill", "55", 4, (5,), None, date.today()))
    assert len(shown(stack, "6")[0]) == 4
    moves, said = shown(stack, *["<right>"] * 43)
    assert played(moves).result == "loss" and "Amber makes four." in said
    assert shown(stack, "<enter>")[0] == "55"


def test_an_own_puzzle_shows_both_its_lines():
    stack = begin(window())
    OwnMoment.open(stack, OwnPuzzle("hill", "44556", 6, (5, 7), None, date.today()))
    assert shown(stack, "7", *["<right>"] * 43)[0] == LOST


def test_plain_mode_reads_out_what_the_screen_would_step_through():
    said = call("--two-player", stdin="\n".join([*LOST, "v", "next", "h"])).stdout
    assert (
        "If Amber plays column 6, best play ends with Blue's four on disc 7. It goes 6, 7." in said
    )
    assert "column 7, best play ends with Blue's four on disc 27. It starts 7, " in said
    said = call("puzzle", "--date", "2027-01-02", stdin="6\n6").stdout
    assert re.search(r"You play 6\. .*\nAmber plays \d\. .*\nYou play 6\. You make four\.", said)


@given(boards(fewest=6, finish=True))
def test_what_is_said_of_a_disc_is_true(game):
    def lets_them_win(board):
        return not board.won() and any(board.after(reply).won() for reply in board.legal())

    for discs in range(1, len(game.moves) + 1):
        before, after = (Board(game.game, game.moves[:end]) for end in (discs - 1, discs))
        match, column, side = (
            played(after.moves, game=game.game),
            int(after.moves[-1]),
            1 - discs % 2,
        )
        said = str(last_disc(match.position, match))
        safe = [c for c in before.legal() if not lets_them_win(before.after(c))]
        made = winning_cells_of(after, side) - winning_cells_of(before, side)
        assert bool(re.search(r"(You make|makes) four\.", said)) == bool(after.won())
        if not match.result and safe:
            assert ("only legal" in said) == (len(before.legal()) == 1)
            is_forced = safe == [column] != before.legal()
            assert bool(re.search("ha(s|ve) to block|Any other column", said)) == is_forced
            assert ("can make four" in said) == (column not in safe)
            named = re.search(r"It gives \w+ (?:a threat|threats) in (.*)\.", said)
            columns = {int(digit) for digit in re.findall(r"\d", named[1])} if named else set()
            assert columns == ({cell[0] for cell in made} if column in safe else set())
        if "block" in said and safe:
            cell = column, after.moves.count(str(column))
            assert cell in winning_cells_of(before, 1 - side)
