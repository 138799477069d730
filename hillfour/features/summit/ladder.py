"""The board for the ladder's games."""

from dataclasses import replace
from random import Random

from hillfour.ai.summit.course import PERFECT
from hillfour.core.progress import EXAM, VARIED, LadderGame
from hillfour.core.rules import CLASSIC, HILL, Rules
from hillfour.features.summit import remarks
from hillfour.features.summit.milestones import Exam, MilestoneGame
from hillfour.features.summit.practice import PracticeBoard
from hillfour.features.summit.progress import CourseProgress
from hillfour.features.summit.top import OnTheTop
from hillfour.page.coaching.winning_disc import with_its_star
from hillfour.page.page import EndCard, Marks, Page
from hillfour.page.text import Tone, Words, by_key, words
from hillfour.stack.activity import Stack
from hillfour.stack.exercise import ExerciseBoard
from hillfour.stack.guard import Spoils
from hillfour.stack.offers import Key, Offer

NEXT = Key("enter", "next", "go on")
DRILL = Key("d", "drill", "drill the line that you lost", 1)
NEW_GAME = Key("n", "new", "new game", 2)
BRING_BACK = Key("u", "undo", "bring back the game that you have just left", 2)

_OPPONENTS = {
    HILL: {
        PERFECT: "Perfect always takes the longest defence, so chapter 1 is all that you need.",
        EXAM: "The examiner steers into the cards that you know least.",
    },
    CLASSIC: {
        PERFECT: "Perfect takes one of the longest defences, and the whole course beats them all.",
        EXAM: "The examiner may take any longest defence, and likes the cards you know least.",
    },
}
_VARIED = "This defender plays as perfect does, but one disc in five goes in any safe column."
_LEVEL = {
    HILL: "This level does not keep to one road, so any card may come up.",
    CLASSIC: "This level may stray off the course. If it does, you will be told.",
}


class MilestoneBoard(ExerciseBoard[MilestoneGame]):
    can_be_analysed = False
    spoils = Spoils.SUMMIT

    def __init__(self, stack: Stack, rules: Rules, rung: str) -> None:
        super().__init__(stack)
        self._rules = rules
        self._rng = Random(stack.seed)
        self._begin(rung)
        self._given_up: LadderGame | None = None
        self._resumed = self.exercise.progress.unfinished.get(rung)
        if self._resumed:
            self.exercise.resume(self._resumed)

    def strategy(self, rules: Rules) -> list[str]:
        return self.exercise.progress.course.teaching.advice

    def page(self) -> Page:
        game = self.exercise
        page = Page(
            self._rules.title,
            self.match,
            Marks(self.cursor),
            remarks.turn_or_ending(game),
            is_a_headline=game.is_over,
            heading="Summit",
            place=[game.place],
            subject="The Summit. You open, with no help",
        )
        if game.finished:
            return self._with_the_prize(page)
        if game.missed:
            status = page.status if self.match.result else words("That lets the win go")
            advice = [by_key("Enter to go on", "go, or leave")]
            return replace(page, status=status, advice=advice, coach=self._why_it_was_lost())
        if not game.position.discs:
            return replace(page, coach=[words(_introduction(game.rung, self._rules), Tone.QUIET)])
        if game.position == game.ran_out_at:
            warning = words("After that reply, the habit is not enough.", Tone.QUIET)
            return replace(page, coach=[remarks.ON_YOUR_OWN, warning])
        if self._resumed and game.position.moves == self._resumed.position.moves:
            return replace(page, coach=[words("Here is your game, where you left it.", Tone.QUIET)])
        return page

    def offers(self) -> list[Offer]:
        game = self.exercise
        has_begun = game.position.discs > 0
        can_give_up = has_begun and not game.is_over and game.rung != EXAM
        return [
            *self.ways_to_answer(),
            Offer(self._give_up, NEW_GAME, "new, n", can_give_up),
            Offer(self._bring_back, BRING_BACK, "undo, u", bool(self._given_up) and not has_begun),
            Offer(self._go_on, NEXT, "go", game.is_over),
            Offer(self._drill, DRILL, "drill, d", game.missed and game.left_at is not None),
            *super().offers(),
        ]

    @property
    def _has_passed(self) -> bool:
        return isinstance(self.exercise, Exam) and self.exercise.is_passed

    @property
    def _has_another_game(self) -> bool:
        return self.exercise.rung == EXAM and self.exercise.finished and not self._has_passed

    def _with_the_prize(self, page: Page) -> Page:
        next_step = "play the next game" if self._has_another_game else "go on"
        if self._has_passed:
            page = replace(page, status=words("★ You have passed the exam! ★"))
            next_step = "step onto the Summit"
        card = EndCard([words(self.exercise.prize(), Tone.GOOD)], self.match.you, next_step)
        return replace(page, marks=with_its_star(page.marks, self.match), end_card=card)

    def _why_it_was_lost(self) -> list[Words]:
        game = self.exercise
        said = []
        if game.walk:
            said.append(remarks.refutation(game.walk.line, self.match))
        if game.left_at:
            said.append(remarks.where_it_was_left(game.left_at, game.still_won, game.progress))
        elif game.ran_out_at:
            said.append(remarks.where_it_ran_out(game.ran_out_at))
        return said

    def _begin(self, rung: str) -> None:
        progress = CourseProgress(self.profile, self._rules)
        self.aim = None
        if rung == EXAM:
            self.exercise = Exam(progress, self._rng)
        else:
            self.exercise = MilestoneGame(progress, rung, self._rng)

    def _give_up(self) -> None:
        self._given_up, self._resumed = self.exercise.as_it_stands(), None
        self.exercise.forget()
        self._begin(self.exercise.rung)

    def _bring_back(self) -> None:
        if self._given_up:
            self.exercise.resume(self._given_up)

    def _go_on(self) -> None:
        self._resumed = None
        if self._has_passed:
            self.stack.replace(self, OnTheTop(self.stack, self._rules))
        elif self._has_another_game:
            self._begin(EXAM)
        else:
            self.stack.leave()

    def _drill(self) -> None:
        if left_at := self.exercise.left_at:
            self.stack.leave()
            PracticeBoard.open_a_drill(self.stack, left_at)


def _introduction(rung: str, rules: Rules) -> str:
    return _VARIED if rung == VARIED else _OPPONENTS[rules].get(rung, _LEVEL[rules])
