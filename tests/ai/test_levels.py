from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from naive import boards, wander
from support import BLUE_WINS, at

from hillfour import Side, analyze, best_move
from hillfour.ai.coach.habit import open_lines
from hillfour.ai.evaluate import UPRIGHT, grading_of
from hillfour.ai.levels import DIAL, Level, choose, choose_as_rival, play
from hillfour.ai.limit import Cancelled, Limit
from hillfour.ai.search import DECIDED, Search
from hillfour.core import scale


class NoWhims(Random):
    def random(self):
        return 0.5 + super().random() / 2


def check_sees_ahead(board, level, plies):
    scores = board.scores(plies)
    column = choose(at(board.moves, board.game), level, NoWhims(1), Limit())
    assert scores[column] == max(scores.values())


@given(boards(["hill"], fewest=6))
def test_hill_levels_win_soonest_and_lose_latest_within_their_depth(board):
    check_sees_ahead(board, "easy", 2)
    check_sees_ahead(board, "medium", 4)


@given(boards(["classic"], fewest=20))
def test_classic_levels_win_soonest_and_lose_latest_within_their_depth(board):
    check_sees_ahead(board, "casual", 2)
    check_sees_ahead(board, "sharp", 4)
    if len(board.legal()) <= 4:
        check_sees_ahead(board, "ruthless", 6)


@given(boards(["hill"], fewest=34))
def test_hard_plays_exactly_once_it_can_see_to_the_end(board):
    check_sees_ahead(board, "hard", 99)


def test_hard_stops_once_the_result_is_proved(monkeypatch):
    depths = []

    class Watched:
        def __init__(self, *arguments):
            self.search = Search(*arguments)

        def best(self, columns, depth):
            depths.append(depth)
            assert depth <= 3, "it searches on"
            return self.search.best(columns, depth)

    monkeypatch.setattr("hillfour.ai.levels.Search", Watched)
    assert choose(at("665554345"), "hard", Random(1), Limit()) == 4  # it wins in 2 moves
    assert depths == [1, 2, 3]


