import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from naive import HEIGHTS, boards, wander
from support import BLUE_WINS, TESTS, at, vectors

from hillfour import CLASSIC, HILL, Position, Verdict, analyze, best_move, solve
from hillfour.ai import uncompiled
from hillfour.ai.grid import COMPILED, Grid
from hillfour.ai.levels import choose, unrefuted
from hillfour.ai.limit import Limit, OutOfTime
from hillfour.ai.search import DECIDED, WIN, Search
from hillfour.ai.solver.exact import Solver, key_of
from hillfour.ai.solver.oracle import consult, forget
from hillfour.ai.solver.table import UNKNOWN, Table, lower, upper
from hillfour.ai.solver.zugzwang import NO_PLAN, following_up, holding_out
from hillfour.core.verdict import best_columns

ANY_BOARD = boards(["hill"]) | boards(["classic"], fewest=22)
if not COMPILED:  # the searches just past the hill's book are the longest
    ANY_BOARD = boards(["hill"], most=9) | boards(["hill"], fewest=20) | boards(["classic"], 26)


def sampled(name):
    """All of a file's vectors when compiled, and a quarter when interpreted."""
    cases = vectors(name)
    assert len(cases) > 200
    return cases if COMPILED else cases[::4]


@pytest.mark.slow
def test_hill_scores():
    for moves, score in sampled("scores.txt"):
        assert solve(at(moves)).score == int(score), moves


@pytest.mark.slow
def test_hill_columns():
    for moves, *scores in sampled("columns.txt"):
        expected = {column: int(s) for column, s in enumerate(scores, 1) if s != "x"}
        assert {c: v.score for c, v in analyze(at(moves)).items()} == expected, moves


@pytest.mark.slow
def test_hill_scores_without_the_book():
    solver = Solver(HILL, 20, [])
    cases = [case for case in vectors("scores.txt") if len(case[0]) >= (1 if COMPILED else 14)]
    assert len(cases) > 100
    for moves, score in cases[::5]:
        assert solver.score(at(moves)) == int(score), moves


def test_the_known_results():
    assert solve(at("")) == Verdict(score=2, moves=21)
    scores = [verdict.score for verdict in analyze(at("", "classic")).values()]
    assert scores == [-2, -1, 0, 1, 0, -1, -2]


@given(boards(["hill"], fewest=33) | boards(["classic"], fewest=34))
def test_plain_minimax_agrees_late_in_the_game(board):
    verdicts = analyze(at(board.moves, board.game))
    assert {column: verdict.score for column, verdict in verdicts.items()} == board.scores()


@pytest.mark.slow
@given(ANY_BOARD)
def test_mirrors_agree_and_a_score_is_the_best_of_its_columns(board):
    position = at(board.moves, board.game)
    verdicts = analyze(position)
    best = verdicts[best_columns(verdicts)[0]]
    assert solve(position) == best
    assert key_of(position.mirrored()) == key_of(position)
    if position.discs > 12:  # with a table of its own, or it would only look the answer up
        assert Solver(position.rules, 16, []).score(position.mirrored()) == best.score


def by_full_search(position):
    """The levels' search shares neither tables nor shortcuts with the solver."""
    cells = len(position.rules.cells)
    rating, _ = Search(position, Limit()).best(list(position.legal_columns), cells)
    score = (cells + 2 - (WIN - abs(rating))) // 2 if abs(rating) > DECIDED else 0
    return score if rating > 0 else -score


@pytest.mark.slow
@pytest.mark.parametrize("rules", [HILL, CLASSIC, replace(HILL, follow=False)], ids=str)
def test_a_plan_of_replies_never_promises_too_much(rules):
    rng, grid, solver, plans = Random(1), Grid(rules), Solver(rules, 16, []), 0
    while plans < (300 if COMPILED else 15):
        position, discs = Position.from_moves("", rules), rng.randint(28 if COMPILED else 31, 38)
        while position.discs < discs:
            after = map(
                position.play, rng.sample(position.legal_columns, len(position.legal_columns))
            )
            if not (position := next((p for p in after if not p.outcome), None)):
                break
        else:
            mine, filled = position.bits[position.turn.other.value], sum(position.bits)
            sure = following_up(grid, mine, filled, grid.winning(mine) & ~filled, discs)
            score = by_full_search(position)
            assert sure <= -score and solver.score(position) == score, position
            plans += sure != NO_PLAN


