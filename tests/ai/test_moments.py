"""The review's moments and its summary."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from naive import boards
from support import at, played

from hillfour import Verdict, analyze, best_move
from hillfour.ai.coach.faults import Move, go_over
from hillfour.ai.coach.ideas import Idea
from hillfour.ai.coach.review import Review
from hillfour.ai.coach.topics import Basics
from hillfour.ai.solver.oracle import consult
from hillfour.ui.words.coaching.review import fault
from hillfour.ui.words.coaching.summary import report, summary


def review_of(match):
    with consult(match.rules) as oracle:
        return Review(match, {move.disc: move for move in go_over(match.position, oracle)})


def said(review):
    return " ".join(map(str, summary(review)))


def test_the_summary_names_the_disc_that_changed_the_result():
    review = review_of(played("555556676666554344444332", "medium"))
    assert "Amber won. You turned a win into a loss on disc 17." in said(review)
    assert "23" not in said(review) and 23 in [move.disc for move in review.moments]


@pytest.mark.slow
def test_a_resigned_game_was_lost_since_its_last_mistake():
    match = played("5652636655352", "two-player", game="classic").resign()
    assert "Yellow resigned a lost game. It had been lost since disc 6." in said(review_of(match))


def test_a_win_that_has_just_been_spelled_out_is_not_called_too_deep():
    review = review_of(played("11123333", "two-player"))
    allowed, missed = review.moves[7], review.moves[8]
    assert missed.line.moves == allowed.line.moves[1:]
    assert "misses a win" in str(fault(missed, review.game))
    assert "too deep" not in str(fault(missed, review.game))


@pytest.mark.slow
def test_a_loser_who_made_no_mistake_is_told_so():
    position = at("")
    while not position.outcome:
        position = position.play(best_move(position, "perfect"))
    review = review_of(played(position.moves, "perfect", opener=1))
    assert not review.moments and review.to_practise is Basics.OPENING
    assert "You made no mistake, but played second against perfect play." in said(review)


def test_a_rule_of_thumb_is_not_advised_where_none_would_have_helped():
    review = review_of(played("7677676676655544345544455111223322", "medium"))
    assert [move.why for move in review.moments] == ["deep"]
    assert "To practise: looking ahead." in said(review)


def test_the_summary_says_when_the_deciding_disc_has_no_reason_to_show():
    deep = review_of(played("7677676676655544345544455111223322", "medium"))
    assert f"on disc {deep.moments[0].disc}. That was hard to see." in said(deep)
    assert "hard to see" not in said(review_of(played("555556676666554344444332", "medium")))


def test_the_thing_to_practise_is_the_idea_that_the_moment_showed():
    review = review_of(played("11123333", "two-player"))
    [moment] = review.moments
    assert moment.plan and moment.idea is Idea.STEERING
    assert review.to_practise is Idea.STEERING


def test_a_winner_is_told_their_best_disc():
    review = review_of(played("332343321", "easy"))
    disc, column = map(int, re.search(r"best was disc (\d+): column (\d)", said(review)).groups())
    verdicts = analyze(review.game.position.history()[disc - 1])
    assert disc % 2 == 1 and review.game.position.moves[disc - 1] == str(column)
    assert [c for c, verdict in verdicts.items() if verdict.result > 0] == [column]
    assert "best was" not in said(review_of(played("332343321", "easy", opener=1)))


def test_a_mistake_with_no_reason_is_a_moment_only_when_there_is_no_other():
    def with_faults(*kinds):
        """Blue's discs 1, 3, 5 and so on, in a game that Blue resigned."""
        got = {"blunder": Verdict(-9, 2), "deep": Verdict(-1, 15), "rule": Verdict(-1, 15)}
        game, moves = replace(played("5" * 7 + "4" * 4), resigned=0), {}
        for before, kind in zip(game.position.history()[::2], kinds, strict=False):
            move = Move(before, 5, {4: Verdict(0, 0), 5: got[kind]})
            vars(move)["plan"] = "some rule" if kind == "rule" else None
            moves[move.disc] = move
        return [move.disc for move in Review(game, moves).moments]

    assert with_faults("deep", "deep") == [3]
    assert with_faults("rule", "deep") == [1]
    assert with_faults("blunder", "blunder", "rule", "deep", "rule") == [1, 3, 9]


@pytest.mark.slow
@settings(max_examples=12)
@given(boards(["hill"], fewest=8, finish=True))
def test_every_moment_has_better_columns_and_short_sentences(board):
    review = review_of(played(board.moves, "easy", opener=len(board.moves) % 2))
    assert bool(review.moments) == any(m.before.turn is review.player for m in review.faults)
    for move in review.moments:
        verdicts = analyze(move.before)
        best = max(verdict.result for verdict in verdicts.values())
        assert move.before.turn is review.player and move.better
        for column in move.better:
            assert verdicts[column].result == best
            assert verdicts[column].score > verdicts[move.played].score
    text = " ".join(map(str, report(review)))
    assert max(len(sentence.split()) for sentence in re.split(r"[.?!] ", text)) <= 25
    assert not re.search(r"\brow \d|best line|\d moves", text)
