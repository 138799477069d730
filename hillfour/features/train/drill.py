"""A drill of the early position in which the player most often first goes wrong."""

from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

from hillfour.ai.coach.faults import passes_up_a_four
from hillfour.ai.coach.judgement import Judgement, Ruling, refuted
from hillfour.ai.limit import Limit
from hillfour.ai.solver.oracle import Oracle, consult
from hillfour.core.position import Position
from hillfour.core.progress import Opening
from hillfour.core.rules import HILL, Rules
from hillfour.core.words import counted
from hillfour.features.train.board import PuzzleBoard
from hillfour.features.train.puzzle import PuzzleExercise
from hillfour.features.train.puzzle_sets import PuzzleSet
from hillfour.page.text import Words, words
from hillfour.stack.activity import Stack
from hillfour.stack.boxes import Row
from hillfour.store.profile import Profile

TURNS = 3


class WeakOpening(NamedTuple):
    rules: Rules
    opening: Opening
    games: tuple[str, ...]
    """The ids of the games in which the player went wrong there."""


def weakest_opening(profile: Profile, rules: Rules) -> WeakOpening | None:
    """A mirrored position counts as the same. Of two that are as common, it is the later.

    The hill's opener is left to the Summit.
    """

    @cache
    def either_way(moves: str) -> frozenset[Position]:
        position = Position.from_moves(moves, rules)
        return frozenset({position, position.mirrored()})

    found: dict[frozenset[Position], WeakOpening] = {}
    for game in profile.progress.games(rules):
        if game.opening and not (rules == HILL and game.opening.is_the_openers):
            either = either_way(game.opening.moves)
            earlier = found.pop(either).games if either in found else ()
            found[either] = WeakOpening(rules, game.opening, (*earlier, game.id))
    return max(reversed(found.values()), key=lambda one: len(one.games), default=None)


class Drill(PuzzleExercise):
    kind = "drill"
    heading = "Drill"
    source = "your opening"
    remembers_tries = False

    def __init__(self, profile: Profile, weak: WeakOpening) -> None:
        super().__init__(profile, Position.from_moves(weak.opening.moves, weak.rules))
        self._result = weak.opening.result
        self._games = weak.games
        self.opening_remark = f"In your game you played column {weak.opening.played}."

    @staticmethod
    def open(stack: Stack, weak: WeakOpening) -> None:
        stack.open(PuzzleBoard(stack, Drill(stack.profile, weak)))

    @staticmethod
    def rows(stack: Stack, rules: Rules) -> list[Row]:
        weak = weakest_opening(stack.profile, rules)
        if weak is None:
            return []
        detail = f"wrong in {counted(len(weak.games), 'game')}"
        return [Row("Your opening", partial(Drill.open, stack, weak), detail)]

    def task(self) -> str:
        aim = "keep the win" if self._result else "hold the draw"
        return f"{aim}, {self._turn_at(self.turn)} of {TURNS}"

    def right_columns(self, position: Position, limit: Limit) -> Sequence[int]:
        with consult(self.rules, limit) as oracle:
            return [one for one in position.legal_columns if self._is_right(position, one, oracle)]

    def judge(self, position: Position, column: int, limit: Limit) -> Judgement:
        with consult(self.rules, limit) as oracle:
            if not self._is_right(position, column, oracle):
                return refuted(position, column, oracle)
            after = position.play(column)
            if after.outcome or self._turn_at(position) == TURNS:
                return Judgement(Ruling.SOLVED, column)
            score = oracle.verdict_of(position, column).score
            return Judgement(Ruling.RIGHT, column, reply=oracle.column_for(after, -score))

    def why(self, solution: Judgement) -> Words:
        return words("That is how to play this opening.")

    def keep_the_solve(self) -> None:
        if self.tries.clean:
            self.profile.progress.forget_openings(self._games)

    def another(self) -> PuzzleExercise:
        return PuzzleSet(self.rules).next(self.profile)

    def _is_right(self, position: Position, column: int, oracle: Oracle) -> bool:
        keeps_the_result = oracle.achieves(position, column, self._result)
        return keeps_the_result and not passes_up_a_four(position, column)

    def _turn_at(self, position: Position) -> int:
        return (position.discs - self.start.discs) // 2 + 1
