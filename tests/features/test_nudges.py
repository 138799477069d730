"""A nudge is true of the answer, and of no column that is refused."""

import pytest
from naive import DIRECTIONS, Board, winning_cells_of
from support import answer, at, searched

from hillfour import CLASSIC, HILL
from hillfour.ai.coach.clues import clues_to
from hillfour.ai.coach.puzzles import puzzles
from hillfour.features.train.board import remark
from hillfour.features.train.puzzle_sets import SetPuzzle
from hillfour.page.coaching.nudges import nudge
from hillfour.stack.exercise import Exercise
from hillfour.store.profile import Profile


def lines_through(board, cell):
    for right, up in DIRECTIONS:
        for first in range(-3, 1):
            line = [(cell[0] + i * right, cell[1] + i * up) for i in range(first, first + 4)]
            if all(
                1 <= x <= len(board.heights) and 1 <= y <= board.heights[x - 1] for x, y in line
            ):
                yield line


def what_it_does(board, column):
    """Every phrase that is true of this disc, by the second rules."""

    def landing(one):
        return one, board.moves.count(str(one)) + 1

    def open_lines(one):
        lines = lines_through(board, landing(one))
        return sum(not {0, 1} <= set(map(board.discs.get, line)) for line in lines)

    def can_win(other):
        return any(other.after(reply).won() for reply in other.legal())

    after, side, (_, row) = board.after(column), len(board.moves) % 2, landing(column)
    threes = {
        cell
        for line in lines_through(board, (column, row))
        for cell in line
        if cell not in after.discs and [*map(after.discs.get, line)].count(side) == 3
    }
    threats = winning_cells_of(after, side)
    safe = [reply for reply in after.legal() if not can_win(after.after(reply))]
    beneath = board.discs.get((column, row - 1))
    phrases = {
        "makes four": after.won(),
        "makes two threes at once": len(threes) >= 2,
        "gives you one winning cell on top of another": any(
            {(x, y + 1), (x, y - 1)} & threats for x, y in threes
        ),
        "leaves them no safe reply": after.legal() and not safe,
        "blocks them's three": board.makes_four((column, row), 1 - side),
        "leaves them just one safe reply": len(safe) == 1,
        "makes a three": threes,
        "leaves them just one legal column": len(after.legal()) == 1,
        "does not let them make four": not can_win(after),
        "ends up right under a winning cell of yours": (column, row + 1) in threats,
        "lies on the most open lines": open_lines(column) == max(map(open_lines, board.legal())),
        "makes no three yet": not threes,
        "fills its column": row == board.heights[column - 1],
        "lands on the floor": row == 1,
        "lands on one of yours": beneath == side,
        "lands on one of them's": beneath == 1 - side,
        "goes on top of the last disc": column == int(board.moves[-1]),
        "goes to the left of the last disc": column < int(board.moves[-1]),
        "goes to the right of the last disc": column > int(board.moves[-1]),
    }
    return {phrase for phrase, is_true in phrases.items() if is_true}


def check(said, board, told, right):
    """False if it claims nothing."""
    if said.startswith("Nothing on the board"):
        return False
    said = said.replace("Amber", "them").replace("Yellow", "them")
    claims = set(said.removeprefix("Look for a disc that ").partition(".")[0].split(", and "))
    assert claims <= what_it_does(board, told), (board.moves, said)
    for refused in set(board.legal()) - set(right):
        assert not claims <= what_it_does(board, refused), (board.moves, said, refused)
    return True


@pytest.mark.slow
@pytest.mark.parametrize("rules", [HILL, CLASSIC], ids=lambda rules: rules.name)
def test_every_puzzles_first_nudge(rules):
    claims = 0
    for puzzle in puzzles(rules):
        position = puzzle.position
        told = min(puzzle.solutions, key=rules.centre_first.index)
        clues = clues_to(position, told, puzzle.solutions)
        said = str(nudge(clues, Exercise(position).players, position.turn))
        claims += check(said, Board(rules.name, puzzle.moves), told, puzzle.solutions)
    assert claims > 0.9 * len(puzzles(rules))


def test_each_turn_has_its_own_nudge_and_then_the_column_that_it_spoke_of():
    [puzzle] = [one for one in puzzles(HILL) if one.moves == "455654556788988991112343"]
    exercise = SetPuzzle(Profile(pytest.fail), puzzle)
    nudges = []
    while not exercise.finished:
        assert "Look for" not in str(remark(exercise))
        exercise.ask_for_help()
        nudges.append(str(remark(searched(exercise))))
        exercise.ask_for_help()
        [told] = searched(exercise).answer
        board = Board("hill", exercise.position.moves)
        scores = board.scores(puzzle.discs_left(at(board.moves)))
        assert check(nudges[-1], board, told, [c for c in scores if scores[c] == puzzle.score])
        answer(exercise, told)
    assert "two threes" not in nudges[0] and "makes four" in nudges[-1]
