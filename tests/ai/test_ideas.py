"""Each idea where it is true and where it is not, and its claims by the naive rules."""

import pytest
from naive import Board, winning_cells_of
from support import at

from hillfour.ai.coach.ideas import Idea, idea_named, pocket, tactic
from hillfour.ai.coach.line import Line
from hillfour.ai.coach.puzzles import puzzles
from hillfour.ai.solver.oracle import consult
from hillfour.core.rules import GAMES


def idea(game, start, line):
    found = tactic(at(start + line, game).history()[len(start) :])
    return found and found.idea


@pytest.mark.parametrize(
    ("game", "start", "line", "expected"),
    [
        ("classic", "4455", "637", Idea.TWO_THREATS),
        ("hill", "4455", "667", Idea.STEERING),  # the same two threats could be dodged
        ("classic", "11223", "74", None),  # one threat, not blocked
        ("hill", "5543223332321115", "44", Idea.CELL_ABOVE),
        ("classic", "4444326555654552", "22666333", Idea.STACKED_THREATS),
        ("classic", "4445553475655242433333677777", "11", Idea.NO_SAFE_COLUMN),
        ("classic", "44455534756552424333", "11", Idea.CELL_ABOVE),  # safe columns were left
        ("hill", "55554344344456678898", "8991112223", Idea.FREE_MOVE),
        ("hill", "", "5", None),
        ("hill", "87878", "78", None),  # only a block would have done
        ("hill", "3344444456565567765", "67", Idea.STEERING),  # stacked, but they could be dodged
        ("hill", "98877898777", "66", Idea.STEERING),  # safe columns were left, out of reach
        ("hill", "23432212334544344567678889998777", "66", Idea.NO_SAFE_COLUMN),
        ("hill", "23443443221", "1123345", Idea.STEERING),  # an only legal move is not a forced one
        ("hill", "76788889", "996", Idea.POCKET),
        ("hill", "4543333344544", "56", Idea.STEERING),  # stacked, but no block was legal
        ("hill", "2222334343", "345", Idea.STEERING),  # the threat in 1 is out of reach
        ("hill", "656666654432343344", "555", Idea.STEERING),  # 5 dodges both threats
        ("classic", "6631641242131142254446613", "55", Idea.STACKED_THREATS),  # it had to block
        ("hill", "2232121", "14", Idea.FREE_MOVE),  # one cell is nothing to count
    ],
)
def test_examples(game, start, line, expected):
    assert idea(game, start, line) is expected


def test_stacked_threats_need_not_be_blocked_to_be_named():
    found = tactic(at("444432655565455222666313", "classic").history()[-3:])
    assert (found.idea, found.cells) == (Idea.STACKED_THREATS, ((3, 3), (3, 4)))


def test_an_idea_is_found_by_its_stored_name():
    assert [idea_named(name) for name in ("steering", "luck", None)] == [Idea.STEERING, None, None]


def test_a_pocket_needs_a_wall():
    assert set(pocket(at("333332"))) == {(1, 1), (1, 2), (1, 3), (2, 2), (2, 3), (2, 4)}
    assert pocket(at("33332")) == pocket(at("33333")) == pocket(at("333333", "classic")) == ()


def safe(board):
    return [c for c in board.legal() if not any(map(Board.lines, replies(board.after(c))))]


def replies(board):
    return [board.after(column) for column in board.legal()]


def is_free(board):
    return board.game == "hill" and any(abs(c - int(board.moves[-1])) > 1 for c in board.legal())


def check_claim(line):
    boards = [Board(line.end.rules.name, position.moves) for position in line.positions]
    chance, before, end = boards[-3:]
    winner, found = len(before.moves) % 2, line.tactic
    column = int(end.moves[-1])
    cell = column, end.moves.count(str(column))
    cells = winning_cells_of(chance, winner)
    open_now = {(c, r) for c, r in cells if chance.moves.count(str(c)) == r - 1}
    under = before.moves[-1] == end.moves[-1]
    defences = [board for board in boards[1:-3] if len(board.moves) % 2 != winner]
    filled = boards[0].moves and [b for b in boards if set(found.cells) <= set(b.discs)]
    claims = {
        Idea.TWO_THREATS: lambda: (
            len(found.cells) >= 2 and set(found.cells) <= open_now and not safe(chance)
        ),
        Idea.STACKED_THREATS: lambda: (
            set(found.cells) <= cells
            and found.cells[0] in open_now
            and found.cells[0][0] in chance.legal()
        ),
        Idea.CELL_ABOVE: lambda: under and safe(chance),
        Idea.NO_SAFE_COLUMN: lambda: all(chance.after(c).after(c).won() for c in chance.legal()),
        Idea.FORCING_RUN: lambda: len(defences) >= 2 and {len(safe(b)) for b in defences} == {1},
        Idea.STEERING: lambda: end.game == "hill" and cell in cells and not is_free(before),
        Idea.FREE_MOVE: lambda: any(is_free(b) for b in boards[1:] if len(b.moves) % 2 == winner),
        Idea.POCKET: lambda: (
            is_free(filled[0])
            and len(filled[0].moves) % 2 == winner
            and len(filled[0].moves) - len(boards[0].moves) - len(found.cells) in (0, 1)
        ),
    }
    assert claims[found.idea](), (found, line)
    return found.idea


@pytest.mark.slow
def test_every_idea_that_is_named_is_true_of_its_line():
    named = set()
    for rules in GAMES.values():
        with consult(rules) as oracle:
            for puzzle in [p for p in puzzles(rules) if len(p.moves) > 21][:60]:
                for column, verdict in oracle.analyze(puzzle.position).items():
                    if 0 < verdict.moves <= 6:
                        line = Line.after(puzzle.position, column, verdict, oracle)
                        named |= {check_claim(line)} if line.tactic else set()
                        assert line.tactic or len(line.moves) <= 2  # a forced win has an idea
    assert named == set(Idea)
