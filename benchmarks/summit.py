"""Model pupils who forget and slip take the Summit, through its own screens and scheduler.

Their memory is a model of its own, and not the scheduler's. No person has been measured.
"""

import argparse
import os
import statistics
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from random import Random
from typing import NamedTuple

import time_machine
from common import BUILD, spread

from hillfour import Position, Rules
from hillfour.ai.summit.card import Card
from hillfour.ai.summit.course import course_of
from hillfour.ai.summit.strategy import BY_HABIT, Why
from hillfour.core.progress import EXAM
from hillfour.core.rules import GAMES
from hillfour.features.game.in_play import GameInPlay, Request
from hillfour.features.joins import begin
from hillfour.features.lessons.board import LessonBoard
from hillfour.features.summit.ladder import MilestoneBoard
from hillfour.features.summit.milestones import Exam
from hillfour.features.summit.overview import Summit
from hillfour.features.summit.practice import PracticeBoard
from hillfour.features.summit.progress import CourseProgress
from hillfour.stack.activity import BoardActivity, Stack
from hillfour.stack.exercise import Stage
from hillfour.stack.jobs import finish
from hillfour.stack.offers import offer_for_key
from hillfour.store.profile import Profile

A_DAY, MOST_DAYS = 10 * 60, 150
DISC, PLAIN_DISC, NEW_CARD, CORRECTION, NEW_LINE, LESSON_STEP = 5, 2, 15, 10, 3, 15
"""In seconds. A plain disc is the first, or a win at once."""
SAME_DAY = 0.5
"""Minutes after it was seen, a card is recalled no better than after this many days."""


class Kind(NamedTuple):
    first_strength: float
    """The days after which a card that has just been shown is recalled nine times in ten."""
    growth: float
    """What a recall at those odds multiplies that by. An earlier one does less."""
    slips: float
    """The share of the habit's turns on which it plays any safe column."""


KINDS = {"quick": Kind(2, 3, 0.01), "middling": Kind(1, 2.5, 0.02), "slow": Kind(0.5, 2, 0.04)}


@dataclass
class Trace:
    strength: float
    last: date


class Pupil:
    def __init__(self, rules: Rules, kind: Kind, seed: int) -> None:
        self.rules = rules
        self._course = course_of(rules)
        self._kind = kind
        self._rng = Random(seed)
        self._traces: dict[Card, Trace] = {}
        self.seconds = 0.0
        self.replies: list[float] = []
        """How long the exam's defender really took over each."""
        self.typed = Counter[str]()
        """Its discs in chapters, reviews and sparring: by the kind of turn."""

    def take_a_day(self, stack: Stack) -> None:
        """It does what the page has chosen."""
        until = self.seconds + A_DAY
        summit = Summit(stack, self.rules)
        stack.open(summit)
        while self.seconds < until and EXAM not in summit.progress().milestones:
            rows = summit.rows()
            rows[summit.chosen(rows)].action()
            while isinstance(stack.top, BoardActivity):
                stack.seed = self._rng.randrange(10**9)
                self._act(stack, stack.board, until)
            stack.profile.close()

    def _act(self, stack: Stack, board: BoardActivity, until: float) -> None:
        stage = board.exercise.stage if isinstance(board, PracticeBoard) else None
        if board.takes_drops:
            board.drop(self._column(board))
        elif jobs := board.jobs():
            began = time.perf_counter()
            finish(jobs[0].work)
            if isinstance(board, MilestoneBoard) and isinstance(board.exercise, Exam):
                self.replies.append(time.perf_counter() - began)
        elif stage is Stage.FINISHED and self.seconds >= until:
            stack.leave()
        else:
            self.seconds += NEW_LINE if stage is Stage.FINISHED else CORRECTION
            press = offer_for_key(board.offers(), "enter")
            assert press and stack.take(press)

    def _column(self, board: BoardActivity) -> int:
        if isinstance(board, LessonBoard):
            self.seconds += LESSON_STEP
            return board.exercise.task.right[0]
        position = board.match.position
        choice = self._course.choice(position)
        card = self._course.card_at(position) if choice.why is Why.CARD else None
        is_plain = choice.why in (Why.FIRST_DISC, Why.WINS_NOW)
        self.seconds += PLAIN_DISC if is_plain else DISC
        if isinstance(board, PracticeBoard):
            self.typed[_kind_of_turn(board)] += 1
        if isinstance(board, PracticeBoard) and board.exercise.answer:
            if card:
                self._read(card)
            return choice.columns[0]
        if card and not self._recalls(card):
            return self._course.habit(position).columns[0]
        if choice.why in BY_HABIT and self._rng.random() < self._kind.slips:
            return self._any_safe_column(position)
        return choice.columns[0]

    def _any_safe_column(self, position: Position) -> int:
        return self._rng.choice(position.safe_columns() or position.legal_columns)

    def _read(self, card: Card) -> None:
        """A card that was forgotten keeps a third of its strength."""
        trace = self._traces.get(card)
        self.seconds += 0 if trace else NEW_CARD
        strength = max(self._kind.first_strength, trace.strength / 3 if trace else 0)
        self._traces[card] = Trace(strength, date.today())

    def _recalls(self, card: Card) -> bool:
        if (trace := self._traces.get(card)) is None:
            return False
        days = (date.today() - trace.last).days
        odds = 1 / (1 + max(days, SAME_DAY) / (9 * trace.strength))
        if self._rng.random() >= odds:
            return False
        if days:
            trace.strength *= 1 + (self._kind.growth - 1) * min((1 - odds) / 0.1, 1.5)
        trace.last = date.today()
        return True


