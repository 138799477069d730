"""A moment from one of the player's games, which comes back until it is learned."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from hillfour.ai.coach.faults import judged
from hillfour.ai.coach.judgement import Judgement, Ruling, refuted
from hillfour.ai.coach.line import Line
from hillfour.ai.limit import Limit
from hillfour.ai.schedule import reschedule
from hillfour.ai.solver.oracle import consult
from hillfour.core.position import Position
from hillfour.core.progress import OwnPuzzle, PuzzleTries, falls_due
from hillfour.core.rules import GAMES, Rules
from hillfour.features.train.board import PuzzleBoard
from hillfour.features.train.daily import DailyPuzzle
from hillfour.features.train.puzzle import PuzzleExercise, asked_today
from hillfour.features.train.puzzle_sets import PuzzleSet
from hillfour.page.coaching import review
from hillfour.page.text import Words, words
from hillfour.stack.activity import Stack
from hillfour.stack.boxes import Row
from hillfour.store.profile import Profile

OWN_PUZZLES = "Puzzles from your games"


def _held(profile: Profile, rules: Rules) -> list[OwnPuzzle]:
    return [own for own in profile.progress.own_puzzles() if own.game == rules.name]


def due(profile: Profile, rules: Rules) -> list[OwnPuzzle]:
    """The latest to fall due come first, so that a backlog cannot bury yesterday's game."""
    asked = asked_today(profile, rules)
    today = date.today()
    unasked = [own for own in _held(profile, rules) if own.moves not in asked]
    found = [own for own in unasked if falls_due(own.due, own.memory, today) <= today]
    return sorted(found, key=lambda own: own.due, reverse=True)


class OwnMoment(PuzzleExercise):
    kind = "own"
    source = "from your games"

    def __init__(self, profile: Profile, own: OwnPuzzle) -> None:
        super().__init__(profile, Position.from_moves(own.moves, GAMES[own.game]))
        self._own = own
        # What was stored may accept a slower win, which the review would fault.
        self._solutions = self.start.winning_columns() or own.solutions
        self.opening_remark = f"In your game you played column {own.played}."

    @staticmethod
    def open(stack: Stack, own: OwnPuzzle) -> None:
        stack.open(PuzzleBoard(stack, OwnMoment(stack.profile, own)))

    @staticmethod
    def rows(stack: Stack, rules: Rules) -> list[Row]:
        waiting = due(stack.profile, rules)
        if not waiting:
            return []
        return [Row(OWN_PUZZLES, partial(OwnMoment.open, stack, waiting[0]), f"{len(waiting)} due")]

    def task(self) -> str:
        return "do better"

    def right_columns(self, position: Position, limit: Limit) -> Sequence[int]:
        return self._solutions

    def judge(self, position: Position, column: int, limit: Limit) -> Judgement:
        with consult(self.rules, limit) as oracle:
            if column not in self._solutions:
                return refuted(position, column, oracle)
            fault = judged(position, self._own.played, oracle.analyze(position), oracle)
            better = Line.after(position, column, fault.verdicts[column], oracle)
            worse = Line.after(position, fault.played, fault.verdicts[fault.played], oracle)
        return Judgement(Ruling.SOLVED, column, lines=(better, worse), fault=fault)

    def why(self, solution: Judgement) -> Words:
        if solution.fault and solution.fault.is_fault:
            return f"{self.opening_remark} " + review.reason(solution.fault, self.players)
        return words("It holds.")

    def keep_the_solve(self) -> None:
        self._set_its_next_date()

    def keep_the_failure(self) -> None:
        self._set_its_next_date()

    def another(self) -> PuzzleExercise:
        """Once none is due, it is today's puzzle, and then any at the player's level."""
        waiting = due(self.profile, self.rules)
        if self._own in waiting:  # it is being passed over, so it goes to the back
            at = waiting.index(self._own)
            waiting = waiting[at + 1 :] + waiting[: at + 1]
        if waiting and waiting[0] != self._own:
            return OwnMoment(self.profile, waiting[0])
        todays = DailyPuzzle(self.profile, self.rules, date.today())
        return PuzzleSet(self.rules).next(self.profile) if todays.is_solved else todays

    def _set_its_next_date(self) -> None:
        """Only the first try counts. On that date it starts afresh."""
        if not self.remembers_tries:
            return
        self.remembers_tries = False
        memory, due = reschedule(self._own.memory, self.tries.clean, date.today())
        own = replace(self._own, memory=memory, due=due, tries=self._own.tries + 1)
        if self.tries.clean:
            own = replace(own, clean=own.clean + 1)
        self.profile.progress.keep_own_puzzle(own)
        self.profile.puzzles.keep_tries(self.rules, self.start.moves, PuzzleTries())
