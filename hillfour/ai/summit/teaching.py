"""What is written by hand of a course. Its cards are found by a search."""

from collections.abc import Callable
from typing import NamedTuple

from hillfour.ai.summit.strategy import HabitRule
from hillfour.core.lesson import Lesson
from hillfour.core.position import Position
from hillfour.core.rules import Cell


class Teaching(NamedTuple):
    habit: HabitRule
    because: Callable[[Position], str]
    """A clause on the habit's column, where one of its own steps has settled it."""
    lesson: Lesson
    advice: list[str]
    """The whole strategy, as the help gives it."""
    in_short: str
    """The habit, as a reminder."""
    is_complete: bool
    """It beats every defence. Otherwise it is sure to beat only the longest ones."""
    light: frozenset[Cell] = frozenset()
