"""Finds a game's puzzles in games between fallible players, and proves each with the solver.

Run it with a compiled install. The file's order sets the daily puzzle, so by default it keeps the
puzzles that there are, and only works out their themes again.
`--least` adds others at the end, where no day reaches them.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

from hillfour import Position, Rules, best_move
from hillfour.ai.coach.ideas import Idea
from hillfour.ai.coach.line import Line
from hillfour.ai.coach.puzzles import GRADES, Puzzle, puzzles, theme_of
from hillfour.ai.solver.oracle import Oracle
from hillfour.core.rules import GAMES
from hillfour.core.verdict import Verdict, win_score

LENGTHS = range(2, 7)
DISCS = slice(13, 30)
"""With fewer discs, a wrong answer is slow to refute. With more, there is little to choose."""
FOLLOW_IDEAS = (Idea.STEERING, Idea.FREE_MOVE, Idea.POCKET)
"""They cannot occur without the follow rule."""


def game(rules: Rules, rng: Random) -> list[Position]:
    position = Position.from_moves("", rules)
    while not position.outcome:
        if position.discs < 4 or rng.random() < 0.15:
            column = rng.choice(position.legal_columns)
        else:
            column = best_move(position, rules.levels[1], rng)
        position = position.play(column)
    return [p for p in position.history()[:-1][DISCS] if len(p.legal_columns) >= 3]


def puzzle_at(position: Position, oracle: Oracle, unruled: Oracle) -> Puzzle | None:
    rules = position.rules
    longest = win_score(rules, position.discs + 2 * max(LENGTHS) - 1)
    if position.winning_columns() or not oracle.solver.reaches(position, max(longest, 1)):
        return None
    verdict = oracle.verdict(position)
    safe = position.safe_columns()
    solutions = tuple(c for c in safe if oracle.achieves(position, c, verdict.score))
    if len(solutions) > 2 or len(solutions) == len(safe):  # there must be a real way to go wrong
        return None
    # A first move that leaves the defender a choice is harder to see than one that forces.
    quiet = all(len(position.play(c).safe_columns()) > 1 for c in solutions)
    difficulty = verdict.moves + 1 if quiet else verdict.moves
    grade = GRADES[min(difficulty // 2 - 1, 2)]
    needs_follow = False
    if rules.follow:
        free = Position.from_moves(position.moves, unruled.solver.rules)
        needs_follow = not any(unruled.achieves(free, column, 1) for column in solutions)
    return Puzzle(rules, position.moves, solutions, verdict.moves, grade, needs_follow)


def find(rules: Rules, each: int, rng: Random) -> Iterator[Puzzle]:
    """Finds `each` puzzles of every length, at most one from a game.

    On the hill, half of them depend on the follow rule.
    """
    oracle, unruled = Oracle(rules), Oracle(replace(rules, follow=False))
    kinds = (False, True) if rules.follow else (False,)
    wanted = Counter({(length, kind): each // len(kinds) for length in LENGTHS for kind in kinds})
    seen: set[tuple[int, int]] = set()
    while wanted.total():
        positions = game(rules, rng)
        for position in rng.sample(positions, len(positions)):
            puzzle = puzzle_at(position, oracle, unruled)
            if puzzle and wanted[puzzle.length, puzzle.needs_follow] and position.bits not in seen:
                wanted[puzzle.length, puzzle.needs_follow] -= 1
                seen |= {position.bits, position.mirrored().bits}
                yield puzzle
                break


def turns_on_the_cell_above(puzzle: Puzzle, oracle: Oracle) -> bool:
    """Whether the player may lose by opening a winning cell, and wins when the defender does.

    The coach names this idea when a player had a safe column and passed it over. The longest
    defence never does that, so here it is the player who is offered the slip.
    """
    position = puzzle.position
    if not any(_opens_a_win(position, column) for column in position.legal_columns):
        return False
    first = min(puzzle.solutions, key=puzzle.rules.centre_first.index)
    line = Line.after(position, first, Verdict.of(position, puzzle.score), oracle)
    return _opens_a_win(line.positions[-3], int(line.moves[-2]))


def _opens_a_win(position: Position, column: int) -> bool:
    """Whether a disc here, which blocks nothing, goes right under the other side's winning cell."""
    dangers = position.winning_cells(position.turn.other)
    _, row = position.landing(column)
    return (column, row + 1) in dangers and (column, row) not in dangers


def fill(rules: Rules, held: list[Puzzle], least: int, rng: Random) -> Iterator[Puzzle]:
    """Finds more puzzles, at most one from a game, until every theme has `least`."""
    oracle, unruled = Oracle(rules), Oracle(replace(rules, follow=False))
    ideas = [idea for idea in Idea if rules.follow or idea not in FOLLOW_IDEAS]
    wanted: Counter[Idea | None] = Counter(dict.fromkeys(ideas, least))
    wanted -= Counter(puzzle.theme for puzzle in held)
    seen = {board.bits for p in held for board in (p.position, p.position.mirrored())}
    while wanted.total():
        positions = game(rules, rng)
        for position in rng.sample(positions, len(positions)):
            puzzle = puzzle_at(position, oracle, unruled)
            if not puzzle or position.bits in seen:
                continue
            theme = theme_of(puzzle, oracle)
            if theme and not wanted[theme] and turns_on_the_cell_above(puzzle, oracle):
                theme = Idea.CELL_ABOVE
            if wanted[theme]:
                wanted[theme] -= 1
                seen |= {position.bits, position.mirrored().bits}
                yield replace(puzzle, theme=theme)
                break


def themed(puzzle: Puzzle, oracle: Oracle) -> Puzzle:
    if puzzle.theme is Idea.CELL_ABOVE and turns_on_the_cell_above(puzzle, oracle):
        return puzzle
    return replace(puzzle, theme=theme_of(puzzle, oracle))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--anew", action="store_true", help="find others: it changes every day's")
    parser.add_argument(
        "--least", type=int, default=0, metavar="N", help="add puzzles until every theme has N"
    )
    args = parser.parse_args()
    rules, rng = GAMES[args.game], Random(1)
    found = puzzles(rules)
    if args.anew:
        found = list(find(rules, 100, rng))
        rng.shuffle(found)
    oracle = Oracle(rules)
    found = [themed(puzzle, oracle) for puzzle in found]
    found += list(fill(rules, found, args.least, Random(2)))
    out = Path(__file__).resolve().parent.parent / "hillfour/ai/data" / f"{rules.name}.puzzles"
    out.write_text("".join(f"{puzzle.line}\n" for puzzle in found))
    print(f"{out}: {dict(Counter(puzzle.theme for puzzle in found))}")


if __name__ == "__main__":
    main()
