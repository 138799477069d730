"""A puzzle as an exercise. Each kind of puzzle is a subclass, in a file of its own."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial

from hillfour.ai.coach.clues import Clue, clues_to
from hillfour.ai.coach.judgement import Judgement, Ruling
from hillfour.ai.limit import Limit, OutOfTime
from hillfour.core.notation import IllegalMove
from hillfour.core.position import Position
from hillfour.core.progress import DoneToday, PuzzleTries
from hillfour.core.rules import Rules
from hillfour.page.coaching import nudges
from hillfour.page.text import Words
from hillfour.stack.exercise import Exercise, Stage
from hillfour.stack.jobs import Finding, Job
from hillfour.store.profile import Profile

LEAVING_PATIENCE = 1.0
"""The most seconds that a player who leaves waits for their last disc to be judged."""


def asked_today(profile: Profile, rules: Rules) -> set[str]:
    """The moves of each position that the player has worked on today, and of its mirror image."""
    done = (exercise.key for exercise in profile.puzzles.exercises(date.today(), rules))
    return {moves for key in done for moves in (key, rules.mirror_moves(key))}


class PuzzleExercise(Exercise, ABC):
    """What every kind of puzzle keeps: the tries at it, and that it was part of the day's work."""

    discs_of_a_refutation = 2
    kind: str
    """Names it among the day's work in the store, so it never changes."""
    heading = "Puzzle"
    source: str
    """Where it comes from, in a few words."""
    opening_remark = ""
    remembers_tries = True
    is_solved = False
    """This time, or at an earlier one."""

    def __init__(self, profile: Profile, start: Position) -> None:
        super().__init__(start)
        self.profile = profile
        self.rules = start.rules
        self.opened = date.today()
        """The puzzle belongs to this day, even if it ends after midnight."""
        self._clues: dict[Position, tuple[Clue, ...]] = {}
        self.tries = PuzzleTries()
        if self.remembers_tries:
            self.tries = profile.puzzles.results(self.rules).tries.get(start.moves, self.tries)
        with suppress(IllegalMove):  # the line may have been edited by hand
            resumed = Position.from_moves(start.moves + self.tries.line, self.rules)
            if resumed.turn is start.turn and not resumed.outcome:
                self.go_on_from(resumed)

    @abstractmethod
    def task(self) -> str:
        """It ends the sentence "Blue to play and"."""

    @abstractmethod
    def right_columns(self, position: Position, limit: Limit) -> Sequence[int]:
        """Every column that the judge would accept."""

    @abstractmethod
    def why(self, solution: Judgement) -> Words: ...

    @abstractmethod
    def keep_the_solve(self) -> None:
        """It has been finished without the answer being shown."""

    def keep_the_failure(self) -> None:
        """There has been a miss, or the answer has been shown."""

    @abstractmethod
    def another(self) -> "PuzzleExercise": ...

    @property
    def nudge(self) -> Words:
        """For this turn, once it has been asked for and found."""
        clues = self._clues.get(self.asked)
        if not self.nudged or clues is None:
            return Words()
        return nudges.nudge(clues, self.players, self.asked.turn)

    def right_column(self, position: Position, limit: Limit) -> int:
        return self._to_tell(self.right_columns(position, limit))

    def job(self) -> Job | None:
        if job := super().job():
            return job
        if self.is_asking and self.nudged and self.asked not in self._clues:
            return Job((self, "nudge", self.asked), partial(self._finding_clues, self.asked))
        return None

    def keep(self, judgement: Judgement) -> None:
        if judgement.ruling.is_a_miss:
            self._remember(replace(self.tries, missed=True))
            self.keep_the_failure()
        elif judgement.ruling is Ruling.SOLVED:
            self._remember(replace(self.tries, line=""))
            done = DoneToday(self.kind, self.start.moves, self.rules.name)
            self.profile.puzzles.keep_exercise(self.opened, done)
            if not self.had_help:
                self.is_solved = True
                self.keep_the_solve()
        elif not self.had_help:
            line = f"{self.position.moves[self.start.discs :]}{judgement.reply}"
            self._remember(replace(self.tries, line=line))

    def keep_the_nudge(self) -> None:
        self._remember(replace(self.tries, nudged=True))

    def keep_the_telling(self) -> None:
        self._remember(replace(self.tries, shown=True, line=""))
        self.keep_the_failure()

    def wind_up(self) -> None:
        """A disc that has not been judged yet still counts, if it is right."""
        if self.stage is not Stage.JUDGING:
            return
        with suppress(OutOfTime):
            judgement = self.judge(self.asked, self.column, Limit(LEAVING_PATIENCE))
            if not judgement.ruling.is_a_miss:
                self.accept(judgement)

    def try_again(self) -> None:
        """Take back a miss; with none to take back, start from the beginning."""
        self.wind_up()
        if self.missed:
            self.retry()
        else:
            self.begin()
            self._remember(replace(self.tries, line=""))

    def _to_tell(self, right: Sequence[int]) -> int:
        """The nudge must speak of the same column that the answer names."""
        return min(right, key=self.rules.centre_first.index)

    def _finding_clues(self, position: Position, limit: Limit) -> Iterator[Finding]:
        right = self.right_columns(position, limit)
        clues = clues_to(position, self._to_tell(right), right)
        yield partial(self._clues.update, {position: clues})

    def _remember(self, tries: PuzzleTries) -> None:
        self.tries = tries
        if self.remembers_tries:
            self.profile.puzzles.keep_tries(self.rules, self.start.moves, tries)
