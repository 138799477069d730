"""The one exercise: it asks for a disc, has it judged, refutes a miss, tells, and asks again.

A kind of exercise is a subclass that supplies the judge, and how the result is kept. It reads the
state, and leaves every change of stage to this class.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import partial
from typing import Generic, TypeVar

from hillfour.ai.coach.judgement import Judgement, Ruling
from hillfour.ai.coach.line import Line
from hillfour.ai.limit import Limit
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.stack.activity import DROP, BoardActivity
from hillfour.stack.guard import AtStake, Spoils
from hillfour.stack.jobs import Finding, Job, followed_by
from hillfour.stack.offers import Key, Offer, do_nothing
from hillfour.stack.walk import Walk

GO_ON = Key("enter", "next", "try again, or go on")
_DROP = DROP._replace(names="space")
_HOW_TO_DROP = "To drop a disc, press its column's number, or Space"


class Stage(Enum):
    ASKING = auto()
    FORCED = auto()
    """The player has one legal column, which is about to be played for them."""
    JUDGING = auto()
    REPLYING = auto()
    MISSED = auto()
    FINISHED = auto()


class Exercise:
    takes_guesses = False
    """If so, a wrong disc is not dropped, and the player is asked again at once."""
    knows_the_answer = False
    """If so, telling it needs no search."""
    plays_forced_discs = False
    """If so, the player is not asked where only one column is legal."""
    discs_of_a_refutation = 1
    """How many are on the board straight after a miss, the player's own among them."""

    turn: Position
    """Where a retry returns to. `nudged` and `told` belong to it."""
    asked: Position
    """Where the player was last asked. It is past `turn` only while they go on alone."""
    position: Position
    """With the player's disc, once they have dropped one."""
    stage: Stage
    judgement: Judgement | None
    """What was made of the latest disc to have been judged."""
    walk: Walk | None
    """The lines that show why, once a try is over."""
    has_stepped: bool
    nudged: bool
    told: bool
    had_help: bool
    """The player has been told an answer since the beginning."""
    is_alone: bool
    """The player has left the way that is taught, with a disc that wins too."""

    def __init__(self, start: Position) -> None:
        self.start = start
        self.players = Match.of_an_exercise(start)
        self.begin()

    # The judge. Those that take a limit run in another thread.

    def judge_at_once(self, position: Position, column: int) -> Judgement | None:
        """None if it takes a search."""
        return None

    def judge(self, position: Position, column: int, limit: Limit) -> Judgement:
        raise NotImplementedError

    def reply(self, position: Position, limit: Limit) -> int:
        """The other side's column, where the judgement has not given it."""
        raise NotImplementedError

    def right_column(self, position: Position, limit: Limit) -> int:
        """The column to tell a player who has asked for the answer."""
        raise NotImplementedError

    def ends_at(self, position: Position) -> bool:
        """Whether nothing is left that is worth asking, after a reply."""
        return False

    # How the result is kept.

    def keep(self, judgement: Judgement) -> None:
        """A disc has been judged. The next turn has not begun."""

    def keep_the_nudge(self) -> None:
        """The player has asked for help."""

    def keep_the_telling(self) -> None:
        """The player has seen this turn's answer."""

    def wind_up(self) -> None:
        """The player is moving on."""

    # What there is to show.

    @property
    def match(self) -> Match:
        return self.players.at(self.walk.position if self.walk else self.position)

    @property
    def column(self) -> int:
        """The player's, once they have dropped a disc."""
        return int(self.position.moves[self.asked.discs])

    @property
    def is_asking(self) -> bool:
        return self.stage is Stage.ASKING

    @property
    def missed(self) -> bool:
        return self.stage is Stage.MISSED

    @property
    def finished(self) -> bool:
        return self.stage is Stage.FINISHED

    @property
    def is_over(self) -> bool:
        """This try is. Until then its keys stay on show, even while a disc is being judged."""
        return self.finished or self.missed

    @property
    def answer(self) -> tuple[int, ...]:
        """The right columns, while they are on show."""
        return self._answer

    @property
    def has_had_the_nudge(self) -> bool:
        """If so, the next help is the answer."""
        return self.nudged

    @property
    def can_be_spoiled(self) -> bool:
        """Whether verdicts on another board would give anything away."""
        return not self.finished and not self.had_help

    def job(self) -> Job | None:
        """The search that is due."""
        name = self, self.stage, self.position.moves
        if self.stage is Stage.JUDGING:
            is_answered = not self.takes_guesses and not self.position.outcome
            return Job(name, partial(self._judging, self.asked, self.column), paced=is_answered)
        if self.stage is Stage.REPLYING:
            return Job(name, partial(self._replying, self.position), paced=True)
        if self.stage is Stage.FORCED:
            return Job(name, self._playing_the_forced_disc, paced=True)
        if self._seeks_the_answer:
            return Job(name, partial(self._answering, self.asked))
        return None

    # What the player can do.

    def begin(self) -> None:
        """Go back to the first position, with a clean slate."""
        self.had_help = False
        self.judgement = None
        self.is_alone = False
        self._answer: tuple[int, ...] = ()
        self.go_on_from(self.start)

    def play(self, column: int) -> None:
        self.position = self.asked.play(column)
        self.stage = Stage.JUDGING
        self._answer = ()
        self._seeks_the_answer = False
        if judgement := self.judge_at_once(self.asked, column):
            self.accept(judgement)

    def ask_for_help(self) -> None:
        """First a nudge, and then the answer."""
        wants_the_answer = self.has_had_the_nudge
        self.judgement = None
        self._ask(self.asked)
        self.nudged = True
        self.keep_the_nudge()
        if wants_the_answer and self.knows_the_answer:
            self.tell()
        elif wants_the_answer:
            self._seeks_the_answer = True

    def tell(self) -> None:
        """Count this turn's answer as seen."""
        if not self.told:
            self.told = True
            self.had_help = True
            self.keep_the_telling()

    def step(self, by: int) -> bool:
        """Step along the walk. False if it does not go that way."""
        if not self.walk:
            return False
        has_moved = self.walk.step(by)
        if not has_moved and self.finished and not self.has_stepped:
            self.walk.at = 1  # the first step on from a solution's end goes back to its start
        self.has_stepped = True
        return has_moved

    def retry(self) -> None:
        """Take back a miss, or all that the player has played alone."""
        self.judgement = None
        self.is_alone = False
        self._ask(self.turn)

    def go_on_alone(self) -> None:
        """Let a miss that also wins stand."""
        self.is_alone = True
        self.stage = Stage.REPLYING

    def accept(self, judgement: Judgement) -> None:
        """Act on the judgement of the disc that has just been played."""
        self.judgement = judgement
        self.keep(judgement)
        if judgement.ruling.is_a_miss and self.takes_guesses:
            self._ask(self.asked)
        elif judgement.ruling.is_a_miss:
            self._stop(Stage.MISSED, judgement.lines, self.discs_of_a_refutation)
        elif judgement.ruling is Ruling.SOLVED:
            self._stop(Stage.FINISHED, judgement.lines, 1)
        else:
            self.stage = Stage.REPLYING
            if judgement.reply:
                self._replied(judgement.reply)

    def go_on_from(self, position: Position) -> None:
        if not self.is_alone:
            self.turn = position
            self.nudged = False
            self.told = False
        self._ask(position)

    def _ask(self, position: Position) -> None:
        self.asked = position
        self.position = position
        is_forced = self.plays_forced_discs and len(position.legal_columns) == 1
        self.stage = Stage.FORCED if is_forced else Stage.ASKING
        self.walk = None
        self.has_stepped = False
        self._seeks_the_answer = False

    def _stop(self, stage: Stage, lines: Sequence[Line], discs_shown: int) -> None:
        self.stage = stage
        if lines and not self.takes_guesses:
            self.walk = Walk(lines, self.asked.discs - lines[0].start.discs + discs_shown)

    def _judging(self, position: Position, column: int, limit: Limit) -> Iterator[Finding]:
        yield partial(self.accept, self.judge(position, column, limit))

    def _replying(self, position: Position, limit: Limit) -> Iterator[Finding]:
        yield partial(self._replied, self.reply(position, limit))

    def _playing_the_forced_disc(self, limit: Limit) -> Iterator[Finding]:
        yield partial(self.play, self.asked.legal_columns[0])

    def _replied(self, column: int) -> None:
        after = self.position.play(column)
        if after.outcome:  # the other side has ended the game
            self.position = after
            self.accept(Judgement(Ruling.WRONG, self.column))
        elif self.ends_at(after):
            self.position = after
            self.stage = Stage.FINISHED
        else:
            self.go_on_from(after)

    def _answering(self, position: Position, limit: Limit) -> Iterator[Finding]:
        yield partial(self._show_the_answer, self.right_column(position, limit))

    def _show_the_answer(self, column: int) -> None:
        self._answer = (column,)
        self._seeks_the_answer = False
        self.tell()


