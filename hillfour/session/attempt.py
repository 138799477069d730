"""One attempt at a puzzle."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from hillfour.ai.coach.puzzles import Judgement, Mark, Puzzle, judge, next_unsolved
from hillfour.ai.limit import Limit
from hillfour.ai.solver.oracle import consult
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.session.profile import Profile
from hillfour.session.work import Finding, Work


class Attempt:
    judgement: Judgement | None
    answer: int | None
    """The right column, once it has been asked for."""

    def __init__(self, profile: Profile, puzzle: Puzzle, day: date | None = None) -> None:
        self.puzzle, self.day, self._profile = puzzle, day, profile
        self.marked = puzzle.moves in profile.solved(puzzle.rules)
        """As solved, now or earlier."""
        self._restart()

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

    def play(self, column: int) -> Work:
        """Drops the disc; the work judges it, and answers."""
        position = self.turn.position
        self._shown, self.judgement, self.answer = position.play(column), None, None

        def search(limit: Limit) -> Iterator[Finding]:
            with consult(position.rules, limit) as oracle:
                judgement = judge(self.puzzle, position, column, oracle)
            yield partial(self._judged, judgement)

        return search

    def ask_for_help(self) -> Work:
        position = self.turn.position

        def search(limit: Limit) -> Iterator[Finding]:
            with consult(position.rules, limit) as oracle:
                column = oracle.column_for(position, self.puzzle.score)
            yield partial(self._show_answer, column)

        return search

    def study(self) -> None:
        """On the analysis board, which gives the answer away."""
        self.helped |= not self.finished
        if not self.players_turn and not self.judgement:  # its judging is cut short
            self._take_turn(self.turn.position)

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

    def next(self) -> "Attempt":
        puzzle = self.puzzle
        solved = self._profile.solved(puzzle.rules)
        return Attempt(self._profile, next_unsolved(puzzle.rules, puzzle.grade, solved, puzzle))

    def _restart(self) -> None:
        self.turn = Match.from_position(self.puzzle.position, "perfect")
        """The player's present turn, or the one that they have just answered."""
        self.helped = False
        self._take_turn(self.turn.position)

    def _take_turn(self, position: Position) -> None:
        self.turn, self._shown = self.turn.at(position), position
        self.judgement = self.answer = None

    def _show_answer(self, column: int) -> None:
        self.answer, self.helped = column, True

    def _judged(self, judgement: Judgement) -> None:
        if judgement.mark is Mark.RIGHT:
            self._take_turn(judgement.sequel)
        self.judgement = judgement
        self.see_on()
        if self.finished and not self.helped:
            self.marked = True
            self._profile.store.keep_solved(self.puzzle.rules, self.puzzle.moves)
