"""The Summit's own page: what there is to learn, and the ladder."""

from functools import partial

from hillfour.ai.summit.course import PERFECT
from hillfour.core.progress import EXAM, EXAM_GAMES, MILESTONES, VARIED
from hillfour.core.rules import Rules, other_game
from hillfour.features.summit.ladder import MilestoneBoard
from hillfour.features.summit.lesson import CourseLesson
from hillfour.features.summit.map import CourseBox, Map
from hillfour.features.summit.picture import picture
from hillfour.features.summit.practice import PracticeBoard
from hillfour.features.summit.progress import (
    CHAPTER,
    REVIEW,
    RUNG,
    SPARRING,
    CourseProgress,
    cards_due,
    due_in_each,
)
from hillfour.page.text import Text, Tone
from hillfour.stack.activity import Stack
from hillfour.stack.boxes import Row
from hillfour.stack.offers import Key, Offer

LESSON = "lesson"
REVIEWS_A_DAY = 3
"""After so many, the next chapter is suggested, and any cards that are still due can wait."""
READY_AT = {"medium": 85, "hard": 95, "sharp": 20, "ruthless": 30, PERFECT: 70}
"""The percentage of varied defences from which each level is worth a try; or of its own, where
the course has measured that."""


def course_on_show(stack: Stack) -> Rules:
    return stack.top.rules if isinstance(stack.top, CourseBox) else stack.board.match.rules


def course_to_open(stack: Stack) -> Rules:
    """The one on show, unless only the other has cards that are due."""
    rules = course_on_show(stack)
    due = due_in_each(stack.profile)
    return other_game(rules) if due[other_game(rules)] and not due[rules] else rules


class Summit(CourseBox):
    """Whatever it opens returns here, with the next thing to do chosen."""

    width = 56

    def __init__(self, stack: Stack, rules: Rules) -> None:
        super().__init__(stack, rules)
        self.title = f"The Summit: {rules.title}"

    @staticmethod
    def open(stack: Stack, rules: Rules) -> None:
        stack.open(Summit(stack, rules))

    @staticmethod
    def open_at_the_lesson(stack: Stack, rules: Rules) -> None:
        Summit.open(stack, rules)
        CourseLesson.open_for(stack, rules)

    @staticmethod
    def row_in_train(stack: Stack, rules: Rules) -> Row:
        progress = CourseProgress(stack.profile, rules)
        detail = f"{len(progress.known)} of {len(progress.course.cards)} cards known"
        note = "A course that teaches you to beat perfect play."
        is_done = EXAM in progress.milestones
        start = partial(Summit.open, stack, rules)
        return Row("The Summit", start, cards_due(progress) or detail, is_done, note=note)

    def introduction(self) -> str:
        progress = self.progress()
        cards = len(progress.course.cards)
        if not progress.known and progress.course.teaching.is_complete:
            return f"One habit and {cards} cards beat every defence."
        if not progress.known:
            limit = "A weaker reply can leave the course."
            return f"One habit and {cards} cards beat perfect play. {limit}"
        known = len(progress.known)
        said = (
            f"You know all {cards} cards"
            if known == cards
            else f"You know {known} of the {cards} cards"
        )
        if PERFECT not in progress.milestones and progress.can_beat_perfect:
            return f"{said}: enough to beat perfect."
        return f"{said}."

    def picture(self, width: int, is_roomy: bool, flat: bool) -> list[Text]:
        progress = self.progress()
        share = len(progress.known) / len(progress.course.cards)
        return picture(self.rules, progress.milestones, share, width, 7 if is_roomy else 6, flat)

    def rows(self) -> list[Row]:
        progress = self.progress()
        rows = self._learning(progress)
        first, *higher = MILESTONES[self.rules]
        for rung in first, VARIED, *higher:
            rows[rung] = self._rung(progress, rung)
        suggested = _next_up(progress)
        return [row._replace(is_suggested=name == suggested) for name, row in rows.items()]

    def offers(self) -> list[Offer]:
        other = other_game(self.rules)

        def switch() -> None:
            self.stack.replace(self, Summit(self.stack, other))

        key = Key("left right", other.name, shown_as="←→")
        return [Offer(switch, key, other.name), *super().offers()]

    def _learning(self, progress: CourseProgress) -> dict[str, Row]:
        stack = self.stack
        rules = self.rules
        rows = {}
        if not progress.has_had_the_lesson:
            start = partial(CourseLesson.open_for, stack, rules)
            rows[LESSON] = Row(progress.course.teaching.lesson.name, start, "the lesson")
        if due := cards_due(progress):
            start = partial(PracticeBoard.open_a_review, stack, rules)
            rows[REVIEW] = Row("Quick review", start, due, tone=Tone.GOOD)
        if chapter := progress.chapter:
            start = partial(PracticeBoard.open_a_chapter, stack, rules, chapter)
            rows[CHAPTER] = Row(f"Chapter {chapter.number}: {chapter.name}", start)
        if _can_spar(progress):
            start = partial(PracticeBoard.open_sparring, stack, rules)
            rows[SPARRING] = Row("Sparring", start, "a whole game")
        chapters = f"all {len(progress.course.chapters)} chapters"
        rows["map"] = Row("The map", lambda: stack.open(Map(stack, rules)), chapters)
        return rows

    def _rung(self, progress: CourseProgress, rung: str) -> Row:
        def start() -> None:
            self.stack.open(MilestoneBoard(self.stack, self.rules, rung))

        label = {VARIED: "Varied defences", EXAM: "The exam"}.get(rung, f"Beat {rung}")
        is_done = rung in progress.milestones
        row = Row(label, start, _detail(progress, rung), is_done, heading="The ladder", verb="play")
        return row._replace(tone=Tone.GOOD) if rung == VARIED else row


def _detail(progress: CourseProgress, rung: str) -> str:
    if rung == EXAM and progress.run:
        return f"{progress.run} of {EXAM_GAMES} won"
    if rung in progress.unfinished:
        return "unfinished"
    if rung in progress.course.losses:
        return f"you beat {progress.share(against=rung):g}%"
    if day := progress.milestones.get(rung):
        return day.isoformat()
    return {EXAM: f"{EXAM_GAMES} in a row", PERFECT: "always one road"}.get(rung, "")


def _can_spar(progress: CourseProgress) -> bool:
    """With less than the first chapter, every whole game might need a card that is new."""
    return progress.has_taken(progress.course.chapters[0])


def _is_ready_for(level: str, progress: CourseProgress) -> bool:
    if level in progress.milestones:
        return False
    if level in progress.course.losses:
        return progress.share(against=level) >= READY_AT[level]
    if level == PERFECT:
        return progress.can_beat_perfect
    return progress.share() >= READY_AT[level]


def _next_up(progress: CourseProgress) -> str:
    """Sparring follows the day's first chapter, and a level is tried once a day."""
    if not progress.has_had_the_lesson:
        return LESSON
    if progress.due and len(progress.done_today(REVIEW)) < REVIEWS_A_DAY:
        return REVIEW
    if _can_spar(progress) and progress.done_today(CHAPTER) and not progress.done_today(SPARRING):
        return SPARRING
    for level in MILESTONES[progress.course.rules][:-1]:
        if _is_ready_for(level, progress) and level not in progress.done_today(RUNG):
            return level
    if progress.chapter:
        return CHAPTER
    return SPARRING if EXAM in progress.milestones else EXAM
