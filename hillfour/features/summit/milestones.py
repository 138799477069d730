"""The milestones' games, with no help and off the record: one against a level, or the exam."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from random import Random

from hillfour.ai import levels
from hillfour.ai.coach.line import Line
from hillfour.ai.limit import THINKING_TIME, Limit
from hillfour.ai.solver.oracle import consult
from hillfour.ai.summit.course import course, shape
from hillfour.ai.summit.examiner import steer
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.progress import EXAM
from hillfour.core.rules import HILL, Rules
from hillfour.features.summit import remarks
from hillfour.features.summit.practice import PracticeBoard
from hillfour.features.summit.progress import CourseProgress
from hillfour.page import sentences
from hillfour.page.page import Marks, Page
from hillfour.page.text import Tone, Words, by_key, words
from hillfour.stack.activity import BoardActivity, Stack
from hillfour.stack.guard import AtStake, Spoils
from hillfour.stack.jobs import Finding
from hillfour.stack.offers import Key, Offer

EXAM_GAMES = 5


class MilestoneGame(BoardActivity):
    """One game against a level."""

    can_be_analysed = False
    games = 1

    def __init__(self, stack: Stack, milestone: str) -> None:
        super().__init__(stack)
        self._milestone, self._rng = milestone, Random(self.stack.seed)
        self._won, self._had_help = 0, False
        self._begin()

    @property
    def match(self) -> Match:
        return Match(self.position, "perfect")

    @property
    def takes_drops(self) -> bool:
        return self.match.players_turn and not self.ending

    @property
    def place(self) -> str:
        return f"against {self._milestone}"

    def strategy(self, rules: Rules) -> list[str]:
        return remarks.STRATEGY

    def page(self) -> Page:
        advice = (
            [by_key("d drills that line", "drill to play that line, or leave")]
            if self._left_at
            else []
        )
        if self.ending:
            advice.append(by_key("Enter to go on"))
        return Page(
            HILL.title,
            self.match,
            Marks(self.cursor),
            self._status,
            is_a_headline=bool(self.ending),
            heading="Summit",
            place=[self.place],
            subject="The Summit. You open, with no help",
            advice=advice,
            coach=self.ending,
        )

    def offers(self) -> list[Offer]:
        drill = Key("d", "drill", "drill the line that you lost", 1)
        return [
            *self.dropping(self.takes_drops),
            *self.aiming(),
            Offer(
                self._go_on,
                Key("enter space", "next", "go on"),
                now=bool(self.ending),
                leads_on=bool(self.ending) and not self._left_at,
            ),
            Offer(self._drill, drill, "drill, d", self._left_at is not None),
            *super().offers(),
        ]

    def stakes(self) -> list[AtStake]:
        if self.ending or self._had_help:
            return []
        return [AtStake(Spoils.SUMMIT, self.match, self._lose_the_milestone)]

    def play(self, column: int) -> None:
        before = self.position
        self._move_to(before.play(column))
        if not self.ending:
            self.ask(partial(self.answer, before, column), paced=True)

    def answer(self, before: Position, column: int, limit: Limit) -> Iterator[Finding]:
        """To the player's disc. It runs in another thread."""
        after = before.play(column)
        reply = levels.choose(after, self._milestone, self._rng, limit.within(THINKING_TIME))
        yield partial(self._move_to, after.play(reply))

    def paste(self, text: str) -> None:
        """A friend's line would leave this board, and its game is kept nowhere."""
        self.stack.answer("Finish here first, or leave, and then paste that again")

    @property
    def _status(self) -> Words:
        is_stopped = self.ending and not self.match.result
        return words("That lets the win go") if is_stopped else sentences.status(self.match)

    @property
    def _has_won(self) -> bool:
        return self.match.result == "win"

    def _begin(self) -> None:
        self.position, self.aim = Position.from_moves("", HILL), None
        self.ending: list[Words] = []
        """What is said once the game is over."""
        self._left_at: Position | None = None

    def _move_to(self, position: Position) -> None:
        self.position = position
        if position.outcome:
            self._end()

    def _end(self, refutation: Line | None = None) -> None:
        left_at = course().left_at(self.position)
        self._count_the_cards(left_at)
        if self._has_won:
            self._won += 1
            self.ending = [words(self._prize(), Tone.GOOD)]
        elif left_at:  # it always is, since the course cannot lose
            self._left_at = left_at
            self.ending = [words(remarks.where_it_was_left(left_at))]
            if refutation:
                self.ending.insert(0, remarks.refutation(refutation, self.match))

    def _count_the_cards(self, left_at: Position | None) -> None:
        progress = CourseProgress(self.profile)
        for position in self.position.history()[: left_at.discs if left_at else None]:
            if (card := course().card_at(position)) and not self._had_help:
                progress.keep_try(card, recalled=True)
        if left_at and not self._has_won and (card := course().card_at(left_at)):
            progress.keep_try(card, recalled=False)

    def _prize(self) -> str:
        if self._won < self.games:
            return f"That is {self._won} of {self.games}."
        if self._had_help:
            return "You had help, so that is no milestone."
        if self.profile.summit.reach(self._milestone, date.today()):
            return sentences.milestone(self._milestone)
        return "You have done it again."

    def _lose_the_milestone(self) -> None:
        self._had_help = True

    def _go_on(self) -> None:
        if self._has_won and self._won < self.games:
            self._begin()
        else:
            self.stack.leave()

    def _drill(self) -> None:
        if self._left_at:
            self.stack.leave()
            PracticeBoard.open_a_drill(self.stack, self._left_at)


class Exam(MilestoneGame):
    """Every game must be won. Its defender never errs, so a lost win ends it at once."""

    games = EXAM_GAMES

    def __init__(self, stack: Stack) -> None:
        self._weaknesses = CourseProgress(stack.profile).weaknesses()
        """Of the cards that have not come up yet."""
        super().__init__(stack, EXAM)

    @property
    def place(self) -> str:
        return f"the exam, game {self._won + (not self._has_won)} of {self.games}"

    def play(self, column: int) -> None:
        self._weaknesses.pop(shape(self.position), None)
        super().play(column)

    def answer(self, before: Position, column: int, limit: Limit) -> Iterator[Finding]:
        after, deadline = before.play(column), limit.within(THINKING_TIME)
        refutation = None
        with consult(HILL, limit) as oracle:
            if not oracle.achieves(before, column, 1):
                refutation = Line.after(before, column, oracle.verdict_of(before, column), oracle)
        if refutation:
            yield partial(self._end, refutation)
        else:
            reply = steer(after, self._weaknesses, self._rng, deadline)
            yield partial(self._move_to, after.play(reply))
