from random import Random

import pytest
from naive import Board, wander
from support import at, played

from hillfour import Side, analyze
from hillfour.ai.coach.hint import Reason, hint, winning_cells
from hillfour.ui.words.coach import hint_sentence


def hinted(moves, game):
    position = at(moves, game)
    return hint(position, analyze(position))


def would_win(board, side):
    """By the naive rules: the columns whose next cell makes four for this side, in reach or not."""
    columns = set()
    for column, height in enumerate(board.heights, 1):
        row = board.moves.count(str(column)) + 1
        trial = Board(board.game, board.moves)
        trial.discs[column, row] = side
        if row <= height and trial.lines():
            columns.add(column)
    return columns


def truths(board, column, scores):
    """Every reason that may truly be given for this column, strongest first."""
    me, after, score = len(board.moves) % 2, board.after(column), scores[column]
    if after.lines():
        return [Reason.WINS_NOW]
    others = [board.after(other) for other in board.legal() if other != column]
    theirs = would_win(after, 1 - me)
    mine = would_win(after, me)
    claims = {
        Reason.LOST: score < 0,
        Reason.TWO_THREATS: len(mine) > 1 >= len(would_win(board, me))
        and bool(after.legal())
        and max(after.scores(2).values()) < 0,
        Reason.BLOCKS: column in would_win(board, 1 - me),
        Reason.STEERS: not theirs & set(after.legal())
        and any(
            theirs & would_win(board, 1 - me) & would_win(o, 1 - me) & set(o.legal())
            for o in others
        ),
        Reason.ONLY_DRAW: score == 0 and list(scores.values()).count(0) == 1,
        Reason.DRAWS: score == 0,
        Reason.WINS: score > 0,
    }
    return [reason for reason, holds in claims.items() if holds]


def test_every_kind_is_given_where_it_is_true_and_never_where_it_is_not():
    rng, given = Random(1), set()
    for _ in range(400):
        game = rng.choice(["hill", "hill", "classic"])
        board = wander(
            game, rng, rng.randint(*rng.choice([(6, 11), (22, 41)]) if game == "hill" else (22, 41))
        )
        verdicts = analyze(at(board.moves, game))
        scores = {column: verdict.score for column, verdict in verdicts.items()}
        advice = hint(at(board.moves, game), verdicts)
        assert scores[advice.column] == max(scores.values())
        assert advice.reason is truths(board, advice.column, scores)[0], board.moves
        assert len(str(hint_sentence(advice, played(board.moves, game=game)))) <= 78
        given.add(advice.reason)
    assert given == set(Reason)


SENTENCES = [
    ("classic", "5261", "Column 4 makes two threats, in 3 and 7, and wins in 2 moves."),
    ("hill", "22", "Column 3 holds the draw."),
    ("hill", "33", "Column 2 wins in 21 moves."),
    ("hill", "111", "Column 2 is the only move that holds the draw."),
    ("hill", "898", "Blue can force a win; column 8 holds out longest, and loses in 19 moves."),
    ("hill", "33432", "Column 1 blocks Blue's four, and wins in 18 moves."),
    ("hill", "898787", "Column 8 wins now."),
    ("hill", "233445", "Column 4 steers Amber away from winning in 6, and wins in 7 moves."),
    ("hill", "665554345", "Column 4 makes two threats, in 3 and 4, and wins in 2 moves."),
]


@pytest.mark.parametrize(("game", "moves", "sentence"), SENTENCES)
def test_sentences(game, moves, sentence):
    assert str(hint_sentence(hinted(moves, game), played(moves, game=game))) == sentence


def test_two_threats_that_can_be_dodged_are_not_the_reason():
    advice = hinted("4455", "hill")
    assert advice.column == 6 and would_win(Board("hill", "44556"), 0) == {3, 7}
    assert advice.reason is Reason.WINS


def test_winning_cells_in_and_out_of_reach():
    expected = {((3, 1), Side.FIRST): False, ((7, 1), Side.FIRST): True}
    assert winning_cells(at("44556")) == expected  # for the side that is waiting
    assert winning_cells(at("445566")).items() >= expected.items()
    assert winning_cells(at("445565")) == dict.fromkeys(expected, False)
