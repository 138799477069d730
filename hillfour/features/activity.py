"""The stack of live activities, and what each of them provides."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from hillfour.core.match import Match
from hillfour.core.notation import IllegalMove
from hillfour.core.record import DatedGame
from hillfour.core.study import Study
from hillfour.features.game.message import News
from hillfour.features.offers import Command, Remark
from hillfour.features.review.open_study import Full
from hillfour.session.guard import AtStake, Guard
from hillfour.session.session import Session
from hillfour.session.work import Job, Work, followed_by


class Offer(NamedTuple):
    """One of an activity's commands."""

    carry_out: Callable[..., object]
    now: bool = True
    """Whether the activity takes it at this moment."""
    why_not: Remark | None = None


Offers = dict[Command, Offer]
"""In the order that the footer and the help list them."""


class Activity:
    """One thing that the player can be doing. It keeps its state while another covers it."""

    has_a_board = True
    """A list has none, and is shown over the board beneath it."""
    can_be_analysed = True

    def __init__(self, stack: "Stack") -> None:
        self.stack, self.session, self.profile = stack, stack.session, stack.profile
        self.aim: int | None = None
        """The column that the player last pointed at."""
        self._asked: Job | None = None

    @property
    def match(self) -> Match:
        """As the board shows it."""
        return self.session.match

    @property
    def takes_drops(self) -> bool:
        return False

    @property
    def cursor(self) -> int | None:
        """The legal column nearest to the aim."""
        if not self.takes_drops:
            return None
        aim = self.aim or self.match.rules.centre_first[0]
        return min(self.match.position.legal_columns, key=lambda column: abs(column - aim))

    @property
    def to_copy(self) -> Match | None:
        return self.match

    @property
    def can_be_sent(self) -> bool:
        """Whether a friend could answer what is copied here."""
        return False

    def commands(self) -> Offers:
        raise NotImplementedError

    def jobs(self) -> list[Job]:
        """The searches that are due. One that is no longer listed is cancelled."""
        return [self._asked] if self._asked else []

    def after_discarding(self, item: DatedGame | Study) -> None:
        """Every activity hears of it, since any may be showing the item."""

    def after_restoring(self, item: DatedGame | Study) -> None:
        """Likewise."""

    def wind_up(self) -> None:
        """The player is leaving: keep whatever they have earned that a search has yet to find."""

    def stakes(self) -> list[AtStake]:
        """What verdicts on another board could spoil here."""
        return []

    def dropping(self, drop: Callable[[int], object], now: bool) -> Offer:
        """The offer of a disc in a column, or at the cursor."""

        def carry_out(column: int | None = None) -> None:
            column = column or self.cursor
            if column and self.takes_drops:  # a key in the other side's turn is never kept
                self.match.position.play(column)  # refuses an illegal column, with the reason
                self.aim = column
                drop(column)

        return Offer(carry_out, now)

    def move_aim(self, by: int) -> None:
        legal = self.match.position.legal_columns
        self.aim = legal[(legal.index(self.cursor or legal[0]) + by) % len(legal)]

    def ask(
        self, work: Work | None, then: Callable[[], object] = lambda: None, paced: bool = False
    ) -> None:
        """Start a search that has one finding, in place of any other. None only cancels."""

        def answered() -> None:
            self._asked = None
            then()

        self._asked = Job(work, followed_by(work, answered), paced) if work else None


class Stack:
    """Only the top activity gets commands and searches. Leaving it uncovers the one beneath."""

    def __init__(self, session: Session) -> None:
        self.session, self.profile = session, session.profile
        self.activities: list[Activity] = []
        """The game first."""
        self.remark: Remark | Full | News | IllegalMove | None = None
        """The answer to the last command, if it needed one."""

    @property
    def top(self) -> Activity:
        return self.activities[-1]

    @property
    def on_the_board(self) -> Activity:
        return next(one for one in reversed(self.activities) if one.has_a_board)

    def beneath(self, activity: Activity) -> Activity:
        return self.activities[self.activities.index(activity) - 1]

    def guard(self) -> Guard:
        """For a board that is about to open."""
        return Guard(stake for activity in self.activities for stake in activity.stakes())

    def commands(self) -> Offers:
        return self.top.commands()

    def takes(self, command: Command) -> bool:
        offer = self.commands().get(command)
        return offer is not None and offer.now

    def do(self, command: Command, *arguments: object) -> bool:
        """False if the command is not taken now, or is refused. `remark` may then say why."""
        offer, self.remark = self.commands().get(command), None
        if offer is None:
            return False
        if not offer.now:
            self.remark = offer.why_not
            return False
        try:
            offer.carry_out(*arguments)
        except IllegalMove as refusal:
            self.remark = refusal
            return False
        return True

    def jobs(self) -> dict[Hashable, Job]:
        """The searches that should be running, each under a name that lasts as long as it does."""
        jobs: dict[Hashable, Job] = {(self.top, job.name): job for job in self.top.jobs()}
        if going_over := self.session.going_over_due():
            jobs[going_over.name] = going_over
        return jobs

    def open(self, activity: Activity) -> None:
        self.activities.append(activity)

    def leave(self) -> None:
        if len(self.activities) > 1:
            self.activities.pop().wind_up()

    def replace(self, activity: Activity) -> None:
        """Leave the top activity, and open this one in its place."""
        self.leave()
        self.open(activity)

    def back_to_the_game(self) -> None:
        """For a game that has just been begun or resumed."""
        while len(self.activities) > 1:
            self.leave()
        self.top.aim = None
