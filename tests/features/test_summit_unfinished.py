"""A game on the ladder waits for a player who leaves it."""

import json

import pytest
from climbing import (
    CARDS,
    COURSE,
    WINS_TOO,
    play_it_out,
    progress,
    right,
    row,
    said,
    start,
    summit,
)
from command import call
from support import board_of, do, is_taken, saved

from hillfour.core.rules import HILL

pytestmark = pytest.mark.usefixtures("clock")


def restarted(stack):
    stack.profile.close()
    return summit()


@pytest.mark.parametrize("rung", ["Beat medium", "Varied", "The exam"])
def test_it_goes_on_where_it_was_left_and_its_end_is_not_kept(rung):
    stack = summit(CARDS)
    start(stack, rung)
    right(stack), right(stack)
    moves = stack.top.match.position.moves
    stack = restarted(stack)
    assert row(stack, rung).detail == "unfinished" != row(stack, "Beat hard").detail
    assert start(stack, rung).match.position.moves == moves and "where you left" in said(stack)
    play_it_out(stack)
    assert "does not count" not in said(stack)
    stack = restarted(stack)
    assert row(stack, rung).detail != "unfinished" and not start(stack, rung).match.position.discs


def test_each_rung_keeps_its_own_game_and_a_disc_that_was_not_answered():
    stack = summit(CARDS)
    start(stack, "Beat medium")
    do(stack, "4", "leave")
    start(stack, "Beat perfect").drop(5)
    stack = restarted(stack)
    assert start(stack, "Beat perfect").match.position.moves == "55"
    assert start(do(stack, "leave").stack, "Beat medium").match.position.moves[0] == "4"


def test_leaving_does_not_wash_out_the_help():
    stack = summit(CARDS)
    game = start(stack, "Beat perfect")
    do(stack, "5")
    do(stack, board_of(game.match), "yes")
    stack = restarted(stack)
    start(stack, "Beat perfect")
    play_it_out(stack)
    assert "does not count" in said(stack) and not progress(stack).milestones


def test_it_remembers_where_the_course_was_left():
    stack = summit(CARDS)
    start(stack, "Beat perfect")
    while COURSE.card_at(position := stack.top.match.position) != WINS_TOO:
        right(stack)
    do(stack, str(COURSE.ruled_out(position)[0]))
    game = start(restarted(stack), "Beat perfect").exercise
    assert (game.left_at, game.still_won) == (position, True)


def test_n_starts_again_and_u_brings_the_game_back_except_in_the_exam():
    stack = summit(CARDS)
    start(stack, "Beat perfect")
    assert not do(stack, "5", "<n>").match.position.discs
    assert do(stack, "<u>").match.position.moves == "55" and not is_taken(stack, "<u>")
    do(stack, "<n>")
    stack = restarted(stack)
    assert row(stack, "Beat perfect").detail != "unfinished"
    start(stack, "The exam")
    do(stack, "5")
    assert not is_taken(stack, "<n>")


@pytest.mark.parametrize("edit", [{"moves": "59"}, {"moves": "4455667"}, {"rung": "easy"}])
def test_a_game_that_was_edited_into_nonsense_is_reported(config, edit):
    stack = summit(CARDS)
    start(stack, "Beat perfect")
    do(stack, "5")
    stack.profile.close()
    data = saved(config, "summit.json")
    data["games"][0] |= edit
    (config / "summit.json").write_text(json.dumps(data))
    assert "games, item 1" in call("summit").stderr
    assert summit().profile.summits[HILL].record().games["perfect"].position.moves == "55"
