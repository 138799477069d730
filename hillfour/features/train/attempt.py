"""One attempt at a puzzle."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from enum import Enum
from functools import partial

from hillfour.ai.coach.puzzles import Judgement, Puzzle, Ruling, answer, daily, judge
from hillfour.ai.limit import Limit, OutOfTime
from hillfour.ai.solver.oracle import consult
from hillfour.core.match import Match
from hillfour.core.notation import IllegalMove
from hillfour.core.position import Position
from hillfour.core.progress import Exercise, PuzzleTries
from hillfour.core.rules import Rules
from hillfour.features.train.puzzle_sets import Collection, Drill
from hillfour.session.work import Finding, Work
from hillfour.store.profile import Profile

LEAVING_PATIENCE = 1.0
"""The most seconds that a player who leaves waits for their last disc to be judged."""


class Kind(Enum):
    """The kinds of exercise that make up a day's work. The values are stored."""

    OWN = "own"
    DAILY = "daily"
    DRILL = "drill"
    PUZZLE = "puzzle"
    LESSON = "lesson"


class Attempt:
    judgement: Judgement | None
    answer: int | None
    """The right column, once it has been asked for."""

    def __init__(
        self,
        profile: Profile,
        puzzle: Puzzle,
        among: Collection | Drill | None = None,
        day: date | None = None,
    ) -> None:
        """`day` is given for a daily puzzle."""
        self.puzzle, self.day, self._profile = puzzle, day, profile
        self.among = among or Collection(puzzle.rules, puzzle.grade)
        self._opened = date.today()
        """The attempt belongs to this day, even if it ends after midnight."""
        results = profile.puzzles.results(puzzle.rules)
        self.marked = self.kind in (Kind.PUZZLE, Kind.DAILY) and puzzle.moves in results.solved
        """The puzzle is marked as solved, by this attempt or an earlier one."""
        if self.kind is Kind.DAILY:  # solving it ahead of its day does not count for the day
            self.marked = self.marked and day in profile.puzzles.calendar().days
        self.trace = (
            PuzzleTries() if puzzle.opening else results.tries.get(puzzle.moves, PuzzleTries())
        )
        self._scheduled = False
        self._begin()
        with suppress(IllegalMove):  # the line may have been edited by hand
            resumed = Position.from_moves(puzzle.moves + self.trace.line, puzzle.rules)
            if resumed.turn is puzzle.position.turn and not resumed.outcome:
                self._take_turn(resumed)

    @classmethod
    def daily(cls, profile: Profile, rules: Rules, day: date) -> "Attempt":
        return cls(profile, daily(rules, day), day=day)

    @classmethod
    def first_of(
        cls, profile: Profile, among: Collection, after: Puzzle | None = None
    ) -> "Attempt | None":
        puzzle = among.next(profile, after)
        return cls(profile, puzzle, among) if puzzle else None

    @classmethod
    def of_drill(cls, profile: Profile, drill: Drill) -> "Attempt":
        return cls(profile, Puzzle.drill(drill.rules, drill.opening), drill)

    @property
    def kind(self) -> Kind:
        if self.puzzle.own:
            return Kind.OWN
        if self.puzzle.opening:
            return Kind.DRILL
        return Kind.DAILY if self.day == self._opened else Kind.PUZZLE

    @property
    def match(self) -> Match:
        """As the board shows it."""
        return self.turn.at(self._shown)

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
                judgement = judge(self.puzzle, position, column, oracle)
            yield partial(self._judged, judgement)

        return search

    def count_the_last_disc(self) -> None:
        """For a player who moves on before their disc is answered. Only a right one counts."""
        position, column = self.turn.position, self._shown.last_column
        if self.players_turn or self.judgement or not column:
            return
        with suppress(OutOfTime), consult(position.rules, Limit(LEAVING_PATIENCE)) as oracle:
            judgement = judge(self.puzzle, position, column, oracle)
            if judgement.ruling in (Ruling.RIGHT, Ruling.SOLVED):
                self._judged(judgement)

    def ask_for_help(self) -> Work | None:
        """First a nudge, which needs no work; then the answer."""
        position, nudged = self.turn.position, self.trace.nudged
        self.judgement = None
        self._remember(replace(self.trace, nudged=True))

        def search(limit: Limit) -> Iterator[Finding]:
            with consult(position.rules, limit) as oracle:
                column = answer(self.puzzle, position, oracle)
            yield partial(self._show_answer, column)

        return search if nudged else None

    def give_away(self) -> None:
        """The player has seen the answer, so this time through does not solve it."""
        self.helped = True
        self._remember(replace(self.trace, shown=True, line=""))
        self._schedule()

    def see_on(self) -> bool:
        """After a miss, one more disc of best play. False once there is none."""
        if not self.judgement or not self.missed or self._shown.outcome:
            return False
        self._shown = self._shown.play(int(self.judgement.sequel.moves[self._shown.discs]))
        return True

    def try_again(self) -> None:
        """Take back a miss; with none to take back, start from the beginning."""
        if self.missed:
            self._take_turn(self.turn.position)
        else:
            self._begin()
            self._remember(replace(self.trace, line=""))

    def next(self) -> "Attempt | None":
        among = self.among if isinstance(self.among, Collection) else Collection(self.puzzle.rules)
        return Attempt.first_of(self._profile, among, self.puzzle)

    def _begin(self) -> None:
        self.turn = Match.from_position(self.puzzle.position, "perfect")
        """The player's present turn, or the one that they have just answered."""
        self.helped = False
        """The answer has been shown, so this time through does not solve it."""
        self._take_turn(self.turn.position)

    def _take_turn(self, position: Position) -> None:
        self.turn, self._shown = self.turn.at(position), position
        self.judgement = self.answer = None

    def _show_answer(self, column: int) -> None:
        self.answer = column
        self.give_away()

    def _remember(self, trace: PuzzleTries) -> None:
        """A drill starts afresh each time, and so does an own puzzle once it has a new date."""
        self.trace = trace
        if not self.puzzle.opening and not self._scheduled:
            self._profile.puzzles.keep_tries(self.puzzle.rules, self.puzzle.moves, trace)

    def _schedule(self) -> None:
        """Set when one of the player's own puzzles comes back. Only the first try counts."""
        profile, own = self._profile, self.puzzle.own
        if own and not self._scheduled:
            self._scheduled = True
            profile.reviews.keep_own_puzzle(own.after(self.trace.clean, self._opened))
            profile.puzzles.keep_tries(self.puzzle.rules, self.puzzle.moves, PuzzleTries())

    def _judged(self, judgement: Judgement) -> None:
        if judgement.ruling is Ruling.RIGHT:
            self._take_turn(judgement.sequel)
            if not self.helped:
                line = judgement.sequel.moves[len(self.puzzle.moves) :]
                self._remember(replace(self.trace, line=line))
        self.judgement = judgement
        if self.missed:
            self.see_on()
            self._remember(replace(self.trace, missed=True))
            self._schedule()
        elif self.finished:
            self._finish()

    def _finish(self) -> None:
        profile, puzzle = self._profile, self.puzzle
        self._remember(replace(self.trace, line=""))
        profile.puzzles.keep_exercise(self._opened, Exercise(self.kind.value, puzzle.moves))
        if self.helped:
            return
        self.marked = True
        self._schedule()
        if self.kind in (Kind.PUZZLE, Kind.DAILY):
            profile.puzzles.keep_solved(puzzle.rules, puzzle.moves, self.trace.clean)
        if self.kind is Kind.DAILY:
            profile.puzzles.keep_daily(self._opened)
        if isinstance(self.among, Drill) and self.trace.clean:
            profile.reviews.forget_openings(self.among.games)