E = TypeVar("E", bound=Exercise)


class ExerciseBoard(BoardActivity, Generic[E]):
    """The board for an exercise. A subclass gives its page and its keys."""

    exercise: E
    spoils: Spoils | None = None
    """What it would cost to look at the answers on another board, if anything."""

    @property
    def match(self) -> Match:
        return self.exercise.match

    @property
    def takes_drops(self) -> bool:
        return self.exercise.is_asking

    def play(self, column: int) -> None:
        self.exercise.play(column)

    def ways_to_answer(self) -> list[Offer]:
        """Enter leads on from every answer, so one press too many must not give the next."""
        is_open = not self.exercise.is_over
        offers = [*self.dropping(is_open, _DROP), *self.aiming()]
        if is_open:
            offers.append(Offer(do_nothing, Key("enter"), now=False, why_not=_HOW_TO_DROP))
        return offers

    def jobs(self) -> list[Job]:
        job = self.exercise.job()
        if job is None:
            return []
        return [job._replace(work=followed_by(job.work, self.aim_at_the_answer))]

    def stakes(self) -> list[AtStake]:
        exercise = self.exercise
        if not self.spoils or not exercise.can_be_spoiled:
            return []
        # After a miss the board shows where it leads, and the player's turn is still to be solved.
        matches = exercise.players.at(exercise.turn), exercise.match
        return [AtStake(self.spoils, match, exercise.tell) for match in matches]

    def wind_up(self) -> None:
        self.exercise.wind_up()

    def ask_for_help(self) -> None:
        if self.takes_drops:
            self.exercise.ask_for_help()
            self.aim_at_the_answer()

    def retry(self) -> None:
        self.exercise.retry()
        self.aim_at_the_answer()

    def aim_at_the_answer(self) -> None:
        if self.exercise.answer:
            self.aim = self.exercise.answer[-1]