def grade(position):
    """From scratch, for the side that has just moved."""
    total, grading = 0, grading_of(position.rules)
    for side, sign in (position.turn.other, 1), (position.turn, -1):
        for line in position.rules.lines:
            owners = [position.owner(cell) for cell in line]
            if side in owners and side.other not in owners:
                worth = grading.lines[owners.count(side) - 1]
                gaps = {cell[1] for cell in line if position.owner(cell) is None}
                if len(dict(line)) == 1:
                    worth //= UPRIGHT
                elif gaps <= ({3, 5, 7}, {2, 4, 6})[side.value]:
                    worth = (grading.odd_rows, grading.even_rows)[side.value][
                        owners.count(side) - 1
                    ]
                total += sign * (worth * (100 + grading.fading * (2 - max(gaps))) // 100)
        centre = position.rules.centre_first[0]
        total += (
            sign * grading.centre * sum(position.owner((centre, r)) is side for r in range(1, 8))
        )
    return total


def negamax(position, depth):
    if position.outcome:
        return 1_000_000 - position.discs if position.outcome.winner else 0
    if depth == 0:
        return grade(position)
    return -max(negamax(position.play(c), depth - 1) for c in position.legal_columns)


@given(boards())
def test_the_search_finds_every_equal_column_that_plain_negamax_does(board):
    position = at(board.moves, board.game)
    depth = 3 if board.game == "hill" else 2
    ratings = {c: negamax(position.play(c), depth - 1) for c in position.legal_columns}
    top = max(ratings.values())
    found = Search(position, Limit()).best(list(ratings), depth)
    assert found == (top, [column for column in ratings if ratings[column] == top])
    assert abs(top) > DECIDED or abs(top) < 20_000


def test_equal_columns_are_picked_at_random_and_a_seed_repeats():
    picks = [best_move(at("22334", "classic"), "casual", Random(seed)) for seed in range(20)]
    assert set(picks) == {1, 5}  # it blocks, though that cannot save it
    assert picks == [best_move(at("22334", "classic"), "casual", Random(s)) for s in range(20)]


def test_easy_plays_at_random_three_times_in_ten():
    rng = Random(1)
    misses = sum(best_move(at(BLUE_WINS[:-1]), "easy", rng) != 4 for _ in range(500))
    assert 55 < misses < 95  # one of its two columns misses the win


def test_steering_away_beats_two_threats():
    assert best_move(at("44556"), "medium") in (5, 7)


def test_out_of_time_is_still_a_legal_move_and_a_cancel_is_no_move():
    assert choose(at("5"), "hard", Random(), Limit(0)) in (4, 5, 6)
    limit = Limit()
    limit.cancel()
    with pytest.raises(Cancelled):
        choose(at("5"), "hard", Random(), limit)


@pytest.mark.parametrize(
    ("moves", "level", "message"),
    [("", "ruthless", "hill has no level 'ruthless'"), (BLUE_WINS, "easy", "the game is over")],
)
def test_refusals(moves, level, message):
    with pytest.raises(ValueError, match=message):
        best_move(at(moves), level)


@pytest.mark.slow
def test_a_memorised_line_no_longer_beats_medium():
    def wins(seed):
        position, rng = at(""), Random(seed)
        for column in map(int, "55676443443221"):
            if column not in position.legal_columns:
                break
            position = position.play(column)
            if position.outcome:
                return True
            position = position.play(best_move(position, "medium", rng))
        return False

    assert sum(map(wins, range(30))) <= 7


@given(boards(fewest=8), st.integers(0, 99))
def test_a_leaning_is_added_to_each_estimate(board, seed):
    position, rng = at(board.moves, board.game), Random(seed)
    search, columns = Search(position, Limit()), list(position.legal_columns)
    plain = {column: search.best([column], 3)[0] for column in columns}
    search.leanings = {column: rng.randint(0, 20) for column in columns}
    leant = {c: r + search.leanings[c] * (abs(r) < DECIDED) for c, r in plain.items()}
    top = max(leant.values())
    assert search.best(columns, 3) == (top, [column for column in columns if leant[column] == top])


@pytest.mark.parametrize("game", ["hill", "classic"])
def test_the_rival_goes_from_random_to_perfect_and_above_the_foot_sees_every_three(game):
    dial, rng = scale.DIAL[game], Random(1)
    assert len(dial) == len(DIAL) and list(dial) == sorted(set(dial))
    assert list(scale.LEVELS[game].values()) == sorted(scale.LEVELS[game].values())
    threatened = at("44556" if game == "hill" else "11223", game)

    def picks(position, rating):
        return {choose_as_rival(position, rating, rng, Limit()) for _ in range(60)}

    assert picks(threatened, dial[0]) == set(threatened.legal_columns)
    for rating in dial[3], (dial[3] + dial[4]) // 2, dial[5]:
        assert picks(threatened, rating) <= set(threatened.safe_columns())
    assert picks(at("", game), dial[-1] + 500) == ({4, 5, 6} if game == "hill" else {4})


def test_a_sure_step_plays_as_its_search_does_until_it_has_a_win_to_keep():
    plain, sure, saved = Level(2), Level(2, sure_from=8), 0
    for seed in range(80):
        position = at(wander("hill", Random(seed), 4 + seed % 8).moves)
        wins = [column for column, verdict in analyze(position).items() if verdict.score > 0]
        usual, chosen = (play(position, level, Random(seed), Limit()) for level in (plain, sure))
        if wins and position.discs >= 8:
            assert chosen in wins
            saved += usual not in wins
        else:
            assert chosen == usual
    assert saved >= 3


def counting_pupils_column(position, rng):
    """Takes a win, allows none, and then plays on the most open lines."""
    columns = position.winning_columns() or position.safe_columns() or position.legal_columns
    lines = {column: len(open_lines(position, column)) for column in columns}
    return rng.choice([column for column in columns if lines[column] == max(lines.values())])


@pytest.mark.slow
def test_a_pupil_who_counts_open_lines_finds_ruthless_far_harder_than_casual():
    def points(level):
        rng, scored = Random(1), 0
        for game in range(40):
            position, side = at("", "classic"), Side(game % 2)
            while not position.outcome:
                if position.turn is side:
                    position = position.play(counting_pupils_column(position, rng))
                else:
                    position = position.play(choose(position, level, rng, Limit()))
            scored += {side: 1, None: 0.5}.get(position.outcome.winner, 0)
        return scored

    casual, ruthless = points("casual"), points("ruthless")
    assert casual >= 10 and ruthless <= 6


@pytest.mark.parametrize(
    "level", ["casual", "sharp", pytest.param("ruthless", marks=pytest.mark.slow)]
)
@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize("columns", ["44", "43"])
def test_no_start_comes_in_half_of_a_classic_levels_games(level, side, columns):
    """The player repeats these columns. Their third disc could force the reply, so four count."""
    rng, starts = Random(1), Counter()
    for _ in range(40):
        moves = ""
        for column in columns:
            moves += column if side is Side.SECOND else ""
            moves += str(best_move(at(moves, "classic"), level, rng))
            moves += column if side is Side.FIRST else ""
        starts[moves] += 1
    assert max(starts.values()) <= 20


def test_second_thoughts_never_pass_up_what_a_level_can_see(monkeypatch):
    monkeypatch.setattr("hillfour.ai.levels.SECOND_THOUGHTS", 1)
    monkeypatch.setattr("hillfour.ai.levels.VARIETY", 0)
    assert best_move(at("4", "classic"), "sharp") != 4
    assert best_move(at("4444", "classic"), "sharp") == 4
    open_pair = at("443", "classic")
    assert {best_move(open_pair, "sharp", Random(seed)) for seed in range(9)} <= {2, 5}
    assert best_move(at("4", "classic"), "perfect") == 4
