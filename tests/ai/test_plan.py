"""Every field of a plan, checked with the naive rules, and what is said of it."""

import re
from functools import cache
from random import Random

import pytest
from naive import DIRECTIONS, HEIGHTS, Board, wander
from support import at

from hillfour.ai.coach.plan import RULES_OF_THUMB, RuleOfThumb, plan, plan_against
from hillfour.ai.grid import COMPILED
from hillfour.ai.solver.oracle import consult
from hillfour.core.match import Match
from hillfour.core.rules import TWO_PLAYER
from hillfour.core.verdict import Verdict
from hillfour.ui.words.coaching.plan import NAMES, QUESTIONS, TIPS, against, sentences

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


def counted_lines(board, column, rule):
    other = 1 - len(board.moves) % 2
    if rule is RuleOfThumb.GIVE_LEAST:
        return set()
    lines = open_lines(board, column)
    if rule is RuleOfThumb.MOST_THREES:
        return {line for line, sides in lines.items() if len(sides) == 2}
    return {line for line in lines if rule is not RuleOfThumb.BLOCK_MOST or other in lines[line]}


def number(board, column, rule):
    if rule is not RuleOfThumb.GIVE_LEAST:
        return len(counted_lines(board, column, rule))
    after = board.after(column)
    return max((len(open_lines(after, reply)) for reply in after.legal()), default=0)


def picked(board, rule):
    numbers = {column: number(board, column, rule) for column in board.legal()}
    best = min if rule is RuleOfThumb.GIVE_LEAST else max
    return {column for column in numbers if numbers[column] == best(numbers.values())}


def keeping(verdicts):
    result = max(verdict.result for verdict in verdicts.values())
    return {column for column, verdict in verdicts.items() if verdict.result == result}


def first_true_rule(board, verdicts):
    rules = RULES_OF_THUMB[board.game]
    return next((rule for rule in rules if picked(board, rule) <= keeping(verdicts)), None)


def check_fields(found, board, verdicts):
    counts = {column: len(open_lines(board, column)) for column in board.legal()}
    numbers = {column: number(board, column, found.rule) for column in board.legal()}
    assert (found.position.moves, found.counts, found.numbers) == (board.moves, counts, numbers)
    assert set(map(frozenset, found.lines)) == counted_lines(board, found.column, found.rule)
    assert found.is_tied == any(
        numbers[column] == numbers[found.column] for column in numbers if column != found.column
    )
    assert set(found.keeping) == keeping(verdicts) and found.column in found.keeping
    best = max(verdicts.values(), key=lambda verdict: verdict.score)
    assert found.result == best.result
    near = best.result < 0 and best.moves <= 4
    assert found.lost_within == (2 * best.moves if near else None)
    if mistakes := set(counts) - keeping(verdicts):
        assert found.tempting in mistakes
        assert counts[found.tempting] == max(counts[column] for column in mistakes)
    else:
        assert found.tempting is None
    if found.rule is RuleOfThumb.EXCEPTION:
        assert counts[found.tempting] == max(counts.values())
    elif found.rule is not RuleOfThumb.TRAP:
        assert found.column in picked(board, found.rule)


def check_style(text):
    assert len(text) <= 150 and text.endswith(".") and "  " not in text
    assert all(len(sentence.split()) <= 25 for sentence in text.split(". "))
    assert not re.search(r"\b(rows?|moves?|proof|proves?|None)\b", text)


def replies_to(board, column, oracle):
    """The winner's replies that win, and those that do not but lose no sooner than in 3 moves."""
    after = board.after(column)
    verdicts = oracle.analyze(at(after.moves, board.game))
    winning = {reply for reply, verdict in verdicts.items() if verdict.result > 0}
    plain = {
        reply for reply, verdict in verdicts.items() if verdict.result < 0 and verdict.moves <= 2
    }
    return winning, set(after.legal()) - winning - plain


@pytest.mark.parametrize("game", GAMES)
def test_a_rule_is_held_against_a_mistake_only_if_it_picks_none(game):
    """The verdicts are made up, since no search is involved."""
    rng, seen = Random(1), set()
    for _ in range(200):
        board = wander(game, rng, rng.randrange(38))
        position = at(board.moves, game)
        verdicts = {c: Verdict.of(position, rng.randint(-1, 1)) for c in board.legal()}
        played = rng.choice(board.legal())
        found = plan_against(position, verdicts, played)
        rule = None if played in keeping(verdicts) else first_true_rule(board, verdicts)
        assert (found and found.rule) == rule
        if found:
            seen.add(rule)
            check_fields(found, board, verdicts)
            assert found.numbers[played] != found.numbers[found.column]
            check_style(str(against(found, played, Match(position, TWO_PLAYER))))
    assert seen == set(RULES_OF_THUMB[game])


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
            slow = [column for column in verdicts if lost and verdicts[column].moves > 4]
            replies = {column: replies_to(board, column, oracle) for column in slow}
        chances = {c: len(slips) / len(wins | slips) for c, (wins, slips) in replies.items()}
        if any(chances.values()):
            assert found.rule is RuleOfThumb.TRAP
            assert chances[found.column] == found.trap.chance == max(chances.values())
            assert (set(found.trap.winning), set(found.trap.slips)) == replies[found.column]
            assert list(found.trap.replies) == board.after(found.column).legal()
        else:
            assert found.rule is (first_true_rule(board, verdicts) or RuleOfThumb.EXCEPTION)
            assert found.trap is None
        seen.add(found.rule)
        check_fields(found, board, verdicts)
        text = str(sentences(found, Match(position, TWO_PLAYER)))
        check_style(text)
        assert ("is lost" in text) == lost
    assert seen >= {RuleOfThumb.TRAP, RuleOfThumb.OPEN_LINES, RuleOfThumb.EXCEPTION}


def quiet_columns(position):
    return [column for column in position.safe_columns() if not position.play(column).outcome]


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        ("55", "Only column 5 keeps the win. Its cell lies on 10 open lines, the most."),
        ("5", "Column 5 sets a trap: only one of Blue's three replies wins."),
        ("556", "It gives the least away: Blue's best cell then lies on 9 open lines."),
    ],
)
def test_what_is_said(moves, said):
    position = at(moves)
    with consult(position.rules) as oracle:
        found = plan(position, oracle.analyze(position), oracle)
    assert said in str(sentences(found, Match(position, TWO_PLAYER)))


def test_every_rule_has_a_name_a_tip_and_a_question_that_names_no_column():
    assert set(NAMES) == set(TIPS) == set(QUESTIONS) == set(RuleOfThumb)
    assert all(re.fullmatch(r"\D+\?", question) for question in QUESTIONS.values())
