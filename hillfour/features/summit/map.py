"""The map of the course: its chapters, and each chapter's cards."""

from collections import Counter
from functools import partial

from hillfour.ai.summit.card import Card
from hillfour.ai.summit.course import Chapter, course_of
from hillfour.core.match import Match
from hillfour.core.progress import AbandonedCourse
from hillfour.core.rules import Rules
from hillfour.core.words import counted, listed
from hillfour.features.summit.card_board import CardBoard
from hillfour.features.summit.lesson import CourseLesson
from hillfour.features.summit.practice import PracticeBoard
from hillfour.features.summit.progress import CardState, CourseProgress
from hillfour.page.text import Run, Text, Tone
from hillfour.stack.activity import Stack
from hillfour.stack.boxes import Confirm, ListBox, Row
from hillfour.stack.offers import Key, Offer

DOTS = {
    CardState.KNOWN: Run("●", "good"),
    CardState.DUE: Run("!", "them", True),
    CardState.LEARNING: Run("○", "bad"),
    CardState.UNSEEN: Run("·", "faint"),
}


class CourseBox(ListBox):
    """A list about one course."""

    def __init__(self, stack: Stack, rules: Rules) -> None:
        super().__init__(stack)
        self.rules = rules
        self.in_colours_of = rules

    def progress(self) -> CourseProgress:
        return CourseProgress(self.profile, self.rules)

    def strategy(self, rules: Rules) -> list[str]:
        return course_of(self.rules).teaching.advice


class Map(CourseBox):
    title = "The map"
    width = 70

    def __init__(self, stack: Stack, rules: Rules) -> None:
        super().__init__(stack, rules)
        if chapter := self.progress().chapter:
            self.at = chapter.number - 1

    def picture(self, width: int, is_roomy: bool, flat: bool) -> list[Text]:
        key = []
        for state, dot in DOTS.items():
            key += [dot, Run(f" {state.value}  ", "soft")]
        lines: list[Text] = [key]
        if is_roomy:
            lines += [[Run("%: the varied defences that you then beat", "soft")], []]
        return lines

    def rows(self) -> list[Row]:
        progress = self.progress()
        rows = chapter_rows(self.stack, self.rules)
        lesson = partial(CourseLesson.open_for, self.stack, self.rules)
        rows.append(Row("The lesson again", lesson, heading="Going back"))
        if progress.taught:
            rows.append(Row("Start the course again", self._ask_to_restart, heading="Going back"))
        elif undo := self._undoing():
            rows.append(Row("Bring your cards back", undo[0].action, heading="Going back"))
        return rows

    def offers(self) -> list[Offer]:
        return [*self._undoing(), *super().offers()]

    def _undoing(self) -> list[Offer]:
        """For the latest time that the course was started again, until it has been begun anew."""
        if self.progress().taught:
            return []
        abandoned = self.profile.summits[self.rules].discarded()[:1]
        undo = Key("u", "undo")
        return [Offer(partial(self.stack.restore, one), undo, "undo, u") for one in abandoned]

    def _ask_to_restart(self) -> None:
        record = self.profile.summits[self.rules].record()
        restart = partial(
            self.stack.discard, AbandonedCourse(self.rules, record.cards, record.habit, record.run)
        )
        cost = (
            f"Your {counted(len(record.cards), 'card')} will be unseen again. You keep your"
            " milestones and your notes, and you can undo this."
        )
        self.stack.open(Confirm(self.stack, "Start again?", cost, "go on", "start again", restart))


class ChapterCards(CourseBox):
    width = 52

    def __init__(self, stack: Stack, rules: Rules, chapter: Chapter) -> None:
        super().__init__(stack, rules)
        self._chapter = chapter
        self.title = f"Chapter {chapter.number}: {chapter.name}"

    def rows(self) -> list[Row]:
        progress = self.progress()
        chapter = self._chapter
        play = partial(PracticeBoard.open_a_chapter, self.stack, self.rules, chapter)
        label = "Replay it" if progress.has_taken(chapter) else "Take it now"
        rows = [Row(label, play, verb="play", game=Match(chapter.opening, "perfect"))]
        return rows + [self._row(card, progress) for card in chapter.cards]

    def _row(self, card: Card, progress: CourseProgress) -> Row:
        state = progress.state(card)
        said = state.value
        if state is CardState.KNOWN and (day := progress.due_on(card)):
            said = f"known, due {day.day} {day:%b}"
        return Row(
            f"Card {card.number}",
            lambda: self.stack.open(CardBoard(self.stack, card)),
            said,
            verb="look",
            in_full=f"Card {card.number}, {said}",
            tone=Tone.GOOD if state is CardState.KNOWN else Tone.QUIET,
            game=Match.of_an_exercise(card.position),
        )


def chapter_rows(stack: Stack, rules: Rules) -> list[Row]:
    progress = CourseProgress(stack.profile, rules)

    def look_at(chapter: Chapter) -> None:
        stack.open(ChapterCards(stack, rules, chapter))

    rows = []
    so_far: list[Card] = []
    for chapter in progress.course.chapters:
        so_far += chapter.cards
        states = [progress.state(card) for card in chapter.cards]
        row = Row(
            f"{chapter.number:2} {chapter.name}",
            partial(look_at, chapter),
            f"{progress.share(so_far):5.1f}% ",
            in_full=f"{chapter.name}, {_in_words(chapter, states)}",
            dots=[DOTS[state] for state in states],
            game=Match(chapter.opening, "perfect"),
        )
        rows.append(row)
    return rows


def _in_words(chapter: Chapter, states: list[CardState]) -> str:
    counts = [f"{count} {state.value}" for state, count in Counter(states).items()]
    return f"cards {chapter.cards[0].number} to {chapter.cards[-1].number}: {listed(counts, 'and')}"
