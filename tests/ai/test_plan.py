"""Every field of a plan, checked with the naive rules, and what is said of it."""

import re
from functools import cache
from random import Random

import pytest
from naive import DIRECTIONS, HEIGHTS, Board, wander
from support import at

from hillfour.ai.coach.faults import Move
from hillfour.ai.coach.habit import open_lines as drawn_lines
from hillfour.ai.coach.hint import Hint, Reason
from hillfour.ai.coach.plan import PlanKind, plan
from hillfour.ai.grid import COMPILED
from hillfour.ai.solver.oracle import consult
from hillfour.core.match import Match
from hillfour.core.rules import TWO_PLAYER
from hillfour.core.verdict import Verdict
from hillfour.page.coaching.plan import on_a_fault, sentences

GAMES = ["hill", "classic"]


@cache
def lines_through(game, cell):
    cells = {(c, row + 1) for c, top in enumerate(HEIGHTS[game], 1) for row in range(top)}
    lines = [
        frozenset((cell[0] + step * right, cell[1] + step * up) for step in range(-back, 4 - back))
        for right, up in DIRECTIONS
        for back in range(4)
    ]
    return [line for line in lines if line <= cells]


def open_lines(board, column):
    """The open lines through the column's next cell, each with the owners of its discs."""
    cell = column, board.moves.count(str(column)) + 1
    owners = {
        line: [board.discs[on] for on in line if on in board.discs]
        for line in lines_through(board.game, cell)
    }
    return {line: sides for line, sides in owners.items() if len(set(sides)) < 2}


def plainly_loses(verdict):
    return verdict.result < 0 and verdict.moves <= 2


def by_habit(board, verdicts):
    """The counts that it compares, the columns with the highest, and those that it picks."""
    columns = [c for c in board.legal() if not plainly_loses(verdicts[c])] or board.legal()
    counts = {column: len(open_lines(board, column)) for column in columns}
    highest = [column for column in counts if counts[column] == max(counts.values())]
    on_top = [column for column in highest if board.moves.endswith(str(column))]
    return counts, highest, on_top or highest


def check_style(text):
    assert len(text) <= 150 and text.endswith(".") and "  " not in text
    assert all(len(sentence.split()) <= 25 for sentence in text.split(". "))
    assert not re.search(r"\b(rows?|moves?|proof|proves?|None)\b", text)


def replies_to(board, column, oracle):
    """The winner's replies that win, and those that do not but lose no sooner than in 3 moves."""
    after = board.after(column)
    verdicts = oracle.analyze(at(after.moves, board.game))
    winning = {reply for reply, verdict in verdicts.items() if verdict.result > 0}
    plain = {reply for reply, verdict in verdicts.items() if plainly_loses(verdict)}
    return winning, set(after.legal()) - winning - plain


@pytest.mark.parametrize("game", GAMES)
def test_counting_is_praised_where_it_finds_a_column_and_excused_where_it_was_followed(game):
    """The verdicts are made up, since no search is involved."""
    rng, seen = Random(1), set()
    for _ in range(1500):
        board = wander(game, rng, rng.randrange(30))
        position = at(board.moves, game)
        verdicts = {c: Verdict.of(position, rng.randint(-1, 1)) for c in board.legal()}
        move = Move(position, rng.choice(board.legal()), verdicts)
        if not move.is_mistake:
            continue
        counts, highest, picks = by_habit(board, verdicts)
        assert (move.habit.counts, move.habit.picks) == (counts, picks)
        drawn = drawn_lines(position, move.played)
        assert set(map(frozenset, drawn)) == set(open_lines(board, move.played))
        said = on_a_fault(move)
        finds = all(verdicts[column].result == move.possible.result for column in picks)
        kinds = {
            "would have found": finds and move.played not in highest,
            "a tie goes on top": finds and move.played in highest,
            "it just fails here": move.played in picks,
        }
        assert {phrase: phrase in said for phrase in kinds} == kinds
        seen |= {phrase for phrase in kinds if kinds[phrase]}
    assert len(seen) == 3


@pytest.mark.parametrize("game", GAMES)
def test_a_plan_is_the_first_that_is_true(game):
    rng, seen = Random(2), set()
    for _ in range(200 if COMPILED else 60):
        discs = rng.randrange(21, 38) if COMPILED else rng.randrange(27, 34)
        position = at("", game)
        while position.discs < discs and (safe := quiet_columns(position)):
            position = position.play(rng.choice(safe))
        board = Board(game, position.moves)
        with consult(position.rules) as oracle:
            verdicts = oracle.analyze(position)
            found = plan(position, verdicts, oracle)
            lost = all(verdict.result < 0 for verdict in verdicts.values())
            sound = [c for c in verdicts if not Move(position, c, verdicts).is_fault]
            slow = [column for column in sound if lost and verdicts[column].moves > 4]
            replies = {column: replies_to(board, column, oracle) for column in slow}
        chances = {c: len(slips) / len(wins | slips) for c, (wins, slips) in replies.items()}
        counts, _, picks = by_habit(board, verdicts)
        if max(chances.values(), default=0) >= 0.5:
            wins, slips = replies[found.column]
            assert found.rule is PlanKind.TRAP and chances[found.column] == max(chances.values())
            assert found.trap == (found.column, len(wins | slips), len(slips))
        elif set(picks) <= set(sound):
            assert (found.rule, found.trap) == (PlanKind.OPEN_LINES, None) and found.column in picks
        else:
            assert (found.rule, found.trap) == (PlanKind.EXCEPTION, None)
            assert verdicts[found.column].score == max(one.score for one in verdicts.values())
        seen.add(found.rule)
        assert found.column in sound and found.habit.counts == counts
        best = max(verdicts, key=lambda column: verdicts[column].score)
        hint = Hint(position, verdicts, best, Reason.DEEP, plan=found)
        text = str(sentences(hint, found, Match(position, TWO_PLAYER)))
        check_style(text)
        assert bool(re.search("loses this|too late|can force a win", text)) == lost
    assert seen == set(PlanKind)


def quiet_columns(position):
    return [column for column in position.safe_columns() if not position.play(column).outcome]
