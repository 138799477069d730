"""The puzzles, and how an answer to one is judged."""

from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from functools import cache

from hillfour.ai.solver.book import DATA
from hillfour.ai.solver.oracle import Oracle
from hillfour.core.position import Position
from hillfour.core.rules import Rules
from hillfour.core.verdict import Verdict, win_score

GRADES = ("easy", "medium", "hard")


@dataclass(frozen=True)
class Puzzle:
    """In a file, a line of these fields after the first, such as `221212 34 3 easy follow`."""

    rules: Rules
    moves: str
    solutions: tuple[int, ...]
    """Every first move that wins as fast as possible."""
    length: int
    """The moves that the win takes."""
    grade: str
    needs_follow: bool
    """Without the follow rule, none of the solutions would win at all."""

    @classmethod
    def from_line(cls, rules: Rules, line: str) -> "Puzzle":
        moves, solutions, length, grade, follow = line.split()
        return cls(rules, moves, tuple(map(int, solutions)), int(length), grade, follow == "follow")

    @property
    def line(self) -> str:
        solutions = "".join(map(str, self.solutions))
        follow = "follow" if self.needs_follow else "-"
        return f"{self.moves} {solutions} {self.length} {self.grade} {follow}"

    @property
    def position(self) -> Position:
        return Position.from_moves(self.moves, self.rules)

    @property
    def score(self) -> int:
        """The same at each of the solver's turns, so long as both sides play their best."""
        return win_score(self.rules, len(self.moves) + 2 * self.length - 1)

    def moves_left(self, position: Position) -> int:
        return Verdict.of(position, self.score).moves


class Mark(Enum):
    SOLVED = auto()
    RIGHT = auto()
    SLOWER = auto()
    WRONG = auto()


@dataclass(frozen=True)
class Judgement:
    mark: Mark
    column: int
    verdict: Verdict
    sequel: Position
    """After the longest defence, if the move was right; else the end of best play after it."""


@cache
def puzzles(rules: Rules) -> list[Puzzle]:
    lines = (DATA / f"{rules.name}.puzzles").read_text(encoding="ascii").splitlines()
    return [Puzzle.from_line(rules, line) for line in lines]


def daily(rules: Rules, day: date) -> Puzzle:
    return puzzles(rules)[day.toordinal() % len(puzzles(rules))]


def next_unsolved(
    rules: Rules, grade: str, solved: set[str], after: Puzzle | None = None
) -> Puzzle:
    """Goes round those of a grade; once all are solved, it is simply the next."""
    graded = [puzzle for puzzle in puzzles(rules) if puzzle.grade == grade]
    start = graded.index(after) + 1 if after else 0
    graded = graded[start:] + graded[:start]
    return next((puzzle for puzzle in graded if puzzle.moves not in solved), graded[0])


def judge(puzzle: Puzzle, position: Position, column: int, oracle: Oracle) -> Judgement:
    after = position.play(column)
    if not oracle.achieves(position, column, puzzle.score):
        verdict = oracle.verdict_of(position, column)
        mark = Mark.SLOWER if verdict.result > 0 else Mark.WRONG
        return Judgement(mark, column, verdict, oracle.best_line(after))
    verdict = Verdict.of(position, puzzle.score)
    if after.outcome:
        return Judgement(Mark.SOLVED, column, verdict, after)
    defence = oracle.column_for(after, -puzzle.score)
    return Judgement(Mark.RIGHT, column, verdict, after.play(defence))
