"""A moment of the review: a question about one disc, and what has come of the tries at it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from hillfour.ai.coach.faults import LOSS_IN_SIGHT, Move
from hillfour.ai.coach.line import Line
from hillfour.ai.coach.plan import Plan
from hillfour.ai.limit import Limit
from hillfour.ai.solver.oracle import consult
from hillfour.core.match import Match
from hillfour.core.words import listed
from hillfour.session.work import Finding, Work
from hillfour.ui.render.coach import with_line, with_plan
from hillfour.ui.render.page import Label, Marks
from hillfour.ui.words.coaching import coach, plan, review
from hillfour.ui.words.text import Tone, Words, words


class Guess(NamedTuple):
    column: int
    line: Line | None
    """Where it leads, if one side then wins soon enough to see."""


class Moment:
    def __init__(self, move: Move) -> None:
        self.move = move
        self.guess: Guess | None = None
        self.told = False
        """The player has found a better column, or has asked for the answer."""

    def try_column(self, column: int) -> Work:
        before, verdict = self.move.before, self.move.verdicts[column]

        def search(limit: Limit) -> Iterator[Finding]:
            line = None
            if verdict.result and verdict.moves <= LOSS_IN_SIGHT:
                with consult(before.rules, limit) as oracle:
                    line = Line.after(before, column, verdict, oracle)
            yield partial(self._guessed, Guess(column, line))

        return search

    def tell(self) -> None:
        self.guess, self.told = None, True

    def comment(self, match: Match) -> list[Words]:
        move, guess = self.move, self.guess
        if guess and self.told:
            return _right(move, guess, match)
        if self.told:
            return [review.fault(move, match)]
        if guess:
            return [_wrong(move, guess, match), words("Try another column.", Tone.QUIET)]
        return [words("Find a better column.", Tone.GOOD), words(_clue(move))]

    def marks(self, marks: Marks) -> Marks:
        if line := self._line:
            marks = with_line(marks, line)
        elif counted := self._plan:
            marks = with_plan(marks, counted)
            if not self.told:  # the numbers, without the column that they point to
                marks = replace(marks, chosen=None, open_lines=())
        wrong = [self.move.played, self.guess.column] if self.guess else [self.move.played]
        labels = dict.fromkeys(wrong, Label("×", "×", "bad"))
        if self.told:
            labels |= dict.fromkeys(self.move.better, Label("★", "★", "good"))
        return replace(marks, labels=labels)

    def marks_aloud(self) -> str:
        if counted := self._plan:
            return plan.numbers_aloud(counted.rule, counted.numbers)
        return coach.line_aloud(self._line)

    @property
    def _line(self) -> Line | None:
        """The line that the comment is about."""
        if self.guess and (not self.told or _wins_in_sight(self.move, self.guess)):
            return self.guess.line
        return self.move.line if self.told else None

    @property
    def _plan(self) -> Plan | None:
        """The rule of thumb whose numbers go with the comment, once the player has tried."""
        return self.move.plan if (self.told or self.guess) and not self._line else None

    def _guessed(self, guess: Guess) -> None:
        self.guess, self.told = guess, guess.column in self.move.better


def _clue(moment: Move) -> str:
    if moment.line and moment.line.column != moment.played:
        return "There was a win here."
    if moment.is_blunder:
        lost = "It was lost already, but not so soon. " if moment.possible.result < 0 else ""
        return f"{lost}What did column {moment.played} allow?"
    if moment.plan:
        return plan.QUESTIONS[moment.plan.rule]
    return "No rule of thumb helps here, so this is one to remember."


def _wins_in_sight(moment: Move, guess: Guess) -> bool:
    return guess.line is not None and moment.verdicts[guess.column].result > 0


def _right(moment: Move, guess: Guess, match: Match) -> list[Words]:
    if guess.line and _wins_in_sight(moment, guess):
        return [words("Yes. " + coach.winning(guess.line, match), Tone.GOOD)]
    praise = f"Yes: {guess.column} {review.keeps(moment.possible)}."
    if others := [column for column in moment.better if column != guess.column]:
        praise += f" So would {listed(others)}."
    return [words(praise, Tone.GOOD), review.reason(moment, match)]


def _wrong(moment: Move, guess: Guess, match: Match) -> Words:
    if guess.line:
        return "No. " + coach.losing(guess.line, match)
    result = "loses" if moment.verdicts[guess.column].result < 0 else "only draws"
    said = f"No. Column {guess.column} {result} against best play."
    if moment.plan:
        said += f" {plan.TIPS[moment.plan.rule]}"
    return words(said)
