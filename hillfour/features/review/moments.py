"""A moment of the review: a question about one disc, and what has come of the tries at it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from hillfour.ai.coach.claims import discs_to_end
from hillfour.ai.coach.faults import Move, sound_columns
from hillfour.ai.coach.line import SHORT, Line
from hillfour.ai.limit import Limit
from hillfour.ai.solver.oracle import consult
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.words import listed
from hillfour.page.coaching import coach, plan, review
from hillfour.page.coaching.marks import sign_of, with_counts, with_fault, with_line
from hillfour.page.page import STAR, Label, Marks
from hillfour.page.text import Tone, Words, words
from hillfour.stack.jobs import Finding, Work
from hillfour.stack.walk import Walk


class Guess(NamedTuple):
    column: int
    line: Line | None
    """Where it leads, if one side then wins soon enough to see."""


class Moment:
    def __init__(self, move: Move, decided: bool) -> None:
        self.move, self._decided = move, decided
        self.guess: Guess | None = None
        self.told = False
        """The player has found a better column, or has asked for the answer."""
        self.walk: Walk | None = None
        """Once it is told: best play after a better column, and then after the one played."""
        self._early_steps = 0

    def try_column(self, column: int) -> Work:
        before, verdict = self.move.before, self.move.verdicts[column]

        def search(limit: Limit) -> Iterator[Finding]:
            line = None
            if verdict.result and discs_to_end(verdict) <= SHORT:
                with consult(before.rules, limit) as oracle:
                    line = Line.after(before, column, verdict, oracle)
            yield partial(self._guessed, Guess(column, line))

        return search

    def find_the_walk(self, is_guarded: Callable[[Position], bool]) -> Work:
        """A line stops where it would give away the best column in a guarded position."""
        before, verdicts = self.move.before, self.move.verdicts
        if self.guess:
            better = self.guess.column
        elif _is_found_by_counting(self.move):
            better = self.move.habit.picks[0]
        else:
            better = sound_columns(before, verdicts)[0]

        def search(limit: Limit) -> Iterator[Finding]:
            with consult(before.rules, limit) as oracle:
                columns = better, self.move.played
                lines = [Line.after(before, c, verdicts[c], oracle) for c in columns]
            yield partial(keep, lines)

        def keep(lines: list[Line]) -> None:
            ends = (next(filter(is_guarded, line.positions[1:]), line.end) for line in lines)
            self.walk = Walk([Line(before, end) for end in ends], self._early_steps)

        return search

    def step(self, by: int) -> bool:
        """Along the walk. False if it does not go that way."""
        if self.walk:
            return self.walk.step(by)
        can_step = self.told and self._early_steps + by >= 0
        if can_step:
            self._early_steps += by
        return can_step

    def tell(self) -> None:
        self.guess, self.told = None, True

    def comment(self, match: Match) -> list[Words]:
        move, guess = self.move, self.guess
        if guess and self.told:
            return _right(move, guess, match)
        if self.told:
            return [review.fault(move, match)]
        if guess:
            again = "Try another column."
            if _is_found_by_counting(move) and not guess.line:
                again = "Each cell now shows its open lines: try the highest."
            return [_wrong(move, guess, match), words(again, Tone.QUIET)]
        return [words("Find a better column.", Tone.GOOD), words(_clue(move))]

    def marks(self, marks: Marks) -> Marks:
        if line := self._guessed_line:
            marks = with_line(marks, line)
        elif self.told:
            marks = with_fault(marks, self.move)
        elif self.guess and _is_found_by_counting(self.move):
            marks = with_counts(marks, self.move.habit)
        labels = {}
        tried = [self.move.played, self.guess.column] if self.guess else [self.move.played]
        for column in tried:
            decided = self._decided and column == self.move.played
            if mark := sign_of(replace(self.move, played=column), decided):
                labels[column] = Label(mark.sign, mark.sign, mark.ink)
        if self.told:
            labels |= dict.fromkeys(self.move.better, STAR)
        return replace(marks, labels=labels)

    @property
    def _guessed_line(self) -> Line | None:
        """If the comment is about it."""
        if self.guess and (not self.told or _wins_in_sight(self.move, self.guess)):
            return self.guess.line
        return None

    def _guessed(self, guess: Guess) -> None:
        self.guess, self.told = guess, guess.column in self.move.better


def _clue(moment: Move) -> str:
    lost = "It was lost already, but not so soon. " if moment.possible.result < 0 else ""
    if line := moment.short_line:
        if line.column != moment.played:
            return "There was a win here."
        return f"{lost}What did column {moment.played} allow?"
    if moment.habit_avoids_it and moment.played in moment.habit.highest:
        return f"{lost}The open lines tie here. Where does a tie go?"
    if moment.habit_avoids_it:
        return lost + plan.QUESTION
    return "Counting does not help here, so guess, and then see why."


def _is_found_by_counting(moment: Move) -> bool:
    return moment.habit_avoids_it and not moment.short_line


def _wins_in_sight(moment: Move, guess: Guess) -> bool:
    return guess.line is not None and moment.verdicts[guess.column].result > 0


def _right(moment: Move, guess: Guess, match: Match) -> list[Words]:
    if guess.line and _wins_in_sight(moment, guess):
        return [words("Yes. " + coach.winning(guess.line, match), Tone.GOOD)]
    praise = f"Yes: {guess.column} {plan.keeps(moment.possible)}."
    if others := [column for column in moment.better if column != guess.column]:
        praise += f" So would {listed(others)}."
    why = review.reason(moment, match) + f" {plan.on_a_fault(moment)}".rstrip()
    return [words(praise, Tone.GOOD), why]


def _wrong(moment: Move, guess: Guess, match: Match) -> Words:
    if guess.line:
        return "No. " + coach.losing(guess.line, match)
    verdict = moment.verdicts[guess.column]
    result = coach.result(verdict) if verdict.result else "only draws"
    return words(f"No. Column {guess.column} {result} against best play.")
