"""One line of the course as the player plays it, with each disc judged at once."""

import math
from collections.abc import Iterator
from enum import Enum, auto
from functools import partial
from random import Random

from hillfour.ai.coach.line import Line
from hillfour.ai.limit import Limit
from hillfour.ai.solver.oracle import consult
from hillfour.ai.summit.course import Card, course, shape
from hillfour.ai.summit.strategy import BY_HABIT, Choice, Why, habit
from hillfour.core.position import Position
from hillfour.core.rules import HILL
from hillfour.features.summit.progress import (
    COLOURS_UNTIL,
    COUNTS_UNTIL,
    CourseProgress,
    PracticeLine,
)
from hillfour.stack.jobs import Finding, Work
from hillfour.stack.walk import Walk

NEAR_THE_START = 4
"""A line that would be joined within this many discs is played from the first."""


class Stage(Enum):
    TO_PLAY = auto()
    WAITING = auto()
    LOST_THE_WIN = auto()
    OFF_THE_COURSE = auto()
    """The disc wins, though no sooner than the course's."""
    FINISHED = auto()


class LineExercise:
    position: Position
    stage: Stage
    walk: Walk | None
    """The refutation of a disc that has lost the win."""
    turn: Position
    """The player's latest turn on the course. The rest of these belong to it too."""
    choice: Choice
    nudged: bool
    told: bool
    """The course's column is on show, after a miss or because the player asked."""
    is_alone: bool
    """The player has left the course there, and any column that keeps the win will do."""
    why: tuple[Line, Line] | None
    """At a card that is on show: best play after the habit's column, and after the card's."""

    def __init__(self, progress: CourseProgress, route: PracticeLine, rng: Random) -> None:
        self.progress, self._moves = progress, route.moves
        if route.last is not None and rng.random() < 0.5:  # a card is asked for either way round
            self._moves = HILL.mirror_moves(route.moves)
        positions = Position.from_moves(self._moves).history()
        # A card cannot be told by how many discs the line has before it, or after it.
        self._stop = math.inf if route.last is None else route.last + rng.choice((0, 0, 2))
        unknown = (one.discs for one in positions if self._has_an_unknown_card(one))
        start = min(route.first, next(unknown, route.first)) - rng.choice((2, 2, 4))
        self.missed_a_card = self._has_lost_the_win = False
        self.found: Position | None = None
        """The turn before, if the player found its column with no help."""
        self._take_turn(positions[start if start > NEAR_THE_START else 0])

    @property
    def card(self) -> Card | None:
        return course().card_at(self.turn) if self.choice.why is Why.CARD else None

    @property
    def is_new(self) -> bool:
        """Whether this turn's card has yet to be played for the first time."""
        return self.card is not None and not self.progress.has_shown(self.card)

    @property
    def shows_the_column(self) -> bool:
        is_the_turn = self.stage is Stage.TO_PLAY and not self.is_alone
        return is_the_turn and (self.told or self.is_new)

    @property
    def shows_counts(self) -> bool:
        return self.nudged or self.shows_the_column or self.progress.habit < COUNTS_UNTIL

    @property
    def shows_colours(self) -> bool:
        return self.shows_counts or self.progress.habit < COLOURS_UNTIL

    def play(self, column: int) -> Work | None:
        """Drops the disc; the work answers it."""
        before, self.found = self.position, None
        self.position, self.stage = before.play(column), Stage.WAITING
        is_the_courses = not self.is_alone and column in self.choice.columns
        if is_the_courses:
            self._follow(before, column)
        has_won = self.position.outcome is not None and self.position.outcome.winner is not None
        if has_won and self.is_alone and not self.told:
            self._count(found=True)  # a quicker win is as right as the course's
        if has_won or (is_the_courses and before.discs >= self._stop):
            self.stage = Stage.FINISHED
            return None
        return self._defend(self.position) if is_the_courses else self._judge(before, column)

    def ask_for_help(self) -> None:
        """First the counts and the colours, if they have faded, and then the column."""
        if self.shows_counts:
            self.tell()
        self.nudged = True

    def tell(self) -> None:
        if not self.told:
            self.told = True
            self._count(found=False)

    def take_back(self) -> None:
        self.position, self.stage = self.turn, Stage.TO_PLAY
        self.is_alone, self.walk = False, None

    def go_on_alone(self) -> Work:
        self.is_alone, self.stage = True, Stage.WAITING
        return self._defend(self.position)

    def find_out_why(self) -> Work | None:
        """The search for `why`, if that is wanted."""
        position, (column, *_) = self.turn, self.choice.columns

        def search(limit: Limit) -> Iterator[Finding]:
            with consult(HILL, limit) as oracle:
                verdicts = oracle.analyze(position)
                others = set(habit(position).columns) - {column}
                instead = min(others, key=lambda other: verdicts[other].score)
                worse, better = (
                    Line.after(position, one, verdicts[one], oracle) for one in (instead, column)
                )
            yield partial(keep, worse, better)

        def keep(worse: Line, better: Line) -> None:
            self.why = worse, better

        return search if self.card and self.shows_the_column and not self.why else None

    def wind_up(self) -> None:
        if self._has_lost_the_win:
            self.progress.bring_back(Position.from_moves(self._moves).history())

    def _has_an_unknown_card(self, position: Position) -> bool:
        card = course().card_at(position)
        return card is not None and not self.progress.knows(card)

    def _take_turn(self, position: Position) -> None:
        self.turn, self.choice, self.why = position, course().choice(position), None
        self.nudged = self.told = False
        self.take_back()

    def _follow(self, before: Position, column: int) -> None:
        """After the course's column."""
        if self.card and self.is_new:
            self.progress.show(self.card)
        elif not self.told:
            self.found = before
            self._count(found=True)
        rest = self._moves[before.discs :]
        if rest and shape(before.play(int(rest[0]))) == shape(self.position):
            is_mirrored = column != int(rest[0])
            self._moves = before.moves + (HILL.mirror_moves(rest) if is_mirrored else rest)
        else:
            self._moves = self.position.moves

    def _count(self, found: bool) -> None:
        if self.card and not self.is_new:
            self.progress.keep_try(self.card, found)
            self.missed_a_card |= not found
        elif self.choice.why in BY_HABIT:
            self.progress.keep_habit(found)

    def _defend(self, position: Position) -> Work:
        """Along the line for as long as it lasts, and else the longest defence."""
        along = "" if self.is_alone else self._moves[position.discs :]

        def search(limit: Limit) -> Iterator[Finding]:
            reply = int(along[0]) if along else _longest_defence(position, limit)
            yield partial(self._answered, position.play(reply))

        return search

    def _answered(self, position: Position) -> None:
        if self.is_alone:
            self.position, self.stage = position, Stage.TO_PLAY
        else:
            self._take_turn(position)

    def _judge(self, before: Position, column: int) -> Work:
        """For a column that is not the course's."""
        is_alone, courses = self.is_alone, self.choice.columns[0]

        def search(limit: Limit) -> Iterator[Finding]:
            with consult(HILL, limit) as oracle:
                verdict = oracle.verdict_of(before, column)
                if verdict.result <= 0:
                    found = partial(self._refuted, Line.after(before, column, verdict, oracle))
                elif is_alone or verdict.score > oracle.verdict_of(before, courses).score:
                    after = before.play(column)
                    reply = oracle.column_for(after, -verdict.score)
                    found = partial(self._answered_alone, after.play(reply))
                else:
                    found = partial(self._left_the_course)
            yield found

        return search

    def _refuted(self, line: Line) -> None:
        self.stage, self.walk, self._has_lost_the_win = Stage.LOST_THE_WIN, Walk([line], 1), True
        self.tell()

    def _answered_alone(self, position: Position) -> None:
        self.is_alone = True
        self._answered(position)

    def _left_the_course(self) -> None:
        self.stage = Stage.OFF_THE_COURSE
        self.tell()


def _longest_defence(position: Position, limit: Limit) -> int:
    with consult(HILL, limit) as oracle:
        return oracle.column_for(position, oracle.verdict(position).score)
