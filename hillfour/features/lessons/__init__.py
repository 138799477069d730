"""The lessons: small positions, played one after another."""

from hillfour.core.lesson import Lesson
from hillfour.core.rules import Rules
from hillfour.features.lessons import basics, strategy

LESSONS = (*basics.LESSONS, *strategy.LESSONS)
"""Plain mode numbers them in this order, so a new one goes after those already released."""


def lessons_in(rules: Rules) -> list[Lesson]:
    return [lesson for lesson in LESSONS if lesson.rules == rules]
