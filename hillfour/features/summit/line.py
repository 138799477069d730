"""One line of the course as an exercise: the course judges each disc, and the cards keep it."""

from enum import IntEnum
from random import Random

from hillfour.ai.coach.judgement import Judgement, Ruling
from hillfour.ai.coach.line import Line
from hillfour.ai.limit import Limit
from hillfour.ai.solver.oracle import consult
from hillfour.ai.summit.card import Card, shape
from hillfour.ai.summit.course import turns
from hillfour.ai.summit.defenders import hold_out, spar
from hillfour.ai.summit.strategy import BY_HABIT, Choice, Why, quick_win
from hillfour.core.position import Position, replayed
from hillfour.features.summit.lines import WHOLE_GAME, PracticeLine
from hillfour.features.summit.progress import COUNTS_UNTIL, SIGNS_UNTIL, CourseProgress
from hillfour.stack.exercise import Exercise


class Aids(IntEnum):
    """What the board shows of the habit. Each includes those before it."""

    NONE = 0
    SIGNS = 1
    """The light cells on the hill, and the winning cells in classic."""
    COUNTS = 2


class LineExercise(Exercise):
    knows_the_answer = True
    plays_forced_discs = True

    def __init__(self, progress: CourseProgress, line: PracticeLine) -> None:
        self.progress = progress
        self.course = progress.course
        self.line = line
        self._moves = line.moves
        """The line as it is being played, which may be its mirror image."""
        super().__init__(self._where_to_start())
        self.found: Position | None = None
        """The player's latest turn, if they found its column with no help."""
        self.tries: dict[Card, bool] = {}
        """Whether each card that has been asked was recalled."""
        self.aids_before = self.aids
        """As they were before the player's latest disc."""

    @property
    def choice(self) -> Choice:
        """What the course plays at this turn."""
        return self.course.choice(self.turn)

    @property
    def card(self) -> Card | None:
        return self.course.card_at(self.turn) if self.choice.why is Why.CARD else None

    @property
    def is_new(self) -> bool:
        """Whether this turn's card has yet to be played for the first time."""
        return self.card is not None and not self.progress.was_taught(self.card)

    @property
    def answer(self) -> tuple[int, ...]:
        """A new card's is on show unasked."""
        if self.is_asking and not self.is_alone and (self.told or self.is_new):
            return self.choice.columns
        return ()

    @property
    def is_off_the_course(self) -> bool:
        """The disc wins too, and may be taken back or played on."""
        return self.missed and self._wins_too

    @property
    def ended_on_the_players_disc(self) -> bool:
        return self.finished and self.position.discs == self.turn.discs + 1

    @property
    def card_on_show(self) -> Card | None:
        """This turn's, once its reason gives nothing away, and the way round that it is here."""
        if self.card and self.answer:
            return self.card.facing(self.turn)
        if self.card and self.ended_on_the_players_disc:
            return self.card.facing(self.turn, self.column)
        return None

    @property
    def aids(self) -> Aids:
        if self.progress.habit < COUNTS_UNTIL:
            return Aids.COUNTS
        return Aids.SIGNS if self.progress.habit < SIGNS_UNTIL else Aids.NONE

    @property
    def aids_on_show(self) -> Aids:
        return Aids.COUNTS if self.nudged or self.told else self.aids

    @property
    def has_had_the_nudge(self) -> bool:
        """The nudge is the counts and the signs, so there is none until they have faded."""
        return self.aids_on_show is Aids.COUNTS

    @property
    def can_be_spoiled(self) -> bool:
        """Each turn is counted by itself."""
        return not self.finished and not self.told

    def play(self, column: int) -> None:
        if self.is_asking:
            self.aids_before = self.aids
        super().play(column)

    def judge_at_once(self, position: Position, column: int) -> Judgement | None:
        outcome = position.play(column).outcome
        if outcome and outcome.winner:
            return Judgement(Ruling.SOLVED, column)
        if not self._is_the_courses(column):
            return None
        if self.line.last is not None and position.discs >= self.line.last:
            return Judgement(Ruling.SOLVED, column)
        return Judgement(Ruling.RIGHT, column)

    def judge(self, position: Position, column: int, limit: Limit) -> Judgement:
        if lost := losing_the_win(position, column, limit):
            return lost
        return Judgement(Ruling.RIGHT if self.is_alone else Ruling.SLOWER, column)

    def reply(self, position: Position, limit: Limit) -> int:
        """Along the line for as long as it lasts, and else the longest defence."""
        rest = self._moves[position.discs :]
        if not self.is_alone:
            return int(rest[0]) if rest else hold_out(self.course, position, limit)
        with consult(position.rules, limit) as oracle:
            return oracle.column_for(position, oracle.verdict(position).score)

    def ends_at(self, position: Position) -> bool:
        """Unless that win is what the line is for."""
        return position.discs > self.line.first and quick_win(position) is not None

    def keep(self, judgement: Judgement) -> None:
        self.found = None
        if judgement.ruling.is_a_miss:
            self.tell()
        elif self._is_the_courses(judgement.column):
            self._keep_the_courses_column()
            self._follow(judgement.column)

    def keep_the_telling(self) -> None:
        """A disc that wins off the course is no miss, though its card is still to be recalled."""
        if not self._wins_too:
            self._count(found=False)
        elif self.card and not self.is_new:
            self.progress.ask_tomorrow(self.card)
            self.tries[self.card] = False

    @property
    def _wins_too(self) -> bool:
        return self.judgement is not None and self.judgement.ruling is Ruling.SLOWER

    def _where_to_start(self) -> Position:
        """At its own first turn, unless a card on the way there is new."""
        moves = self._moves[: self.line.first]
        if not self.line.is_one_position:
            for position in turns(moves, self.course.rules):
                if self.progress.has_a_new_card(position):
                    return position
        return replayed(moves, self.course.rules)

    def _is_the_courses(self, column: int) -> bool:
        return not self.is_alone and column in self.choice.columns

    def _keep_the_courses_column(self) -> None:
        if self.card and self.is_new:
            self.progress.teach(self.card)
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
            self._moves = self.turn.moves + self.course.rules.mirror_moves(rest)

    def _count(self, found: bool) -> None:
        if self.card and found and self.line.is_a_second_try:
            self.progress.keep_relearned(self.card)
        elif self.card and not self.is_new:
            self.progress.keep_try(self.card, found)
            self.tries[self.card] = found
        elif self.choice.why in BY_HABIT:
            self.progress.keep_habit(found)


class Sparring(LineExercise):
    """A whole game, against a defender that keeps to the cards that have been taught."""

    def __init__(self, progress: CourseProgress, rng: Random) -> None:
        super().__init__(progress, WHOLE_GAME)
        self._rng = rng
        # By chance as well, or every game would head for the same card.
        self._taught = {card: progress.weakness(card) * rng.random() for card in progress.taught}

    def reply(self, position: Position, limit: Limit) -> int:
        if self.is_alone:
            return super().reply(position, limit)
        return spar(self.course, position, self._taught, self._rng, limit)

    def ends_at(self, position: Position) -> bool:
        return False


def losing_the_win(position: Position, column: int, limit: Limit) -> Judgement | None:
    """With its refutation. None if the column wins."""
    with consult(position.rules, limit) as oracle:
        if oracle.achieves(position, column, 1):
            return None
        refutation = Line.after(position, column, oracle.verdict_of(position, column), oracle)
        return Judgement(Ruling.WRONG, column, lines=(refutation,))
