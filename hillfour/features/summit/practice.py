"""Playing the course's lines one after another: a chapter, a quick review, a drill or sparring."""

from dataclasses import replace
from functools import partial
from random import Random

from hillfour.ai.summit.course import Chapter
from hillfour.core.position import Position
from hillfour.core.rules import Rules
from hillfour.features.summit import lines, remarks
from hillfour.features.summit.lesson import CourseLesson
from hillfour.features.summit.line import Aids, LineExercise, Sparring
from hillfour.features.summit.lines import WHOLE_GAME
from hillfour.features.summit.notes import Notes
from hillfour.features.summit.progress import CHAPTER, REVIEW, SPARRING, CourseProgress
from hillfour.features.summit.sitting import Sitting
from hillfour.page.coaching.cards import with_its_reason, with_the_counts, with_the_signs
from hillfour.page.coaching.marks import with_line
from hillfour.page.page import OPEN_LINES, STAR, EndCard, Marks, Page
from hillfour.page.text import Words, by_key, words
from hillfour.stack.activity import Stack
from hillfour.stack.exercise import GO_ON, ExerciseBoard
from hillfour.stack.guard import Spoils
from hillfour.stack.offers import Key, Offer, Phrase

HINT = Key("h", "hint", "the counts, then the column")
UNDO = Key("u", "undo", "back to the course", 2)
PLAY_ON = Key("p", help="play on off the course")
STEP = Key("right", help="step through best play")


