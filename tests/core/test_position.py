from collections import Counter

import pytest
from hypothesis import given
from naive import boards
from support import at, vectors

from hillfour import CLASSIC, HILL, IllegalMove, Side


@pytest.mark.parametrize(
    ("rules", "cells", "kinds", "touching"),
    [
        (HILL, 43, (24, 16, 26), [6, 16, 27, 38, 42, 38, 27, 16, 6]),
        (CLASSIC, 42, (24, 21, 24), [15, 27, 39, 51, 39, 27, 15]),
    ],
)
def test_line_counts(rules, cells, kinds, touching):
    assert len(rules.cells) == cells
    across = sum(a[1] == b[1] for a, b, *_ in rules.lines)
    up = sum(a[0] == b[0] for a, b, *_ in rules.lines)
    assert (across, up, len(rules.lines) - across - up) == kinds
    assert [sum(c in dict(line) for line in rules.lines) for c in rules.columns] == touching


def test_lines_on_the_peak():
    assert [len(HILL.lines_through[5, row]) for row in range(1, 8)] == [7, 8, 11, 12, 9, 4, 3]


@pytest.mark.slow
def test_perft():
    ways = Counter([at("")])  # merging equal positions also tests that equality is sound
    for _, expected in vectors("perft.txt"):
        deeper = Counter()
        for position, count in ways.items():
            for column in position.legal_columns:
                deeper[position.play(column)] += count
        ways = deeper
        assert ways.total() == int(expected)
    assert {position.discs for position in ways} == {11}


@pytest.mark.parametrize("case", vectors("rules.txt"), ids=lambda case: case[0])
def test_rules_vectors(case):
    moves, expected, *words = case
    position = at(moves)
    winners = {"draw": None, "first-wins": Side.FIRST, "second-wins": Side.SECOND}
    if expected in winners:
        assert position.outcome.winner is winners[expected]
        assert position.legal_columns == ()
        if "lines" in words:
            assert len(position.outcome.lines) >= int(words[3])
    else:
        assert position.legal_columns == tuple(map(int, expected))
        assert position.is_free == (words[0] == "free:")


@given(boards(finish=True))
def test_agrees_with_the_naive_rules(board):
    for position in at(board.moves, board.game).history():
        naive = type(board)(board.game, position.moves)
        assert list(position.legal_columns) == naive.legal()
        assert bool(position.outcome) == (not naive.legal())
        lines = position.outcome.lines if position.outcome else ()
        assert set(map(frozenset, lines)) == naive.lines()
        assert list(position.winning_columns()) == [
            column for column in naive.legal() if naive.after(column).lines()
        ]
    owners = {cell: position.owner(cell) for cell in position.rules.cells}
    assert {cell: side.value for cell, side in owners.items() if side} == board.discs


def test_the_follow_window_is_part_of_a_position():
    assert at("456").bits == at("654").bits
    assert len({at("456"), at("654")}) == 2
    assert len({at("456", "classic"), at("654", "classic")}) == 1
    assert at("456").mirrored() == at("654")
    assert at("") != at("", "classic")


@pytest.mark.parametrize(
    ("moves", "column", "message"),
    [
        ("56", 9, "Column 9 is out of reach: follow column 6 with 5, 6 or 7"),
        ("111", 1, "Column 1 is full: play 2"),
        ("2222", 2, "Column 2 is full: play 1 or 3"),
        ("1", 0, "There is no column 0: play 1 or 2"),
        ("1", True, "There is no column True: play 1 or 2"),
        ("1", 2.0, "There is no column 2.0: play 1 or 2"),
        ("1", "2", "There is no column '2': play 1 or 2"),
        ("221212334", 4, "The game is over"),
    ],
)
def test_a_refusal_says_why(moves, column, message):
    with pytest.raises(IllegalMove) as refusal:
        at(moves).play(column)
    assert str(refusal.value) == message


class ForeignInteger:
    """Like NumPy's: equal to an int and usable as an index, but too narrow for a board's bits."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value

    def __eq__(self, other):
        return self.value == other

    def __hash__(self):
        return hash(self.value)


def test_any_kind_of_integer_is_a_column():
    assert at("5").play(ForeignInteger(6)).moves == "56"
    for columns in [5, 6], (5, ForeignInteger(6)), iter([5, 6]), ["5", "6"]:
        assert at(columns).moves == "56"


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ([5, 56], "disc 2 cannot go in column 56: there is no such column"),
        ([5, 6.0], "disc 2 cannot go in column 6.0: there is no such column"),
        ([True], "disc 1 cannot go in column True: there is no such column"),
        (56, "56 is neither a move string nor a list of columns"),
    ],
)
def test_a_list_of_other_things_is_refused(columns, message):
    with pytest.raises(IllegalMove, match=message):
        at(columns)
