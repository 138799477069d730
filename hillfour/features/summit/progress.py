"""Where the player stands in a course."""

import math
from collections import Counter
from datetime import date, timedelta
from enum import Enum

from hillfour.ai.schedule import reschedule
from hillfour.ai.summit.card import Card, shape
from hillfour.ai.summit.course import Chapter, course_of, share_beaten
from hillfour.core.position import Position
from hillfour.core.progress import VARIED, CardNote, DoneToday, LadderGame, ShownCard, falls_due
from hillfour.core.rules import Rules
from hillfour.core.words import counted
from hillfour.store.profile import Profile

COUNTS_UNTIL, SIGNS_UNTIL, SURE_HABIT = 40, 80, 100
"""Each of the habit's columns that is found earns a point, up to the last of these."""
SLIP = 10
"""The points that a slip costs."""
# These name the day's work in the store, so they never change.
REVIEW, CHAPTER, SPARRING, RUNG = "cards", "chapter", "sparring", "rung"


class CardState(Enum):
    KNOWN = "known"
    DUE = "due"
    LEARNING = "learning"
    UNSEEN = "unseen"


class CourseProgress:
    """Make one afresh to see another window's changes."""

    def __init__(self, profile: Profile, rules: Rules) -> None:
        self.course = course_of(rules)
        self._profile = profile
        self._stored = profile.summits[rules]
        record = self._stored.record()
        self.milestones = record.milestones
        self.habit = record.habit
        self.run = record.run
        self.unfinished = record.games
        self._shown: dict[Card, ShownCard] = {}
        for shown in record.cards:
            if card := self.course.card_at(shown.position):
                self._shown[card] = shown

    @property
    def has_had_the_lesson(self) -> bool:
        return self.course.teaching.lesson.key in self._profile.puzzles.lessons()

    @property
    def has_begun(self) -> bool:
        return bool(self._shown) or self.has_had_the_lesson

    @property
    def taught(self) -> list[Card]:
        return sorted(self._shown, key=lambda card: card.number)

    @property
    def known(self) -> list[Card]:
        return [card for card in self.taught if self.knows(card)]

    @property
    def due(self) -> list[Card]:
        return [card for card in self.taught if self.state(card) is CardState.DUE]

    @property
    def chapter(self) -> Chapter | None:
        """The first with a card that has not been taught. None after the last."""
        return next((one for one in self.course.chapters if not self.has_taken(one)), None)

    @property
    def can_beat_perfect(self) -> bool:
        return all(map(self.knows, self.course.against_perfect))

    def has_taken(self, chapter: Chapter) -> bool:
        return all(map(self.was_taught, chapter.cards))

    def was_taught(self, card: Card) -> bool:
        return card in self._shown

    def has_a_new_card(self, position: Position) -> bool:
        card = self.course.card_at(position)
        return card is not None and not self.was_taught(card)

    def knows(self, card: Card) -> bool:
        return card in self._shown and self._shown[card].known

    def due_on(self, card: Card) -> date | None:
        shown = self._shown.get(card)
        return falls_due(shown.due, shown.memory, date.today()) if shown else None

    def state(self, card: Card) -> CardState:
        due = self.due_on(card)
        if due is None:
            return CardState.UNSEEN
        if due <= date.today():
            return CardState.DUE
        return CardState.KNOWN if self.knows(card) else CardState.LEARNING

    def share(self, cards: list[Card] | None = None, against: str = VARIED) -> float:
        """The percentage of that defender's games that these cards win, or else the known ones.

        It is rounded down to a tenth, and is 100 only with every card that it can meet.
        """
        numbers = {card.number for card in (self.known if cards is None else cards)}
        losses = self.course.losses[against]
        if all(way[-1] in numbers for way in losses):
            return 100
        return min(math.floor(1000 * share_beaten(losses, numbers)), 999) / 10

    def weakness(self, card: Card) -> float:
        """Higher for a card that is more likely to have been forgotten."""
        shown = self._shown.get(card)
        if not (shown and shown.known and shown.memory):
            return math.inf
        return (abs((date.today() - shown.memory.last).days) + 1) / shown.memory.stability

    def note_on(self, card: Card) -> CardNote | None:
        notes = self._stored.record().notes
        return next((one for one in notes if shape(one.position) == shape(card.position)), None)

    def done_today(self, kind: str) -> list[str]:
        done = self._profile.puzzles.exercises(date.today(), self.course.rules)
        return [one.key for one in done if one.kind == kind]

    def keep_done(self, kind: str, key: str) -> None:
        done = DoneToday(kind, key, self.course.rules.name)
        self._profile.puzzles.keep_exercise(date.today(), done)

    def teach(self, card: Card) -> None:
        self._keep(card, ShownCard(card.position, date.today()))

    def keep_try(self, card: Card, recalled: bool) -> None:
        """To recall a card twice in a day shows no more than to recall it once."""
        shown = self._shown.get(card)
        if shown is None:
            return
        if recalled and shown.memory and shown.memory.last == date.today():
            self.keep_relearned(card)
        else:
            memory, due = reschedule(shown.memory, recalled, date.today())
            self._keep(card, ShownCard(shown.position, due, memory, known=recalled))

    def keep_relearned(self, card: Card) -> None:
        """It is known, but so soon after seeing it that its next day is no later."""
        if shown := self._shown.get(card):
            self._keep(card, shown._replace(known=True))

    def ask_tomorrow(self, card: Card) -> None:
        """It is no miss: what is known of the player's memory stays as it is."""
        if shown := self._shown.get(card):
            self._keep(card, shown._replace(due=date.today() + timedelta(1)))

    def keep_habit(self, found: bool) -> None:
        if found:
            self.habit = min(self.habit + 1, SURE_HABIT)
        else:
            self.habit = max(self.habit - SLIP, 0)
        self._stored.keep_habit(self.habit)

    def keep_run(self, run: int) -> None:
        self.run = run
        self._stored.keep_run(run)

    def keep_game(self, game: LadderGame) -> None:
        self._stored.keep_game(game)

    def reach(self, milestone: str) -> bool:
        """False if it had been reached already."""
        return self._stored.reach(milestone, date.today())

    def write_note(self, card: Card, position: Position, text: str) -> None:
        self._stored.keep_note(CardNote(position, text), self.note_on(card))

    def _keep(self, card: Card, shown: ShownCard) -> None:
        self._shown[card] = shown
        self._stored.keep_card(shown)


def cards_due(progress: CourseProgress) -> str:
    """`3 cards due`, or nothing."""
    return f"{counted(len(progress.due), 'card')} due" if progress.due else ""


def due_in_each(profile: Profile) -> Counter[Rules]:
    """How many cards are due, by game. A course that has not been begun is not even loaded."""
    begun = (rules for rules, stored in profile.summits.items() if stored.record().cards)
    return Counter({rules: len(CourseProgress(profile, rules).due) for rules in begun})
