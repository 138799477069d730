"""Looking at one card. It changes nothing but the player's note."""

from dataclasses import replace
from functools import partial

from hillfour.ai.summit.card import Card
from hillfour.ai.summit.course import course_of
from hillfour.core.match import Match
from hillfour.core.rules import Rules
from hillfour.core.words import quoted
from hillfour.features.summit.notes import Notes
from hillfour.features.summit.progress import CourseProgress
from hillfour.page.coaching import cards
from hillfour.page.page import Marks, Page
from hillfour.page.text import by_key, words
from hillfour.stack.activity import BoardActivity, Stack
from hillfour.stack.guard import cost
from hillfour.stack.offers import Key, Offer, Phrase, Refused

TURN = Key("right", "other cards", "the cards before and after", 0, "←→")


class CardBoard(BoardActivity):
    can_be_analysed = False

    def __init__(self, stack: Stack, card: Card) -> None:
        super().__init__(stack)
        self._card = card
        self._progress = CourseProgress(self.profile, card.position.rules)
        self._cards = list(self._progress.course.cards.values())
        self._guard = stack.guard()

    @staticmethod
    def open_by_number(stack: Stack, rules: Rules, typed: str) -> None:
        every = course_of(rules).cards.values()
        card = next((one for one in every if str(one.number) == typed.strip().lstrip("0")), None)
        if card is None:
            no_such = f"There is no card {quoted(typed)}. " if typed else ""
            raise Refused(f"{no_such}Type card and a number from 1 to {len(every)}.")
        if isinstance(stack.top, CardBoard):
            stack.leave()
        stack.open(CardBoard(stack, card))

    @property
    def match(self) -> Match:
        return Match.of_an_exercise(self._card.position)

    @property
    def takes_drops(self) -> bool:
        return False

    def strategy(self, rules: Rules) -> list[str]:
        return self._progress.course.teaching.advice

    def page(self) -> Page:
        card = self._card
        course = self._progress.course
        chapter = course.chapter_of(card)
        page = Page(
            course.rules.title,
            self.match,
            Marks(),
            words("This position is still open"),
            is_a_headline=True,
            heading=f"Card {card.number}",
            place=[chapter.name, self._progress.state(card).value],
            subject="A card of the Summit",
            is_a_task=True,
            advice=[by_key("", "next, back or leave")],
        )
        if at_stake := self._guard.at(card.position):
            return replace(page, coach=cost(at_stake))
        return replace(
            page,
            marks=cards.with_its_reason(Marks(), card, course, card.position),
            status=words(cards.play_this(card.position, course).capitalize()),
            coach=[cards.why(card, course, self.match), *self._notes().said()],
        )

    def offers(self) -> list[Offer]:
        at_stake = self._guard.at(self._card.position)
        return [
            Offer(partial(self._turn, 1), TURN, "next"),
            Offer(partial(self._turn, -1), Key("left"), "back"),
            Offer(partial(self._guard.agree, at_stake), Key("y"), "yes, y", bool(at_stake)),
            *self._notes().offers(),
            *super().offers(),
            Offer(self.stack.leave, Key("enter")),
        ]

    def phrases(self) -> list[Phrase]:
        return self._notes().phrases()

    def _notes(self) -> Notes:
        position = self._card.position
        return Notes(self.stack, self._progress, None if self._guard.guards(position) else position)

    def _turn(self, by: int) -> None:
        self._card = self._cards[(self._card.number - 1 + by) % len(self._cards)]
