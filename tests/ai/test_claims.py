"""Every claim that a sentence can make, checked against every legal reply by the naive rules."""

from collections import Counter
from random import Random

import pytest
from naive import Board, wander, winning_cells_of
from support import at

from hillfour.ai.coach.claims import Slip, bind, discs_to_end, live_threats, slip
from hillfour.ai.coach.ideas import Idea
from hillfour.ai.coach.line import Line
from hillfour.ai.solver.oracle import consult


def landing(board, column):
    return column, board.moves.count(str(column)) + 1


def fours(board):
    """The cells in which the side to move can make four."""
    return {landing(board, column) for column in board.legal() if board.after(column).won()}


def is_free(board):
    return board.game == "hill" and any(abs(c - int(board.moves[-1])) > 1 for c in board.legal())


def check_slips(board, position):
    for column in board.legal():
        after = board.after(column)
        for cell in fours(after):
            truths = {
                Slip.OPENS: cell == (column, landing(board, column)[1] + 1),
                Slip.FREES: is_free(after),
                Slip.IGNORES: cell in [landing(board, block) for block in board.legal()],
                Slip.REACHES: board.game == "hill" and abs(cell[0] - column) == 1,
            }
            found = slip(position, column, cell)
            assert found is next(way for way in Slip if truths[way]), (board.moves, column)
            yield found


def check_bind(board, position):
    replies = {column: board.after(column) for column in board.legal()}
    wins = {column: fours(after) for column, after in replies.items()}
    takeable = set().union(*wins.values())
    live = {cell for cell in takeable if cell == landing(board, cell[0])}
    assert set(live_threats(position)) == live, board.moves
    found = bind(position)
    assert bool(found) == all(wins.values()), board.moves
    if not found:
        return
    stoppable = any(not cells & live for cells in wins.values())
    under = {c for c in wins if landing(replies[c], c) in wins[c]}
    truths = {
        "threats": tuple(sorted(live)) if len(live) >= 2 and not stoppable else (),
        "stacked": tuple(sorted(cell for cell in live if cell[0] in under)),
        "only_under": under == set(wins),
        "only_frees": all(map(is_free, replies.values())),
        "targets": tuple(sorted(c for c in takeable if all(c in w for w in wins.values()))),
    }
    assert vars(found) == truths, board.moves
    yield from (claim for claim, value in truths.items() if value)


@pytest.mark.parametrize("games", [40, pytest.param(250, marks=pytest.mark.slow)])
def test_slips_and_binds(games):
    rng, seen, positions = Random(games), Counter(), 0
    for number in range(games):
        game = "hill" if number % 4 else "classic"
        for position in at(wander(game, rng, 40).moves, game).history()[6::3]:
            board, positions = Board(game, position.moves), positions + 1
            seen.update([*check_slips(board, position), *check_bind(board, position)])
    assert positions > 6 * games
    assert set(seen) == {*Slip, "threats", "stacked", "only_under", "only_frees", "targets"}


def check_line(board, line, verdict, results):
    end = Board(board.game, board.moves + line.moves)
    winner, last = (len(end.moves) - 1) % 2, int(end.moves[-1])
    assert end.won() and len(line.moves) == discs_to_end(verdict)
    assert (line.winner.value, line.cell) == (winner, (last, end.moves.count(str(last))))
    before, after = (winning_cells_of(b, winner) for b in (board, board.after(line.column)))
    assert line.ends_on_a_threat == (line.cell in after)
    assert line.makes_its_threat == (line.cell in after - before)
    assert bool(line.slip) == (len(line.moves) == 2)
    assert bool(line.bind) == (len(line.moves) in (3, 4))
    if line.bind:
        for cells in line.bind.threats, line.bind.stacked, line.bind.targets:
            assert not cells or last in dict(cells)
    alone = [column for column in results if results[column] == max(results.values())] == [last]
    assert line.needed_a_block == (line.slip is Slip.IGNORES and alone)
    if line.tactic and len(line.moves) > 2:
        assert line.tactic.idea is not Idea.CELL_ABOVE  # its words say that there was a choice
        chance = Board(board.game, end.moves[:-2])
        assert all(fours(chance.after(column)) for column in chance.legal())
    return [name for name in ("needed_a_block", "makes_its_threat", "bind") if getattr(line, name)]


@pytest.mark.slow
def test_lines():
    rng, seen, lines = Random(2), set(), 0
    while lines < 1200:
        board = wander(rng.choice(["hill", "hill", "classic"]), rng, rng.randint(28, 38))
        if len(board.moves) < 26:
            continue
        position = at(board.moves, board.game)
        with consult(position.rules) as oracle:
            verdicts = oracle.analyze(position)
            results = {column: verdict.result for column, verdict in verdicts.items()}
            for column in (column for column in verdicts if results[column]):
                line = Line.after(position, column, verdicts[column], oracle)
                seen.update(check_line(board, line, verdicts[column], results))
                lines += 1
    assert seen == {"needed_a_block", "makes_its_threat", "bind"}
