"""The hint on the course, for a player who has begun it."""

from typing import NamedTuple

from hillfour.ai.summit.course import TAUGHT
from hillfour.ai.summit.strategy import BY_HABIT, Why
from hillfour.core.match import Match
from hillfour.core.verdict import Verdicts
from hillfour.core.words import named_columns
from hillfour.features.summit.progress import CourseProgress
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
    if position.rules not in TAUGHT:
        return None
    progress = CourseProgress(profile, position.rules)
    course = progress.course
    if not progress.has_begun or not course.leads_to(position):
        return None
    choice = course.choice(position)
    if any(verdicts[column].result <= 0 for column in choice.columns):
        return None  # the habit looks at the last disc, which another order of moves may change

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