def _kind_of_turn(board: PracticeBoard) -> str:
    exercise = board.exercise
    if exercise.is_new:
        return "new"
    return "asked" if exercise.card and not exercise.told else "other"


def climb(pupil: Pupil, seed: int) -> dict[str, tuple[int, float]]:
    """For each thing achieved: the day, and the minutes a day until then."""
    achieved: dict[str, tuple[int, float]] = {}
    with tempfile.TemporaryDirectory() as config:
        os.environ["XDG_CONFIG_HOME"] = config
        for day in range(1, MOST_DAYS + 1):
            with time_machine.travel(datetime(2027, 1, 1, 12) + timedelta(day)):
                profile = Profile(print)
                pupil.take_a_day(begin(GameInPlay(profile, Request(seed=1000 * seed + day))))
                standing = CourseProgress(profile, pupil.rules)
                for name in *standing.milestones, *([] if standing.chapter else ["chapters"]):
                    achieved.setdefault(name, (day, pupil.seconds / 60 / day))
            if EXAM in achieved:
                break
    return achieved


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=9, help="of each kind")
    parser.add_argument("game", choices=GAMES)
    args = parser.parse_args()
    count = args.pupils
    replies = []
    for name, kind in KINDS.items():
        pupils = [Pupil(GAMES[args.game], kind, seed) for seed in range(count)]
        climbs = [climb(pupil, seed) for seed, pupil in enumerate(pupils)]
        replies += [seconds for pupil in pupils for seconds in pupil.replies]
        for goal in "perfect", "chapters", EXAM:
            reached = [one[goal] for one in climbs if goal in one]
            days = sorted(day for day, _ in reached) + [MOST_DAYS + 1] * (count - len(reached))
            minutes = statistics.fmean(minutes for _, minutes in reached) if reached else 0
            print(
                f"{name}, {goal}: {len(reached)} of {count}; median day {days[count // 2]}"
                f" ({days[0]} to {days[-1]}), at {minutes:.1f} minutes a day",
                flush=True,
            )
        typed = sum((pupil.typed for pupil in pupils), Counter[str]())
        print(
            f"{name}: {typed.total() / typed['asked']:.2f} discs typed for each card asked,"
            f" or {typed.total() / (typed['asked'] + typed['new']):.2f} if showing one is asking"
        )
    print(f"{BUILD}; the exam's defender, {len(replies):,} replies: {spread(replies)}")


if __name__ == "__main__":
    main()
