"""The Summit's own page: the climb so far, and what there is to play."""

from datetime import date
from functools import partial

from hillfour.ai.summit.course import course
from hillfour.ai.summit.hill import LESSON
from hillfour.core.progress import EXAM, MILESTONES
from hillfour.core.rules import HILL, Rules
from hillfour.core.words import counted
from hillfour.features.summit.lesson import LightAndDark
from hillfour.features.summit.milestones import EXAM_GAMES, MilestoneBoard
from hillfour.features.summit.picture import picture
from hillfour.features.summit.practice import ROUND_OF_CARDS, PracticeBoard
from hillfour.features.summit.progress import CourseProgress
from hillfour.page.text import Text
from hillfour.stack.activity import Stack
from hillfour.stack.boxes import ListBox, Row

ROUNDS_A_DAY = 3
"""After so many, the next chapter is suggested, and any cards that are still due can wait."""


class Summit(ListBox):
    """Whatever it opens returns here, with the next thing to do chosen."""

    title = "The Summit"
    width = 54
    in_colours_of = HILL

    @staticmethod
    def open(stack: Stack) -> None:
        stack.open(Summit(stack))

    @staticmethod
    def open_at_the_lesson(stack: Stack) -> None:
        stack.open(Summit(stack))
        stack.open(LightAndDark(stack))

    @staticmethod
    def rows_in_train(stack: Stack, rules: Rules) -> list[Row]:
        if rules != HILL:
            return []
        progress = CourseProgress(stack.profile)
        detail = f"{progress.known} of {len(course().cards)} cards known"
        note = "A course that teaches you to beat perfect play."
        start = partial(Summit.open, stack)
        is_done = EXAM in progress.milestones
        return [Row("The Summit", start, detail, is_done, note=note)]

    def strategy(self, rules: Rules) -> list[str]:
        return course().advice

    def introduction(self) -> str:
        return _how_far(CourseProgress(self.profile))

    def picture(self, width: int, is_roomy: bool, flat: bool) -> list[Text]:
        progress = CourseProgress(self.profile)
        share = progress.known / len(course().cards)
        if not is_roomy:
            return picture(progress.milestones, share, width, 6, flat)
        return [*picture(progress.milestones, share, width, 8, flat), []]

    def rows(self) -> list[Row]:
        progress = CourseProgress(self.profile)
        lesson = self._lesson()
        chapter = self._chapter(progress)
        cards = self._cards(progress)
        games = [self._milestone(progress, milestone) for milestone in MILESTONES]
        in_turn = [lesson, cards, chapter, *games]
        done_today = [done.kind for done in self.profile.puzzles.exercises(date.today(), HILL)]
        if cards and done_today.count(ROUND_OF_CARDS) >= ROUNDS_A_DAY:
            in_turn.remove(cards)
        to_do = [row for row in in_turn if row and not row.done]
        suggested = to_do[0] if to_do else games[-1]
        rows = [row for row in (lesson, chapter, cards, *games) if row]
        return [row._replace(is_suggested=row is suggested) for row in rows]

    def _lesson(self) -> Row:
        def start() -> None:
            self.stack.open(LightAndDark(self.stack))

        return Row(LESSON.name, start, "the lesson", LightAndDark.is_taken(self.stack))

    def _chapter(self, progress: CourseProgress) -> Row | None:
        chapter = progress.chapter
        if chapter is None:
            return None
        cards = sum(card.chapter == chapter for card in course().cards.values())
        label = f"Chapter {chapter} of {course().chapters}"
        return Row(
            label, partial(PracticeBoard.open_the_chapter, self.stack), counted(cards, "card")
        )

    def _cards(self, progress: CourseProgress) -> Row | None:
        if lines := len(progress.due_lines()):
            start = partial(PracticeBoard.open_a_round, self.stack)
            return Row("Your cards", start, f"{counted(lines, 'line')} due")
        return None

    def _milestone(self, progress: CourseProgress, milestone: str) -> Row:
        def start() -> None:
            self.stack.open(MilestoneBoard(self.stack, milestone))

        row = Row(f"Beat {milestone}", start)
        if milestone == EXAM:
            row = Row("The exam", start, f"{EXAM_GAMES} games")
        if day := progress.milestones.get(milestone):
            return row._replace(detail=day.isoformat(), done=True)
        return row


def _how_far(progress: CourseProgress) -> str:
    cards = course().cards.values()
    if not progress.known:
        return f"One habit and {len(cards)} cards beat every defence."
    said = f"You know {progress.known} of the {len(cards)} cards"
    knows_the_first = all(progress.knows(card) for card in cards if card.chapter == 1)
    if knows_the_first and "perfect" not in progress.milestones:
        return f"{said}: enough to beat perfect."
    return f"{said}."