def held_out(position, goal):
    grid, filled = Grid(position.rules), sum(position.bits)
    mine = position.bits[position.turn.other.value]
    threats, dangers = grid.winning(mine) & ~filled, grid.winning(mine ^ filled)
    return holding_out(grid, mine, filled, threats, dangers, position.discs, goal)


@pytest.mark.parametrize(
    ("game", "moves", "score"),
    [
        ("hill", "7876543343332212121654556666778889994545", 0),
        ("classic", "56564462376725344323664535512214117771", 0),
        ("classic", "5656446237672534432366453551221", -1),
        ("classic", "364276566627671242133333554454477", -3),
        ("classic", "46245343433653556661762552443122", -4),
        pytest.param("classic", "371135427511227414514322356563", 0, id="it guards an open line"),
    ],
)
def test_holding_out_tells_how_long_a_side_lasts(game, moves, score):
    position = at(moves, game)
    assert held_out(position, score) == score == -by_full_search(position)


@pytest.mark.parametrize(
    ("game", "moves"),
    [
        pytest.param("classic", "1515336331765113244166634222554", id="its threat is playable"),
        pytest.param("classic", "62711436554214757766562576215744", id="stacked threats"),
        pytest.param("classic", "555242761333151132265216647513246444", id="a block opens a cell"),
        pytest.param("classic", "3577653133636642447557127153475", id="so does an upright block"),
        pytest.param("classic", "3711354275112274145143223565", id="a playable cell is no guard"),
        pytest.param("hill", "111232332344434544567655566676", id="it guards no line on the hill"),
        pytest.param("hill", "898998876767765556554332223433", id="a line is still open"),
        pytest.param("hill", "4555545432121221554333344666676", id="it cannot wait on the hill"),
        pytest.param("hill", "232211234554334444355677767666556", id="nor keep its threat there"),
    ],
)
def test_holding_out_never_promises_too_much(game, moves):
    position = at(moves, game)
    assert max(held_out(position, goal) for goal in range(-20, 1)) <= -by_full_search(position)


def test_the_table_never_mistakes_one_key_for_another():
    rng, table = Random(1), Table(16)
    keys = [0, 2**56 - 1, *(rng.getrandbits(56) for _ in range(300))]
    for key in keys:
        assert table.get(key) == UNKNOWN
        table.put(key, -21, 22)
        entry = table.get(key)
        assert (lower(entry), upper(entry)) == (-21, 22)
        assert key < 2 or {table.get(key ^ 1 << bit) for bit in range(56)} == {UNKNOWN}


def test_compiled_and_interpreted_search_the_same_nodes():
    """Both builds are held to the one recorded transcript."""
    script = TESTS / "ai" / "transcript.py"
    printed = subprocess.check_output([sys.executable, script], text=True)
    assert printed == script.with_suffix(".txt").read_text()


@pytest.mark.parametrize(
    ("moves", "column", "words"),
    [
        (BLUE_WINS[:-1], 4, "wins in 1 move"),
        ("44556", 6, "loses in 1 move"),
        ("56", 5, "wins in 18 moves"),
        ("56", 7, "loses in 20 moves"),
        ("", 1, "draws"),
    ],
)
def test_verdicts_in_words(moves, column, words):
    assert str(analyze(at(moves))[column]) == words


@pytest.mark.parametrize("ask", [solve, analyze])
def test_a_finished_game_has_no_verdict(ask):
    with pytest.raises(ValueError, match="the game is over"):
        ask(at(BLUE_WINS))


@pytest.mark.slow
@given(ANY_BOARD)
def test_perfect_plays_a_top_scoring_column(board):
    position = at(board.moves, board.game)
    assert choose(position, "perfect", Random(1), Limit()) in best_columns(analyze(position))


def test_perfect_picks_at_random_among_equals():
    assert {best_move(at(""), "perfect", Random(seed)) for seed in range(20)} == {4, 5, 6}


@pytest.mark.slow
def test_out_of_time_nothing_is_proved_and_the_table_stays_sound():
    forget()
    position = at("1234567123457", "classic")
    columns = list(position.legal_columns)
    assert unrefuted(position, columns, Limit(0)) == columns
    assert choose(position, "perfect", Random(), Limit(0)) in columns
    position = at(wander("hill", Random(3), 13).moves)
    with pytest.raises(OutOfTime), consult(HILL, Limit(0)) as oracle:
        [oracle.verdict(at(moves)) for moves, _ in vectors("scores.txt")]
    assert solve(position).score == Solver(HILL, 16, []).score(position)


