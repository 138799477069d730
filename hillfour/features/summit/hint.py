"""The hint on the course, for a player who has begun it."""

from typing import NamedTuple

from hillfour.ai.summit.strategy import BY_HABIT, Why
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.verdict import Verdicts
from hillfour.core.words import named_columns
from hillfour.features.summit.progress import CourseProgress
from hillfour.features.summit.remarks import ON_YOUR_OWN
from hillfour.page.coaching import cards
from hillfour.page.page import STAR, Marks
from hillfour.page.text import Words, words
from hillfour.store.profile import Profile


class CourseHint(NamedTuple):
    columns: tuple[int, ...]
    said: Words
    marks: Marks
    """With no cursor."""


def course_hint(profile: Profile, match: Match, verdicts: Verdicts) -> CourseHint | None:
    """None off the course. `verdicts` must cover every legal column."""
    position = match.position
    progress = CourseProgress(profile, position.rules)
    course = progress.course
    if not _is_following(progress, position) or not course.wins_by(verdicts, position):
        return None
    choice = course.choice(position)

    plays = f"The course plays {named_columns(choice.columns)}"
    card = course.card_at(position)
    if card and choice.why is Why.CARD:
        which = "one of your cards" if progress.was_taught(card) else "a card that you have not met"
        card = card.facing(position)
        said = f"{plays}: it is {which}. " + cards.why(card, course, match)
        return CourseHint(
            choice.columns, said, cards.with_its_reason(Marks(), card, course, position)
        )
    marks = Marks(labels=dict.fromkeys(choice.columns, STAR))
    if choice.why in BY_HABIT:
        marks = cards.with_the_signs(marks, course, position)
        marks = cards.with_the_counts(marks, course, position)
    return CourseHint(choice.columns, words(f"{plays}: {cards.because(position, course)}."), marks)


def if_it_has_run_out(profile: Profile, match: Match, verdicts: Verdicts) -> list[Words]:
    """For a player who has kept to the course and is still winning, but not with its column."""
    position = match.position
    progress = CourseProgress(profile, position.rules)
    course = progress.course
    if course.teaching.is_complete or not _is_following(progress, position):
        return []
    is_winning = any(verdict.result > 0 for verdict in verdicts.values())
    return [ON_YOUR_OWN] if is_winning and not course.wins_by(verdicts, position) else []


def _is_following(progress: CourseProgress, position: Position) -> bool:
    return progress.has_begun and progress.course.leads_to(position)
