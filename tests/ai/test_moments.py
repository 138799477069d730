"""The review's moments and its summary."""

import json
import re
from dataclasses import replace
from itertools import pairwise

import pytest
from command import call
from hypothesis import example, given, settings
from naive import Board, boards
from support import at, played

from hillfour import analyze, best_move
from hillfour.ai.coach.faults import faults, go_over
from hillfour.ai.coach.ideas import Idea
from hillfour.ai.coach.review import Review
from hillfour.ai.coach.topics import Basics
from hillfour.ai.solver.oracle import consult
from hillfour.page.coaching.review import fault
from hillfour.page.coaching.summary import in_the_story, report, summary
from hillfour.page.coaching.winning_disc import what_won_it


def review_of(match):
    with consult(match.rules) as oracle:
        return Review(match, {move.disc: move for move in go_over(match.position, oracle)})


def said(review):
    return " ".join(map(str, summary(review)))


def test_the_summary_names_the_disc_that_changed_the_result():
    review = review_of(played("555556676666554344444332", "medium"))
    assert "You turned a win into a loss on disc 17." in said(review)
    assert "On disc 23, you opened the cell above" in said(review) and 23 in [
        move.disc for move in review.moments
    ]


@pytest.mark.slow
def test_a_resigned_game_names_its_last_mistake():
    match = played("5652636655352", "two-player", game="classic").resign()
    assert "Yellow resigned a lost game. Yellow turned a win into a loss on disc 6." in said(
        review_of(match)
    )


def test_a_win_that_has_just_been_spelled_out_is_not_called_too_deep():
    review = review_of(played("11123333", "two-player"))
    allowed, missed = review.moves[7], review.moves[8]
    assert missed.line.moves == allowed.line.moves[1:]
    assert "missed a win" in str(fault(missed, review.game))
    assert "too deep" not in str(fault(missed, review.game))


@pytest.mark.slow
def test_a_loser_who_made_no_mistake_is_told_so():
    position = at("")
    while not position.outcome:
        position = position.play(best_move(position, "perfect"))
    review = review_of(played(position.moves, "perfect", opener=1))
    assert not review.moments and review.to_practise is None
    assert "the opener can force a win, and Perfect never let it go." in said(review)


@pytest.mark.parametrize(
    ("moves", "decider", "moments", "topic"),
    [
        # Counting would have found the deciding disc, and no tactic was missed.
        ("567", 3, [3], Basics.OPEN_LINES),
        # So it would here, but a loss within 4 discs was missed too.
        ("98998887666765667", 12, [12, 14], Idea.TWO_THREATS),
        # Counting would not have: early for the opener, early for the other, and late.
        ("54444", 5, [5], Basics.OPENING),
        ("4455", 4, [4], Basics.AHEAD),
        ("323344566566", 12, [10, 12], Basics.AHEAD),
        # It is a moment, though only a later disc has a reason to show.
        ("55554344432123323211", 7, [7, 17], Idea.STEERING),
        # The deciding disc missed a tactic.
        ("11123333", 8, [8], Idea.STEERING),
    ],
)
def test_the_deciding_disc_is_a_moment_and_the_topic_is_what_was_missed(
    moves, decider, moments, topic
):
    match = played(moves, "two-player")
    review = review_of(replace(match, resigned=None if match.result else (decider - 1) % 2))
    assert review.decider.disc == decider and [move.disc for move in review.moments] == moments
    assert review.to_practise is topic
    assert [move.disc for move in review.faults if review.decided_by(move)] == [decider]


def test_the_winner_is_shown_the_deciding_disc_and_is_set_only_their_own():
    review = review_of(played("4455667", "easy"))
    assert [move.disc for move in review.moments] == [3] and review.to_practise is None
    assert [move.disc for move in review.shown] == [4, 5]


def test_nothing_decided_a_game_that_is_unfinished_or_was_resigned_when_won():
    for match in played("554", "easy"), replace(played("554", "easy"), resigned=1):
        review = review_of(match)
        assert review.faults and not any(map(review.decided_by, review.faults))


def test_a_game_that_was_played_on_from_a_lost_position_asks_nothing_about_its_past():
    match = replace(played("4455667", "easy", opener=1), start=5, practice=True)
    assert [move.disc for move in review_of(match).moments] == [6]