def test_two_searches_never_share_a_table():
    with consult(HILL) as one, consult(HILL) as other:
        assert one.solver is not other.solver


@pytest.mark.parametrize(
    ("heights", "cause"),
    [
        ((4, 5, 5, 6, 6, 6), "not its own mirror image"),
        ((8,) * 5, "a column must hold from 1 to 7 discs"),
        ((4, 4, 0, 4, 4), "a column must hold from 1 to 7 discs"),
        ((4,) * 10, "from 1 to 9 columns"),
        ((7,) * 9, "too large"),
        ((7,) * 8, "too large"),
    ],
)
def test_a_board_that_the_engine_cannot_get_right_is_refused(heights, cause):
    position = Position.from_moves("11", replace(CLASSIC, heights=heights))
    for ask in solve, analyze, lambda position: best_move(position, "perfect"):
        with pytest.raises(ValueError, match=cause):
            ask(position)


def test_the_levels_play_on_a_lopsided_board_but_not_on_one_too_tall():
    lopsided = replace(CLASSIC, heights=(4, 5, 5, 6, 6, 6))
    assert best_move(Position.from_moves("11223", lopsided), "sharp") == 4
    with pytest.raises(ValueError, match="from 1 to 7 discs"):
        best_move(Position.from_moves("", replace(CLASSIC, heights=(8,) * 5)), "sharp")


@pytest.mark.parametrize("follow", [True, False])
def test_any_board_that_it_accepts_is_solved_rightly(follow, monkeypatch):
    rng, game, solved = Random(1), "hill" if follow else "classic", 0
    while solved < 40:
        half = [rng.randint(1, 7) for _ in range(rng.randint(1, 5))]
        has_centre = rng.random() < 0.6
        heights = half + (half[-2::-1] if has_centre else half[::-1])
        rules = replace(HILL, heights=tuple(heights), follow=follow)
        try:
            solver = Solver(rules, 16, [])
        except ValueError:
            continue
        monkeypatch.setitem(HEIGHTS, game, heights)
        board = wander(game, rng, sum(heights) - 7)
        if len(board.moves) >= sum(heights) - 8:
            score = solver.score(Position.from_moves(board.moves, rules))
            assert score == max(board.scores().values()), (heights, board.moves)
            solved += 1


def test_a_draw_takes_no_moves():
    assert analyze(at(""))[1] == Verdict(0, 0)


def test_overlapping_searches_reuse_their_tables():
    forget()
    lent = set()
    for _ in range(3):
        with consult(HILL) as one, consult(HILL) as other:
            lent |= {one, other}
            assert other.spare and not one.spare
    assert len(lent) == 2


@pytest.mark.parametrize("cause", ["headers", None])
def test_the_first_slow_answer_explains_a_failed_build_once(cause, monkeypatch, tmp_path, recwarn):
    monkeypatch.setattr(uncompiled, "NOTE", tmp_path / "uncompiled")
    if cause:
        uncompiled.NOTE.write_text(cause)
    uncompiled.explain_once.cache_clear()
    monkeypatch.setattr(uncompiled, "SLOW", 1e9)
    solve(at("5"))
    assert not recwarn
    monkeypatch.setattr(uncompiled, "SLOW", -1)
    analyze(at("5"))
    assert len(recwarn) == (1 if cause else 0)
    assert all("python3-dev" in str(warning.message) for warning in recwarn)


@pytest.mark.parametrize(
    ("installer", "by_make", "advice"),
    [
        ("uv", False, "`uv cache clean hillfour` and `uv cache prune`"),
        ("pip\n", False, "`pip cache remove hillfour`"),
        ("pip\n", True, "`make clean play`"),
    ],
)
def test_the_advice_after_a_failed_build_gets_past_the_installers_cache(
    installer, by_make, advice, monkeypatch, tmp_path
):
    (tmp_path / "hillfour-1.dist-info").mkdir()
    (tmp_path / "hillfour-1.dist-info" / "INSTALLER").write_text(installer)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr("sys.prefix", str(tmp_path))
    if by_make:
        (tmp_path / "installed").touch()
    monkeypatch.setattr(uncompiled, "NOTE", tmp_path / "uncompiled")
    uncompiled.NOTE.write_text("compiler")
    uncompiled.explain_once.cache_clear()
    with pytest.warns(RuntimeWarning, match=advice):
        uncompiled.explain_once()
