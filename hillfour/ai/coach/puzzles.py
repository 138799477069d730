"""The puzzles, and how an answer to one is judged."""

from dataclasses import dataclass
from datetime import date
from functools import cache

from hillfour.ai.coach.claims import discs_to_end
from hillfour.ai.coach.faults import Move
from hillfour.ai.coach.ideas import Idea, idea_named
from hillfour.ai.coach.judgement import Judgement, Ruling, refuted
from hillfour.ai.coach.line import Line
from hillfour.ai.coach.topics import topic_of
from hillfour.ai.solver.book import DATA
from hillfour.ai.solver.oracle import Oracle
from hillfour.core.position import Position
from hillfour.core.progress import OwnPuzzle
from hillfour.core.rules import Rules
from hillfour.core.verdict import Verdict, win_score

GRADES = ("easy", "medium", "hard")
DAILY_POOL = 500
"""The days go round this many of the first puzzles, so that adding more changes no day's."""


@dataclass(frozen=True)
class Puzzle:
    """In a file, a line of its fields, such as `221212 34 3 easy follow two threats`."""

    rules: Rules
    moves: str
    solutions: tuple[int, ...]
    """Every first move that wins as fast as possible."""
    length: int
    """The moves that the win takes."""
    grade: str = ""
    needs_follow: bool = False
    """Without the follow rule, none of the solutions would win at all."""
    theme: Idea | None = None

    @classmethod
    def from_line(cls, rules: Rules, line: str) -> "Puzzle":
        moves, solutions, length, grade, follow, *theme = line.split()
        columns, idea = tuple(map(int, solutions)), idea_named(" ".join(theme))
        return cls(rules, moves, columns, int(length), grade, follow == "follow", idea)

    @property
    def line(self) -> str:
        solutions = "".join(map(str, self.solutions))
        follow = "follow" if self.needs_follow else "-"
        theme = self.theme.value if self.theme else ""
        return f"{self.moves} {solutions} {self.length} {self.grade} {follow} {theme}"

    @property
    def position(self) -> Position:
        return Position.from_moves(self.moves, self.rules)

    @property
    def score(self) -> int:
        """The score that a right answer must reach. With best play it is the same at each turn."""
        return win_score(self.rules, len(self.moves) + 2 * self.length - 1)

    def discs_left(self, position: Position) -> int:
        return discs_to_end(Verdict.of(position, self.score))


@cache
def puzzles(rules: Rules) -> list[Puzzle]:
    lines = (DATA / f"{rules.name}.puzzles").read_text(encoding="ascii").splitlines()
    return [Puzzle.from_line(rules, line) for line in lines]


def daily(rules: Rules, day: date) -> Puzzle:
    return puzzles(rules)[day.toordinal() % DAILY_POOL]


def theme_of(puzzle: Puzzle, oracle: Oracle) -> Idea | None:
    position = puzzle.position
    first = min(puzzle.solutions, key=puzzle.rules.centre_first.index)
    tactic = Line.after(position, first, Verdict.of(position, puzzle.score), oracle).tactic
    return tactic.idea if tactic else None


def from_moment(move: Move, today: date) -> OwnPuzzle:
    game, moves, theme = move.before.rules.name, move.before.moves, topic_of(move).value
    return OwnPuzzle(game, moves, move.played, tuple(move.better), theme, today)


def judge(puzzle: Puzzle, position: Position, column: int, oracle: Oracle) -> Judgement:
    if not oracle.achieves(position, column, puzzle.score):
        return refuted(position, column, oracle)
    after = position.play(column)
    if after.outcome:
        return Judgement(Ruling.SOLVED, column, lines=(Line(puzzle.position, after),))
    return Judgement(Ruling.RIGHT, column, reply=oracle.column_for(after, -puzzle.score))
