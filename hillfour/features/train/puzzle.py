"""The player's tries at one position. Each kind of puzzle is a subclass, in a file of its own."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial

from hillfour.ai.coach.judgement import Judgement, Ruling
from hillfour.ai.limit import Limit, OutOfTime
from hillfour.ai.solver.oracle import Oracle, consult
from hillfour.core.match import Match
from hillfour.core.notation import IllegalMove
from hillfour.core.position import Position
from hillfour.core.progress import DoneToday, PuzzleTries
from hillfour.core.rules import Rules
from hillfour.page.text import Words
from hillfour.stack.jobs import Finding, Work
from hillfour.stack.walk import Walk
from hillfour.store.profile import Profile

LEAVING_PATIENCE = 1.0
"""The most seconds that a player who leaves waits for their last disc to be judged."""


def asked_today(profile: Profile, rules: Rules) -> set[str]:
    """The moves of each position that the player has worked on today, and of its mirror image."""
    done = (exercise.key for exercise in profile.puzzles.exercises(date.today()))
    return {moves for key in done for moves in (key, rules.mirror_moves(key))}


class PuzzleExercise(ABC):
    kind: str
    """Names it among the day's work in the store, so it never changes."""
    heading = "Puzzle"
    source: str
    """Where it comes from, in a few words."""
    opening_remark = ""
    defence = "holds out"
    """What the other side is said to do after a right disc."""
    remembers_tries = True
    is_solved = False
    """By this attempt or an earlier one."""
    judgement: Judgement | None
    answer: int | None
    """The right column, once it has been asked for."""
    walk: Walk | None
    """After a miss or a solve."""
    has_stepped: bool

    def __init__(self, profile: Profile, start: Position) -> None:
        self.profile, self.start, self.rules = profile, start, start.rules
        self.opened = date.today()
        """The attempt belongs to this day, even if it ends after midnight."""
        self.tries = PuzzleTries()
        if self.remembers_tries:
            self.tries = profile.puzzles.results(self.rules).tries.get(start.moves, self.tries)
        self._begin()
        with suppress(IllegalMove):  # the line may have been edited by hand
            resumed = Position.from_moves(start.moves + self.tries.line, self.rules)
            if resumed.turn is start.turn and not resumed.outcome:
                self._take_turn(resumed)

    @abstractmethod
    def task(self) -> str:
        """It ends the sentence "Blue to play and"."""

    @abstractmethod
    def nudge(self) -> str: ...

    @abstractmethod
    def right_column(self, position: Position, oracle: Oracle) -> int:
        """This and `judge` run in another thread."""

    @abstractmethod
    def judge(self, position: Position, column: int, oracle: Oracle) -> Judgement: ...

    @abstractmethod
    def why(self, solution: Judgement) -> Words: ...

    @abstractmethod
    def keep_the_solve(self) -> None:
        """It has been finished without the answer being shown."""

    def keep_the_failure(self) -> None:  # noqa: B027 (most kinds keep only the tries)
        """There has been a miss, or the answer has been shown."""

    @abstractmethod
    def another(self) -> "PuzzleExercise | None": ...

    @property
    def match(self) -> Match:
        """As the board shows it."""
        return self.turn.at(self.walk.position if self.walk else self._shown)

    @property
    def players_turn(self) -> bool:
        return self._shown is self.turn.position

    @property
    def missed(self) -> bool:
        return self.judgement is not None and self.judgement.ruling in (Ruling.SLOWER, Ruling.WRONG)

    @property
    def finished(self) -> bool:
        return self.judgement is not None and self.judgement.ruling is Ruling.SOLVED

    def play(self, column: int) -> Work:
        """Drops the disc; the work judges it, and answers."""
        position = self.turn.position
        self._shown, self.judgement, self.answer = position.play(column), None, None

        def search(limit: Limit) -> Iterator[Finding]:
            with consult(position.rules, limit) as oracle:
                judgement = self.judge(position, column, oracle)
            yield partial(self._judged, judgement)

        return search

    def count_the_last_disc(self) -> None:
        """For a player who moves on before their disc is answered. Only a right one counts."""
        position, column = self.turn.position, self._shown.last_column
        if self.players_turn or self.judgement or not column:
            return
        with suppress(OutOfTime), consult(position.rules, Limit(LEAVING_PATIENCE)) as oracle:
            judgement = self.judge(position, column, oracle)
            if judgement.ruling in (Ruling.RIGHT, Ruling.SOLVED):
                self._judged(judgement)

    def ask_for_help(self) -> Work | None:
        """First a nudge, which needs no work; then the answer."""
        position, nudged = self.turn.position, self.tries.nudged
        self.judgement = None
        self._remember(replace(self.tries, nudged=True))

        def search(limit: Limit) -> Iterator[Finding]:
            with consult(position.rules, limit) as oracle:
                column = self.right_column(position, oracle)
            yield partial(self._show_answer, column)

        return search if nudged else None

    def give_away(self) -> None:
        """The player has seen the answer, so this time through does not solve it."""
        self.helped = True
        self._remember(replace(self.tries, shown=True, line=""))
        self.keep_the_failure()

    def step(self, by: int) -> None:
        """Once the try is over. The first step on from a solved puzzle's end starts it again."""
        if self.walk:
            if not self.walk.step(by) and self.finished and not self.has_stepped:
                self.walk.at = 1
            self.has_stepped = True

    def try_again(self) -> None:
        """Take back a miss; with none to take back, start from the beginning."""
        if self.missed:
            self._take_turn(self.turn.position)
        else:
            self._begin()
            self._remember(replace(self.tries, line=""))

    def _begin(self) -> None:
        self.turn = Match.from_position(self.start, "perfect")
        """The player's present turn, or the one that they have just answered."""
        self.helped = False
        """The answer has been shown, so this time through does not solve it."""
        self._take_turn(self.turn.position)

    def _take_turn(self, position: Position) -> None:
        self.turn, self._shown = self.turn.at(position), position
        self.judgement = self.answer = self.walk = None
        self.has_stepped = False

    def _show_answer(self, column: int) -> None:
        self.answer = column
        self.give_away()

    def _remember(self, tries: PuzzleTries) -> None:
        self.tries = tries
        if self.remembers_tries:
            self.profile.puzzles.keep_tries(self.rules, self.start.moves, tries)

    def _judged(self, judgement: Judgement) -> None:
        if judgement.ruling is Ruling.RIGHT:
            self._take_turn(judgement.sequel)
            if not self.helped:
                line = judgement.sequel.moves[self.start.discs :]
                self._remember(replace(self.tries, line=line))
        self.judgement = judgement
        if lines := judgement.lines:
            played = self._shown.discs - lines[0].start.discs
            self.walk = Walk(lines, played + 1 if self.missed else played)
        if self.missed:
            self._remember(replace(self.tries, missed=True))
            self.keep_the_failure()
        elif self.finished:
            self._remember(replace(self.tries, line=""))
            self.profile.puzzles.keep_exercise(self.opened, DoneToday(self.kind, self.start.moves))
            if not self.helped:
                self.is_solved = True
                self.keep_the_solve()
