from itertools import product

import pytest
from hypothesis import example, given, settings
from naive import Board, boards
from support import at

from hillfour import Side, Verdict, solve
from hillfour.ai.coach.faults import Move, faults, go_over
from hillfour.ai.coach.ideas import Idea
from hillfour.ai.coach.review import Review
from hillfour.ai.coach.topics import Basics
from hillfour.ai.solver.oracle import consult
from hillfour.core.match import Match


def reviewed(moves):
    with consult(at("").rules) as oracle:
        return list(go_over(at(moves), oracle))[::-1]


def review_of(game, player):
    return Review(Match(at(game), "easy", player), {move.disc: move for move in reviewed(game)})


def turning_point(game, moves, player=None):
    match = Match(game, "easy" if player else "two-player", player.value if player else 0)
    return Review(match, {move.disc: move for move in moves}).turning_point


def test_a_slower_win_is_not_a_mistake_and_a_thrown_one_is():
    assert [move.disc for move in reviewed("566") if move.is_mistake] == []
    (mistake,) = (move for move in reviewed("567") if move.is_mistake)
    assert (mistake.disc, mistake.played, mistake.best) == (3, 7, [5])
    assert [move.stands_to_win for move in reviewed("567")] == [Side.FIRST] * 2 + [Side.SECOND]


@pytest.mark.slow
def test_the_turning_point_is_the_losers_first_blunder_from_their_last_mistake_on():
    game = "5555544443233211122"
    moves = reviewed(game)
    assert (moves[9].is_mistake, moves[9].is_blunder) == (True, False)
    assert (moves[11].is_mistake, moves[11].is_blunder) == (False, True)
    assert turning_point(at(game), moves).disc == 12


@pytest.mark.slow
def test_with_no_blunder_after_it_the_turning_point_is_the_last_mistake():
    review = review_of("221211233333456655566655567888989944", 0)
    assert (review.turning_point.disc, review.turning_point.is_blunder) == (5, False)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "player", "idea"),
    [
        pytest.param("4555445444556787898876", 0, Idea.STEERING, id="a four that was let in"),
        pytest.param("76566767667788899", 0, Idea.STEERING, id="the winner's own blunder"),
        pytest.param("6567676", 1, Basics.THREES, id="a three that was not blocked"),
    ],
)
def test_what_to_practise(game, player, idea):
    review = review_of(game, player)
    assert review.to_practise is idea


def test_a_winner_who_never_blundered_is_not_told_to_practise_their_own_idea():
    winner, loser = (review_of("332343321", player) for player in (0, 1))
    assert winner.to_practise is None
    assert loser.to_practise is Idea.TWO_THREATS


@pytest.mark.slow
def test_each_side_has_its_own_blunders():
    review = review_of("4343344434321212215", 1)
    assert [[move.disc for move in review.blunders(side)] for side in Side] == [[], [16]]


def test_the_quick_search_finds_a_missed_win():
    with consult(at("").rules) as oracle:
        found = faults(at("33221121234"), Side.FIRST, oracle)
    (missed,) = (move for move in found if move.is_blunder)
    assert missed.disc == 7 and missed.misses_a_win


def both_throw_a_win(game):
    moves = [] if "46" in game or "64" in game else reviewed(game)
    return len({m.before.turn for m in moves if m.is_mistake and m.possible.result > 0}) == 2


def test_with_no_winner_it_is_the_players_own_thrown_win():
    game = next(g for g in map("".join, product("456", repeat=5)) if both_throw_a_win(g))
    moves = reviewed(game)
    thrown = [move for move in moves if move.is_mistake and move.possible.result > 0]
    for side in Side:
        own = [move for move in thrown if move.before.turn is side]
        assert turning_point(at(game), moves, side) == own[-1]
    assert turning_point(at(game), moves) == thrown[-1]
    assert turning_point(at("56"), reviewed("56")) is None


@given(boards(["hill"], fewest=1, most=9, finish=True))
def test_a_mistake_is_exactly_a_change_of_result(board):
    def opener_result(position):
        if position.outcome:
            return {Side.FIRST: 1, Side.SECOND: -1, None: 0}[position.outcome.winner]
        return solve(position).result * (1 if position.turn is Side.FIRST else -1)

    results = [opener_result(position) for position in at(board.moves).history()]
    changed = [results[disc - 1] != results[disc] for disc in range(1, len(results))]
    assert [move.is_mistake for move in reviewed(board.moves)] == changed


def test_a_thrown_win_matters_more_than_a_later_thrown_draw():
    moves = reviewed("445567")
    thrown = [move.possible.result for move in moves if move.is_mistake]
    assert 0 in thrown[1:] and turning_point(at("445567"), moves).possible.result == 1


@pytest.mark.parametrize(
    ("best", "got", "blunder"),
    [
        ((0, 0), (-1, 6), True),
        ((0, 0), (-1, 7), False),
        ((1, 9), (-1, 6), True),
        ((-1, 9), (-1, 6), True),
        ((-1, 8), (-1, 6), False),
        ((1, 3), (0, 0), True),
        ((1, 3), (-1, 12), True),
        ((1, 4), (0, 0), False),
        ((1, 1), (1, 9), True),
        ((1, 2), (1, 9), False),
        ((-1, 2), (-1, 1), True),
        ((-1, 1), (-1, 1), False),
    ],
)
def test_what_a_blunder_is(best, got, blunder):
    verdicts = {c: Verdict(r * (22 - moves), moves) for c, (r, moves) in {4: best, 5: got}.items()}
    assert Move(at(""), 5, verdicts).is_blunder is blunder


@pytest.mark.slow
@settings(max_examples=6)
@given(boards(["hill"], fewest=12, finish=True))
@example(Board("hill", "4343344434321212215"))  # it has a blunder, which a random game may not
def test_the_quick_search_for_faults_finds_those_of_the_review(board):
    game, side = at(board.moves), Side(len(board.moves) % 2)
    with consult(game.rules) as oracle:
        quick = faults(game, side, oracle)
    assert quick == [m for m in reviewed(board.moves) if m.is_fault and m.before.turn is side]
