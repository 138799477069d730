"""One attempt at a puzzle."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from hillfour.ai.coach.puzzles import Judgement, Mark, Puzzle, daily, judge
from hillfour.ai.limit import Limit
from hillfour.ai.solver.oracle import consult
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.rules import Rules
from hillfour.session.collections import Collection
from hillfour.session.profile import Profile
from hillfour.session.work import Finding, Work


class Attempt:
    judgement: Judgement | None
    answer: int | None
    """The right column, once it has been asked for."""

    def __init__(
        self,
        profile: Profile,
        puzzle: Puzzle,
        among: Collection | None = None,
        day: date | None = None,
    ) -> None:
        self.puzzle, self.day, self._profile = puzzle, day, profile
        self.among = among or Collection(puzzle.rules, puzzle.grade)
        self.marked = not puzzle.own and puzzle.moves in profile.solved(puzzle.rules)
        """The puzzle is marked as solved, by this attempt or an earlier one."""
        self.nudged = self.slipped = False
        """Either keeps a solve from being clean, even after starting again."""
        self._scheduled = False
        self._restart()

    @classmethod
    def daily(cls, profile: Profile, rules: Rules, day: date) -> "Attempt":
        return cls(profile, daily(rules, day), day=day)

    @classmethod
    def first_of(
        cls, profile: Profile, among: Collection, after: Puzzle | None = None
    ) -> "Attempt | None":
        puzzle = among.next(profile, after)
        return cls(profile, puzzle, among) if puzzle else None

    @property
    def match(self) -> Match:
        """As the board shows it."""
        return self.turn.at(self._shown)

    @property
    def players_turn(self) -> bool:
        return self._shown is self.turn.position

    @property
    def missed(self) -> bool:
        return self.judgement is not None and self.judgement.mark in (Mark.SLOWER, Mark.WRONG)

    @property
    def finished(self) -> bool:
        return self.judgement is not None and self.judgement.mark is Mark.SOLVED

    @property
    def clean(self) -> bool:
        return not (self.nudged or self.slipped)

    def play(self, column: int) -> Work:
        """Drops the disc; the work judges it, and answers."""
        position = self.turn.position
        self._shown, self.judgement, self.answer = position.play(column), None, None

        def search(limit: Limit) -> Iterator[Finding]:
            with consult(position.rules, limit) as oracle:
                judgement = judge(self.puzzle, position, column, oracle)
            yield partial(self._judged, judgement)

        return search

    def ask_for_help(self) -> Work | None:
        """First a nudge, which needs no work; then the answer."""
        position, nudged = self.turn.position, self.nudged
        self.nudged, self.judgement = True, None

        def search(limit: Limit) -> Iterator[Finding]:
            with consult(position.rules, limit) as oracle:
                column = oracle.column_for(position, self.puzzle.score)
            yield partial(self._show_answer, column)

        return search if nudged else None

    def give_away(self) -> None:
        """The player has seen the answer, so this time through does not solve it."""
        self.helped = True
        self._slip()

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
            self._restart()

    def next(self) -> "Attempt | None":
        return Attempt.first_of(self._profile, self.among, self.puzzle)

    def _restart(self) -> None:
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

    def _slip(self) -> None:
        self.slipped = True
        self._schedule()

    def _schedule(self) -> None:
        """Set when one of the player's own puzzles comes back. Only the first try counts."""
        if self.puzzle.own and not self._scheduled:
            self._scheduled = True
            self._profile.store.keep_own_puzzle(self.puzzle.own.after(self.clean, date.today()))

    def _judged(self, judgement: Judgement) -> None:
        if judgement.mark is Mark.RIGHT:
            self._take_turn(judgement.sequel)
        self.judgement, store = judgement, self._profile.store
        if self.missed:
            self.see_on()
            self._slip()
        elif self.finished and not self.helped:
            self.marked = True
            self._schedule()
            if not self.puzzle.own:
                store.keep_solved(self.puzzle.rules, self.puzzle.moves, self.clean)
            if self.day == date.today():
                store.keep_daily(date.today())
