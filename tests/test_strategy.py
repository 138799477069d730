"""The help's tips and `docs/strategy.md`, held to the solver."""

import re
from functools import cache

import pytest
from support import TESTS, at

from hillfour.ai.coach.ideas import pocket
from hillfour.ai.solver.oracle import consult
from hillfour.core.rules import GAMES, Side
from hillfour.page.sentences import STRATEGY

PAGE = (TESTS.parent / "docs" / "strategy.md").read_text(encoding="utf-8")
DIAGRAMS = re.findall(r"(?s)```text\n(\w+) (\d+)\n(.*?)\n```", PAGE)


@cache
def results(position):
    """By column: W, D or L."""
    with consult(position.rules) as oracle:
        return {
            c: "LDW"[oracle.achieves(position, c, 0) + oracle.achieves(position, c, 1)]
            for c in position.legal_columns
        }


def columns(position, result):
    return [column for column, letter in results(position).items() if letter == result]


def only(things):
    (thing,) = things
    return thing


def hardest_replies(position):
    """Those that leave the winner a single winning column."""
    return [c for c in position.legal_columns if len(columns(position.play(c), "W")) == 1]


@pytest.mark.parametrize("game", GAMES)
def test_the_hardest_reply_to_a_winning_first_disc_is_on_top(game):
    empty = at("", game)
    firsts = columns(empty, "W")
    assert firsts and [hardest_replies(empty.play(c)) for c in firsts] == [[c] for c in firsts]


def test_the_tips_name_the_first_discs_that_win():
    first, *_, last = columns(at("", "hill"), "W")
    assert f"columns {first} to {last}." in STRATEGY["hill"][1]
    assert f"only column {only(columns(at('', 'classic'), 'W'))} wins" in STRATEGY["classic"][1]


def diagram(position):
    rules, lines = position.rules, []
    discs = {Side.FIRST: "X", Side.SECOND: "O", None: "."}
    for row in range(max(map(position.height, rules.columns)) + 1, 0, -1):
        cells = [(column, row) for column in rules.columns]
        lines.append([discs[position.owner(c)] if c in rules.cells else " " for c in cells])
    lines.append([str(column) for column in rules.columns])
    lines.append([results(position).get(column, " ") for column in rules.columns])
    return "\n".join(" ".join(line).rstrip() for line in lines)


@pytest.mark.parametrize(("game", "moves", "shown"), DIAGRAMS, ids=[d[1] for d in DIAGRAMS])
def test_a_diagram_shows_its_position_and_its_results(game, moves, shown):
    assert shown == diagram(at(moves, game))


def test_no_position_on_the_page_is_passed_over():
    assert len(DIAGRAMS) == PAGE.count("```text") > 0


def test_the_words_beside_the_diagrams_are_true():
    assert [moves for _, moves, _ in DIAGRAMS] == ["44556", "3343323", "443"]
    steering = at("44556")
    assert steering.winning_cells(Side.FIRST) == ((3, 1), (7, 1))
    assert steering.safe_columns() == (5, 7)
    assert len(pocket(at("33433232"))) + 1 == 6
