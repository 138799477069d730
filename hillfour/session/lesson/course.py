"""What a lesson is made of."""

from typing import NamedTuple

from hillfour.core.rules import Rules


class Task(NamedTuple):
    key: str
    """Names its script in `ui/words/lessons`."""
    moves: str
    right: tuple[int, ...] = ()
    """Empty if any legal column will do."""


class Course(NamedTuple):
    rules: Rules
    idea: str | None
    """The value of the `Idea` that it teaches. The first teaches the rules."""
    steps: tuple[Task, ...]
