"""One line of the course as an exercise: the course judges each disc, and the cards keep it."""

import math
from collections.abc import Iterator
from functools import lru_cache, partial
from random import Random

from hillfour.ai.coach.judgement import Judgement, Ruling
from hillfour.ai.coach.line import Line
from hillfour.ai.limit import Limit
from hillfour.ai.solver.oracle import consult
from hillfour.ai.summit.card import Card, shape
from hillfour.ai.summit.course import course
from hillfour.ai.summit.hill import habit
from hillfour.ai.summit.strategy import BY_HABIT, Choice, Why
from hillfour.core.position import Position, replayed
from hillfour.core.rules import HILL
from hillfour.features.summit.progress import (
    COLOURS_UNTIL,
    COUNTS_UNTIL,
    CourseProgress,
    PracticeLine,
)
from hillfour.stack.exercise import Exercise
from hillfour.stack.jobs import Finding, Job

NEAR_THE_START = 4
"""A line that would be joined within this many discs is played from the first."""


class LineExercise(Exercise):
    knows_the_answer = True

    def __init__(self, progress: CourseProgress, line: PracticeLine, rng: Random) -> None:
        self.progress = progress
        self._moves = line.moves
        """The line as it is being played, which may be its mirror image."""
        self._last_turn = math.inf
        if line.last is not None:
            if rng.random() < 0.5:  # a card is asked for either way round
                self._moves = HILL.mirror_moves(line.moves)
            # A card cannot be told by how many discs the line has after it, or before it.
            self._last_turn = line.last + rng.choice((0, 0, 2))
        super().__init__(self._where_to_start(line.first, discs_before=rng.choice((2, 2, 4))))
        self.missed_a_card = False
        self.found: Position | None = None
        """The turn before, if the player found its column with no help."""
        self._has_lost_the_win = False
        self._whys: dict[str, tuple[Line, Line]] = {}

    @property
    def choice(self) -> Choice:
        """What the course plays at this turn."""
        return _choice_at(self.turn.moves)

    @property
    def card(self) -> Card | None:
        return course().card_at(self.turn) if self.choice.why is Why.CARD else None

    @property
    def is_new(self) -> bool:
        """Whether this turn's card has yet to be played for the first time."""
        return self.card is not None and not self.progress.has_shown(self.card)

    @property
    def answer(self) -> tuple[int, ...]:
        """A new card's is on show unasked."""
        if self.is_asking and not self.is_alone and (self.told or self.is_new):
            return self.choice.columns
        return ()

    @property
    def why(self) -> tuple[Line, Line] | None:
        """At a card that is on show: best play after the habit's column, and after the card's."""
        return self._whys.get(self.turn.moves)

    @property
    def shows_counts(self) -> bool:
        return self.nudged or bool(self.answer) or self.progress.habit < COUNTS_UNTIL

    @property
    def shows_colours(self) -> bool:
        return self.shows_counts or self.progress.habit < COLOURS_UNTIL

    @property
    def has_had_the_nudge(self) -> bool:
        """The nudge is the counts and the colours, so there is none until they have faded."""
        return self.shows_counts

    @property
    def can_be_spoiled(self) -> bool:
        """Each turn is counted by itself."""
        return not self.finished and not self.told

    def job(self) -> Job | None:
        if self.card and self.answer and not self.why:
            return Job((self, "why", self.turn.moves), partial(self._finding_why, self.turn))
        return super().job()

    def judge_at_once(self, position: Position, column: int) -> Judgement | None:
        outcome = position.play(column).outcome
        if outcome and outcome.winner:
            return Judgement(Ruling.SOLVED, column)
        if not self._is_the_courses(column):
            return None
        if position.discs >= self._last_turn:
            return Judgement(Ruling.SOLVED, column)
        return Judgement(Ruling.RIGHT, column)

    def judge(self, position: Position, column: int, limit: Limit) -> Judgement:
        """Judge a column that is not the course's. A quicker win is as right as the course's."""
        with consult(HILL, limit) as oracle:
            verdict = oracle.verdict_of(position, column)
            if verdict.result <= 0:
                refutation = Line.after(position, column, verdict, oracle)
                return Judgement(Ruling.WRONG, column, lines=(refutation,))
            if not self.is_alone:
                courses = oracle.verdict_of(position, _choice_at(position.moves).columns[0])
                if verdict.score <= courses.score:
                    return Judgement(Ruling.SLOWER, column)
            reply = oracle.column_for(position.play(column), -verdict.score)
            return Judgement(Ruling.ALSO_RIGHT, column, reply)

    def reply(self, position: Position, limit: Limit) -> int:
        """Along the line for as long as it lasts, and else the longest defence."""
        rest = self._moves[position.discs :]
        if rest and not self.is_alone:
            return int(rest[0])
        with consult(HILL, limit) as oracle:
            return oracle.column_for(position, oracle.verdict(position).score)

    def keep(self, judgement: Judgement) -> None:
        self.found = None
        if judgement.ruling.is_a_miss:
            self._has_lost_the_win |= judgement.ruling is Ruling.WRONG
            self.tell()
        elif self._is_the_courses(judgement.column):
            self._keep_the_courses_column()
            self._follow(judgement.column)
        elif judgement.ruling is Ruling.SOLVED and self.is_alone and not self.told:
            self._count(found=True)

    def keep_the_telling(self) -> None:
        self._count(found=False)

    def wind_up(self) -> None:
        if self._has_lost_the_win:
            self.progress.bring_back(Position.from_moves(self._moves).history())

    def _where_to_start(self, first: int, discs_before: int) -> Position:
        """Before the turn that the line is for, or before any earlier card that is not known."""
        positions = Position.from_moves(self._moves).history()
        for position in positions[:first]:
            card = course().card_at(position)
            if card and not self.progress.knows(card):
                first = position.discs
                break
        start = first - discs_before
        return positions[start] if start > NEAR_THE_START else positions[0]

    def _is_the_courses(self, column: int) -> bool:
        return not self.is_alone and column in self.choice.columns

    def _keep_the_courses_column(self) -> None:
        if self.card and self.is_new:
            self.progress.show(self.card)
        elif not self.told:
            self.found = self.turn
            self._count(found=True)

    def _follow(self, column: int) -> None:
        """The line goes on in whichever mirror the player's column has chosen, or else ends."""
        rest = self._moves[self.turn.discs :]
        if not rest or shape(self.turn.play(int(rest[0]))) != shape(self.position):
            self._moves = self.position.moves
        elif column == int(rest[0]):
            self._moves = self.turn.moves + rest
        else:
            self._moves = self.turn.moves + HILL.mirror_moves(rest)

    def _count(self, found: bool) -> None:
        if self.card and not self.is_new:
            self.progress.keep_try(self.card, found)
            self.missed_a_card |= not found
        elif self.choice.why in BY_HABIT:
            self.progress.keep_habit(found)

    def _finding_why(self, position: Position, limit: Limit) -> Iterator[Finding]:
        column = _choice_at(position.moves).columns[0]
        with consult(HILL, limit) as oracle:
            verdicts = oracle.analyze(position)
            by_habit = set(habit(position).columns) - {column}
            instead = min(by_habit, key=lambda other: verdicts[other].score)
            worse = Line.after(position, instead, verdicts[instead], oracle)
            better = Line.after(position, column, verdicts[column], oracle)
        yield partial(self._whys.update, {position.moves: (worse, better)})


@lru_cache(maxsize=1)  # a page asks many times
def _choice_at(moves: str) -> Choice:
    return course().choice(replayed(moves, HILL))