def test_a_winner_is_told_the_chance_the_disc_that_took_it_and_the_wins_that_slipped():
    assert said(review_of(played("4455667", "easy"))) == (
        "Here is how you won it. Easy gave you a chance on disc 4, and you took it on disc 5."
        " ★ Your disc in column 6 made the winning three. You let a win slip on disc 3."
    )


@pytest.mark.parametrize(
    ("moves", "sentence"),
    [
        ("4455667", "Your disc 5, in column 6, made the winning three."),
        ("332343321", "Your disc 7, in column 3, set up two threats at once."),
        ("33432332", ""),
        # Its last disc but one passed up a four, and set nothing up.
        ("classic:445561117", "Your disc 5, in column 6, made the winning three."),
        ("classic:4455637", "Your disc 5, in column 6, set up two threats at once."),
        (
            "554543333455543222",
            "Easy's disc 16, in column 2, set up one threat on top of another.",
        ),
    ],
)
def test_the_disc_that_made_the_win(moves, sentence):
    game, _, moves = moves.rpartition(":")
    assert what_won_it(played(moves, game=game or "hill")).aloud == sentence


@pytest.mark.slow
@settings(max_examples=12)
@given(boards(["hill"], fewest=8, finish=True))
def test_every_moment_has_better_columns_and_short_sentences(board):
    review = review_of(played(board.moves, "easy", opener=len(board.moves) % 2))
    if review.game.winner and (lost_by := review.mistakes(review.game.winner.other)):
        assert lost_by[-1] in review.moments + review.shown
    optional = [m for m in review.moments if not m.is_an_oversight and m != review.decider]
    assert len(review.moments) <= 3 or not optional
    for move in review.moments:
        verdicts = analyze(move.before)
        best = max(verdict.result for verdict in verdicts.values())
        assert move.better
        assert move.before.turn is review.player and (move == review.decider or move.can_be_seen)
        for column in move.better:
            assert verdicts[column].result == best
            assert verdicts[column].score > verdicts[move.played].score
    text = " ".join(map(str, report(review)))
    assert max(len(sentence.split()) for sentence in re.split(r"[.?!] ", text)) <= 25
    assert not re.search(r"\brow \d|best line|\d moves", text)


def test_a_missed_three_is_a_blunder_and_a_moment_though_the_game_was_lost_anyway():
    found = json.loads(call("review", "--json", "hill:5454445567667667778889").stdout)
    assert 21 in [blunder["disc"] for blunder in found["blunders"]]
    assert 21 not in [mistake["disc"] for mistake in found["mistakes"]]
    [moment] = [moment for moment in found["moments"] if moment["disc"] == 21]
    assert (moment["better"], moment["why"]) == ([9], "blunder")


def oversights(game):
    """The discs that passed up a four, or needlessly allowed one."""
    discs = []
    for before, after in pairwise(game.history()):
        fours = [c for c in before.legal_columns if before.play(c).outcome]
        fours = [c for c in fours if before.play(c).outcome.winner]
        safe = [c for c in before.legal_columns if not before.play(c).winning_columns()]
        if after.last_column not in (fours or safe or before.legal_columns):
            discs.append(after.discs)
    return discs


@pytest.mark.slow
@settings(max_examples=25)
@given(boards(["hill"], fewest=8, finish=True))
@example(Board("hill", "44556654"))  # Blue passes up a four, and still wins
def test_every_four_that_is_passed_up_or_let_in_is_a_blunder_and_a_moment(board):
    both = review_of(played(board.moves, "two-player"))
    discs = oversights(both.game.position)
    assert all(both.moves[disc].is_blunder for disc in discs)
    assert set(discs) <= {move.disc for move in both.moments}
    own = review_of(played(board.moves, "easy"))
    assert {disc for disc in discs if disc % 2} <= {move.disc for move in own.moments}
    with consult(own.game.rules) as oracle:
        quick = faults(own.game.position, own.player, oracle)
    assert {disc for disc in discs if disc % 2} <= {move.disc for move in quick}


def test_in_a_draw_the_disc_that_saved_you_is_not_called_your_chance():
    review = review_of(played("7787789889934343322322111667666655444455555", "easy", opener=1))
    [move] = review.shown
    assert str(in_the_story(review, move)[0]) == "This let you off."
