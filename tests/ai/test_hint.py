"""The explainer's claims, checked with the naive rules."""

from collections import Counter
from itertools import islice
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from naive import Board, boards, wander, winning_cells_of
from support import at, played

from hillfour import Side, Verdict, analyze
from hillfour.ai.coach.faults import Move
from hillfour.ai.coach.hint import Reason, hint
from hillfour.ai.coach.ideas import winning_cells
from hillfour.ai.coach.plan import plan
from hillfour.ai.grid import COMPILED
from hillfour.ai.solver.oracle import consult
from hillfour.page.coaching.coach import hint_sentence


def hinted(moves, game, prefer=None):
    position = at(moves, game)
    with consult(position.rules) as oracle:
        return hint(position, oracle.analyze(position), oracle, prefer)


def last_cell(board):
    return int(board.moves[-1]), board.moves.count(board.moves[-1])


def sign(score):
    return (score > 0) - (score < 0)


def check_is_best_play(board, line):
    """After its first disc."""
    for length in range(1, len(line)):
        verdicts = analyze(at(board.moves + line[:length], board.game))
        assert verdicts[int(line[length])].score == max(v.score for v in verdicts.values())


def check(board):
    found, me = hinted(board.moves, board.game), len(board.moves) % 2
    scores = {column: verdict.score for column, verdict in found.verdicts.items()}
    column, worse = found.column, [c for c in scores if scores[c] < max(scores.values())]
    assert column not in worse
    short = board.scores(8) if len(board.moves) >= 33 else None
    soon = {c: short[c] if short else scores[c] * (found.verdicts[c].moves <= 4) for c in scores}
    truths = {
        Reason.WINS: soon[column] > 0,
        Reason.FORCED: len(scores) == 1,
        Reason.BLOCKS: last_cell(board.after(column)) in winning_cells_of(board, 1 - me),
        Reason.AVOIDS: any(soon[other] < 0 for other in worse),
        Reason.THREAT: found.reason is Reason.THREAT,  # its line is checked below
        Reason.EQUAL: len({sign(score) for score in scores.values()}) == 1,
        Reason.DEEP: True,
    }
    assert found.reason is next(reason for reason in Reason if truths[reason]), board.moves
    lineless = found.reason in (Reason.FORCED, Reason.BLOCKS, Reason.EQUAL)
    assert (found.line is None) == (
        lineless or (found.reason is Reason.DEEP and not scores[column])
    )
    if found.line:
        line = found.line.moves
        first, end = int(line[0]), Board(board.game, board.moves + line)
        winner = (len(end.moves) - 1) % 2
        check_is_best_play(board, line)
        assert frozenset(found.cells) in end.lines() and (winner == me) == (scores[first] > 0)
        assert first in {Reason.AVOIDS: worse, Reason.THREAT: [column, *worse]}.get(
            found.reason, [column]
        )
        if found.reason in (Reason.THREAT, Reason.DEEP):
            standing = last_cell(end) in winning_cells_of(board.after(first), winner)
            assert standing == (found.reason is Reason.THREAT)
        else:
            assert len(line) <= 8
    if found.reason is Reason.BLOCKS:
        assert Counter(board.discs.get(cell) for cell in found.cells) == {1 - me: 3, None: 1}
    assert found.best == [c for c in scores if c not in worse]
    assert found.keeping == [c for c in scores if sign(scores[c]) == sign(scores[column])]
    assert found.advised in found.keeping
    assert not found.plan or found.reason in (Reason.EQUAL, Reason.DEEP)
    return found.reason


@pytest.mark.slow
@pytest.mark.parametrize(("game", "fewest"), [("hill", 16 if COMPILED else 24), ("classic", 24)])
def test_the_first_true_reason_is_given_and_its_line_shows_it(game, fewest):
    rng = Random(1)
    boards = (wander(game, rng, rng.randint(fewest, 40)) for _ in range(1500))
    calm = (
        b for b in boards if len(b.moves) >= fewest and not any(b.after(c).won() for c in b.legal())
    )
    given = {check(board) for board in [*islice(calm, 150), Board("hill", "5")]}
    assert given == set(Reason)


def test_two_threats_that_can_be_dodged_are_not_the_reason():
    assert winning_cells_of(Board("hill", "44556"), 0) == {(3, 1), (7, 1)}
    found = hinted("4455", "hill")
    assert found.column == 6 and "threats" not in str(hint_sentence(found, played("4455")))


def test_on_a_tie_the_move_that_was_played_comes_first():
    assert [hinted("5261", "classic", c).column for c in (None, 1)] == [4, 4]
    assert [hinted("4455", "classic", c).column for c in (None, 6)] == [3, 6]


def test_of_the_columns_to_avoid_the_one_that_was_played_is_shown():
    assert [hinted("445", "classic", c).line.column for c in (1, 7)] == [1, 7]


def test_on_a_tie_a_block_comes_before_a_more_central_column():
    found = hinted("99987667676554", "hill")
    assert found.verdicts[5] == found.verdict
    assert (found.column, found.reason) == (3, Reason.BLOCKS)


def test_a_column_that_draws_is_no_loss_to_avoid():
    found = hinted("", "hill")
    assert found.verdicts[1].result == 0 and found.reason is Reason.DEEP


def test_winning_cells_in_and_out_of_reach():
    expected = {((3, 1), Side.FIRST): False, ((7, 1), Side.FIRST): True}
    assert winning_cells(at("44556")) == expected  # for the side that is waiting
    assert winning_cells(at("445566")).items() >= expected.items()
    assert winning_cells(at("445565")) == dict.fromkeys(expected, False)


def test_a_cell_with_nothing_under_it_is_not_in_reach():
    assert winning_cells(at("5543223332321115"))[(4, 3), Side.SECOND] is False


@given(boards(["hill", "classic"], fewest=28))
def test_no_hint_stars_a_column_that_the_review_would_fault(board):
    position = at(board.moves, board.game)
    with consult(position.rules) as oracle:
        verdicts = oracle.analyze(position)
        found = hint(position, verdicts, oracle)
    assert not Move(position, found.advised, verdicts).is_fault


@given(boards(["hill"], fewest=4), st.data())
def test_nor_does_a_plan_whatever_the_verdicts(board, data):
    """Made-up losses of every length, since those are where a sound column is easy to miss."""
    position = at(board.moves)
    scores = st.integers(-(43 - position.discs) // 2 + 1, -1)
    verdicts = {c: Verdict.of(position, data.draw(scores)) for c in position.legal_columns}
    every_reply_slips = SimpleNamespace(achieves=lambda after, reply, score: score < 1)
    no_reply_slips = SimpleNamespace(achieves=lambda after, reply, score: True)
    for oracle in every_reply_slips, no_reply_slips:
        assert not Move(position, plan(position, verdicts, oracle).column, verdicts).is_fault
