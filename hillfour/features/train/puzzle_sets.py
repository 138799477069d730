"""The puzzles that come with the game: by grade, by theme, or at the player's level."""

from collections import Counter
from collections.abc import Sequence, Set
from functools import partial
from typing import NamedTuple

from hillfour.ai.coach.ideas import Idea
from hillfour.ai.coach.judgement import Judgement
from hillfour.ai.coach.puzzles import DAILY_POOL, GRADES, Puzzle, judge, puzzles
from hillfour.ai.limit import Limit
from hillfour.ai.solver.oracle import consult
from hillfour.core.position import Position
from hillfour.core.progress import Results
from hillfour.core.rating import START
from hillfour.core.rules import Rules
from hillfour.features.train.board import PuzzleBoard
from hillfour.features.train.puzzle import PuzzleExercise
from hillfour.page.coaching import ideas
from hillfour.page.text import Words, words
from hillfour.stack.activity import Stack
from hillfour.stack.boxes import ListBox, Row
from hillfour.stack.offers import Action
from hillfour.store.profile import Profile

SHORTEST, LONGEST = 2, 6
"""The lengths of the puzzles, in the winner's discs. A player's level is one of these."""
POINTS_A_LEVEL = 250
MASTERED = 2
"""A length is mastered when it has this many more clean solves than other tries."""


def level(profile: Profile, rules: Rules, results: Results) -> int:
    """The length of puzzle that suits the player. It starts from their rating."""
    balance: Counter[int] = Counter()
    for puzzle in puzzles(rules):
        tries = results.tries.get(puzzle.moves)
        if puzzle.moves in results.clean:
            balance[puzzle.length] += 1
        elif puzzle.moves in results.solved or (tries and not tries.clean):
            balance[puzzle.length] -= 1
    start = SHORTEST + max(profile.record.rating(rules).points - START, 0) // POINTS_A_LEVEL
    mastered = [length + 1 for length, ahead in balance.items() if ahead >= MASTERED]
    length = min(max([start, *mastered]), LONGEST)
    # Too many misses step it down, until clean solves of the shorter ones have made up for them.
    while length > SHORTEST and balance[length] + max(balance[length - 1], 0) <= -MASTERED:
        length -= 1
    return length


class PuzzleSet(NamedTuple):
    """The puzzles of a grade or of a theme, or with neither all of them."""

    rules: Rules
    grade: str | None = None
    theme: Idea | None = None

    @property
    def name(self) -> str:
        if self.theme:
            return self.theme.value
        return self.grade or "at your level"

    @property
    def puzzles(self) -> list[Puzzle]:
        return [
            puzzle
            for puzzle in puzzles(self.rules)
            if self.grade in (None, puzzle.grade) and self.theme in (None, puzzle.theme)
        ]

    def next(self, profile: Profile, after: Puzzle | None = None) -> "SetPuzzle":
        """One that is half done, or else the next that is nearest to the player's level.

        Once all are solved they come round again.
        """
        every = self.puzzles
        results = profile.puzzles.results(self.rules)
        start = every.index(after) + 1 if after in every else 0
        suited = level(profile, self.rules, results)

        def remoteness(puzzle: Puzzle) -> tuple[bool, bool, bool, bool, int]:
            tries = results.tries.get(puzzle.moves)
            half_done = bool(tries and tries.line)
            seen = bool(tries and tries.shown)
            solved = puzzle.moves in results.solved
            return puzzle is after, solved, not half_done, seen, abs(puzzle.length - suited)

        return SetPuzzle(profile, min(every[start:] + every[:start], key=remoteness), self)

    def open(self, stack: Stack) -> None:
        stack.open(PuzzleBoard(stack, self.next(stack.profile)))


def by_theme(rules: Rules) -> list[PuzzleSet]:
    """The daily puzzles' themes come first, and then any that only a few others have."""
    daily = {puzzle.theme for puzzle in puzzles(rules)[:DAILY_POOL]}
    others = {puzzle.theme for puzzle in puzzles(rules)} - daily
    themes = [idea for idea in Idea if idea in daily] + [idea for idea in Idea if idea in others]
    return [PuzzleSet(rules, theme=idea) for idea in themes]


class PuzzleSets(ListBox):
    title = "Puzzles"
    width = 54

    def __init__(self, stack: Stack, rules: Rules) -> None:
        super().__init__(stack)
        self._rules = rules

    def rows(self) -> list[Row]:
        rows = []
        solved = self.profile.puzzles.results(self._rules).solved
        for among in *(PuzzleSet(self._rules, grade) for grade in GRADES), *by_theme(self._rules):
            start = partial(among.open, self.stack)
            row = _counted_row(among.name.capitalize(), start, among.puzzles, solved)
            rows.append(row._replace(heading="By grade" if among.grade else "By theme"))
        return rows


def _counted_row(label: str, action: Action, among: Sequence[Puzzle], solved: Set[str]) -> Row:
    each = [puzzle.moves in solved for puzzle in among]
    return Row(label, action, f"{sum(each)} of {len(each)} solved", all(each))


class SetPuzzle(PuzzleExercise):
    kind = "puzzle"

    def __init__(self, profile: Profile, puzzle: Puzzle, among: PuzzleSet | None = None) -> None:
        super().__init__(profile, puzzle.position)
        self.puzzle = puzzle
        self._among = among or PuzzleSet(puzzle.rules, puzzle.grade)
        self.source = self._among.name  # the theme would be a hint, unless the player chose by it
        self.is_solved = puzzle.moves in profile.puzzles.results(self.rules).solved

    @staticmethod
    def rows(stack: Stack, rules: Rules) -> list[Row]:
        def open_the_sets() -> None:
            stack.open(PuzzleSets(stack, rules))

        solved = stack.profile.puzzles.results(rules).solved
        return [_counted_row("Puzzles", open_the_sets, puzzles(rules), solved)]

    def task(self) -> str:
        discs = self.puzzle.discs_left(self.turn)
        return "win now" if discs == 1 else f"win in {discs} discs"

    def right_columns(self, position: Position, limit: Limit) -> Sequence[int]:
        with consult(self.rules, limit) as oracle:
            score = self.puzzle.score
            return [one for one in position.legal_columns if oracle.achieves(position, one, score)]

    def judge(self, position: Position, column: int, limit: Limit) -> Judgement:
        with consult(self.rules, limit) as oracle:
            return judge(self.puzzle, position, column, oracle)

    def why(self, solution: Judgement) -> Words:
        [line] = solution.lines
        if line.tactic:
            return ideas.shown(line.tactic.idea, self.players, line.winner) + "."
        return words("It makes four.")

    def keep_the_solve(self) -> None:
        self.profile.puzzles.keep_solved(self.rules, self.start.moves, self.tries.clean)

    def another(self) -> PuzzleExercise:
        return self._among.next(self.profile, after=self.puzzle)