class PracticeBoard(ExerciseBoard[LineExercise]):
    can_be_analysed = False
    spoils = Spoils.SUMMIT

    def __init__(self, stack: Stack, rules: Rules, sitting: Sitting) -> None:
        super().__init__(stack)
        self._rules = rules
        self._sitting = sitting
        self._rng = Random(stack.seed)
        self._is_done = False
        """The last line is over, and the summary is on show."""
        self._begin()

    @staticmethod
    def open_a_chapter(stack: Stack, rules: Rules, chapter: Chapter) -> None:
        progress = CourseProgress(stack.profile, rules)
        planned = lines.of_a_chapter(chapter, progress, Random(stack.seed))
        sitting = Sitting(f"chapter {chapter.number}", planned, progress, CHAPTER)
        sitting.ending += f": {chapter.name}"
        _open(stack, progress, sitting)

    @staticmethod
    def open_a_review(stack: Stack, rules: Rules) -> None:
        progress = CourseProgress(stack.profile, rules)
        if planned := lines.of_a_review(progress, Random(stack.seed)):  # or another window has
            _open(stack, progress, Sitting("quick review", planned, progress, REVIEW))

    @staticmethod
    def open_a_drill(stack: Stack, left_at: Position) -> None:
        progress = CourseProgress(stack.profile, left_at.rules)
        planned = lines.of_a_drill(left_at, progress, Random(stack.seed))
        _open(stack, progress, Sitting("drill", planned, progress))

    @staticmethod
    def open_sparring(stack: Stack, rules: Rules) -> None:
        progress = CourseProgress(stack.profile, rules)
        _open(stack, progress, Sitting("sparring", [WHOLE_GAME], progress, SPARRING))

    def strategy(self, rules: Rules) -> list[str]:
        return self.exercise.course.teaching.advice

    def page(self) -> Page:
        exercise = self.exercise
        sitting = self._sitting
        place = [sitting.name]
        if len(sitting.lines) > 1:
            place.append(f"{sitting.at + 1} of {len(sitting.lines)}")
        said = [remarks.remark(exercise), *self._notes().said(), remarks.on_the_aids(exercise)]
        page = Page(
            self._rules.title,
            self.match,
            self._marks(),
            remarks.status(exercise),
            is_a_headline=exercise.is_over or exercise.card_on_show is not None,
            heading="Summit",
            place=place,
            subject="The Summit",
            is_a_task=True,
            advice=self._ways_on(),
            coach=list(filter(None, said)),
            best_play=exercise.walk.lines if exercise.walk else (),
        )
        if not self._is_done:
            return page
        card = EndCard(sitting.summary(exercise.progress), self.match.you, "go on")
        return replace(
            page, marks=Marks(), status=words(sitting.ending), end_card=card, advice=(), coach=()
        )

    def offers(self) -> list[Offer]:
        exercise = self.exercise
        if self._is_done:
            go_on = Offer(self.stack.leave, GO_ON, "go")
        elif exercise.missed:
            go_on = Offer(self.retry, GO_ON, "go", leads_on=not exercise.is_off_the_course)
        else:
            go_on = Offer(self._go_on, GO_ON, now=exercise.finished, leads_on=exercise.finished)
        may_hint = not (exercise.is_over or exercise.is_alone or exercise.answer)
        may_undo = exercise.missed or (exercise.is_alone and not exercise.finished)
        offers = [
            *self.ways_to_answer(),
            go_on,
            Offer(self.ask_for_help, HINT, "hint, h", may_hint),
            Offer(self.retry, UNDO, "undo, u", may_undo),
            Offer(exercise.go_on_alone, PLAY_ON, "alone, p", exercise.is_off_the_course),
            *self._notes().offers(),
        ]
        if exercise.walk:
            offers.append(Offer(partial(exercise.step, 1), STEP))
            offers.append(Offer(partial(exercise.step, -1), Key("left"), now=exercise.walk.at > 1))
        return [*offers, *super().offers()]

    def phrases(self) -> list[Phrase]:
        return self._notes().phrases()

    def _notes(self) -> Notes:
        """A note is for a card that is on show, or has just been missed."""
        exercise = self.exercise
        is_missed = exercise.missed and not exercise.is_alone and not exercise.has_stepped
        is_for_a_note = (exercise.card_on_show or is_missed) and not self._is_done
        return Notes(self.stack, exercise.progress, exercise.turn if is_for_a_note else None)

    def _ways_on(self) -> list[Words]:
        if self.exercise.is_off_the_course:
            return [
                by_key("Enter takes it back", "undo to take it back"),
                by_key("p plays on", "alone to play on"),
            ]
        if self.exercise.missed:
            return [by_key("Enter to try again"), by_key("→ shows why")]
        if self.exercise.finished:
            return [by_key("Enter to go on")]
        return []

    def _marks(self) -> Marks:
        exercise = self.exercise
        position = exercise.position
        marks = Marks(self.cursor)
        if exercise.walk:
            return exercise.walk.marks(marks)
        if card := exercise.card_on_show:
            return with_its_reason(marks, card, exercise.course, position)
        if line := remarks.plain_win(exercise):
            return with_line(marks, line)
        if exercise.is_alone or position.outcome:
            return marks
        if exercise.aids_on_show >= Aids.SIGNS:
            marks = with_the_signs(marks, exercise.course, position)
        if exercise.aids_on_show is Aids.COUNTS and self.takes_drops and position.discs:
            marks = with_the_counts(marks, exercise.course, position)
        if marks.counts:
            marks = replace(marks, digits=OPEN_LINES)
        return replace(marks, labels=dict.fromkeys(exercise.answer, STAR))

    def _begin(self) -> None:
        progress = CourseProgress(self.profile, self._rules)
        line = self._sitting.lines[self._sitting.at]
        self.aim = None
        if line == WHOLE_GAME:
            self.exercise = Sparring(progress, self._rng)
        else:
            self.exercise = LineExercise(progress, line)
        self.aim_at_the_answer()

    def _go_on(self) -> None:
        sitting = self._sitting
        sitting.take_in(self.exercise, self._rng)
        if sitting.is_on_its_last_line:
            self._is_done = True
            sitting.keep(self.exercise.progress)
        else:
            sitting.at += 1
            self._begin()


def _open(stack: Stack, progress: CourseProgress, sitting: Sitting) -> None:
    """The lesson comes first, if it has not been taken."""
    rules = progress.course.rules
    stack.open(PracticeBoard(stack, rules, sitting))
    if not progress.has_had_the_lesson:
        CourseLesson.open_for(stack, rules)
