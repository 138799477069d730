from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from zlib import crc32

import pytest

from hillfour import CLASSIC, HILL, Position, Verdict, analyze
from hillfour.ai.coach.ideas import Idea, tactic
from hillfour.ai.coach.judgement import Ruling
from hillfour.ai.coach.puzzles import GRADES, daily, judge, puzzles, theme_of
from hillfour.ai.grid import COMPILED
from hillfour.ai.limit import Limit
from hillfour.ai.search import WIN, Search
from hillfour.ai.solver.exact import Solver
from hillfour.ai.solver.oracle import consult

BOTH = pytest.mark.parametrize("rules", [HILL, CLASSIC], ids=str)


@BOTH
def test_the_collection(rules):
    every = puzzles(rules)
    boards = {min(p.position.bits, p.position.mirrored().bits) for p in every}
    assert len(boards) == len(every) >= 365
    assert {puzzle.length for puzzle in every} == {2, 3, 4, 5, 6}
    assert {puzzle.grade for puzzle in every} == set(GRADES)


@pytest.mark.slow
@BOTH
def test_a_search_that_is_not_the_solver_finds_the_same_solutions(rules):
    chosen = puzzles(rules) if COMPILED else [p for p in puzzles(rules) if p.length < 5][::15]
    assert chosen
    for puzzle in chosen:
        position, plies = puzzle.position, 2 * puzzle.length - 1
        found = Search(position, Limit()).best(list(position.legal_columns), plies)
        assert found == (WIN - position.discs - plies, list(puzzle.solutions))


def test_a_third_of_the_hills_turn_on_the_follow_rule():
    ruled = [puzzle for puzzle in puzzles(HILL) if puzzle.needs_follow]
    assert 3 * len(ruled) >= len(puzzles(HILL))
    unruled = replace(HILL, follow=False)
    solver = Solver(unruled, 20, [])
    chosen = ruled if COMPILED else [p for p in ruled if len(p.moves) > 24][:20]
    assert chosen and all(puzzle.solutions for puzzle in chosen)
    for puzzle in chosen:
        for column in puzzle.solutions:
            assert solver.reaches(Position.from_moves(puzzle.moves, unruled).play(column), 0)


@BOTH
def test_no_daily_puzzle_repeats_within_a_year(rules):
    for start in date.min, date(2026, 12, 25), date(2028, 2, 1), date(9998, 12, 31):
        assert len({daily(rules, start + timedelta(days)) for days in range(365)}) == 365


@pytest.mark.slow
@BOTH
def test_answers_are_judged_as_the_exact_verdicts_say(rules):
    marks = set()
    for puzzle in [p for p in puzzles(rules) if len(p.moves) > 24][:25]:
        position, turns = puzzle.position, 0
        while not position.outcome:
            verdicts = analyze(position)
            fastest = Verdict(puzzle.score, puzzle.length - turns)  # so the defence was the longest
            assert fastest in verdicts.values()
            with consult(rules) as oracle:
                judgements = [judge(puzzle, position, column, oracle) for column in verdicts]
            for judgement in judgements:
                verdict = verdicts[judgement.column]
                if verdict == fastest:
                    assert judgement.ruling is (
                        Ruling.RIGHT if verdict.moves > 1 else Ruling.SOLVED
                    )
                    onward = position.play(judgement.column)
                    if judgement.reply:
                        onward = onward.play(judgement.reply)
                else:
                    assert judgement.ruling is (
                        Ruling.SLOWER if verdict.result > 0 else Ruling.WRONG
                    )
                    winner = {1: position.turn, -1: position.turn.other}.get(verdict.result)
                    assert judgement.lines[0].end.outcome.winner is winner
                marks.add(judgement.ruling)
            position, turns = onward, turns + 1
        assert turns == puzzle.length
    assert marks == set(Ruling)


@BOTH
def test_every_puzzle_has_its_theme(rules):
    assert all(puzzle.theme for puzzle in puzzles(rules))
    chosen = [p for p in puzzles(rules) if COMPILED or len(p.moves) > 24][::10]
    chosen = [p for p in chosen if p.theme is not Idea.CELL_ABOVE]
    assert chosen
    with consult(rules) as oracle:
        for puzzle in chosen:
            assert theme_of(puzzle, oracle) is puzzle.theme


@BOTH
def test_every_idea_that_can_occur_has_a_dozen_puzzles(rules):
    only_on_the_hill = {Idea.STEERING, Idea.FREE_MOVE, Idea.POCKET}
    counts = Counter(puzzle.theme for puzzle in puzzles(rules))
    assert set(counts) == (set(Idea) if rules.follow else set(Idea) - only_on_the_hill)
    assert min(counts.values()) >= 12


@BOTH
def test_a_puzzle_on_the_cell_above_offers_that_slip_and_is_won_by_it(rules):
    chosen = [p for p in puzzles(rules) if p.theme is Idea.CELL_ABOVE]
    chosen = chosen if COMPILED else sorted(chosen, key=lambda p: len(p.moves))[-2:]
    assert chosen
    with consult(rules) as oracle:
        for puzzle in chosen:
            start = puzzle.position
            under = [c for c in start.legal_columns if c in start.play(c).winning_columns()]
            slips = [tactic([start, start.play(c), start.play(c).play(c)]) for c in under]
            assert Idea.CELL_ABOVE in {slip.idea for slip in slips}
            end = oracle.best_line(start, puzzle.score).moves
            assert end[-1] == end[-2]


def test_each_days_puzzle_is_still_that_of_the_first_release():
    for rules, checksum in (HILL, 1386637029), (CLASSIC, 539568578):
        days = (daily(rules, date(2027, 1, 1) + timedelta(days)) for days in range(500))
        assert crc32(repr([(p.moves, p.solutions) for p in days]).encode()) == checksum
