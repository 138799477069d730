"""What a lesson is made of."""

from typing import NamedTuple

from hillfour.core.rules import Rules


class Task(NamedTuple):
    key: str
    """Names its script in `ui/words/lessons`."""
    moves: str
    right: tuple[int, ...] = ()
    """Empty if any legal column will do."""
    unaided: bool = False
    """Neither its words nor its marks give a hint until it is solved or missed."""
    rule: str | None = None
    """The value of the rule of thumb whose numbers the board shows."""
    odd_rows: bool = False
    """Whether the empty cells of the odd rows show their row's number."""


class Course(NamedTuple):
    key: str
    """Names it in the store, so it never changes. No two lessons share one."""
    rules: Rules
    teaches: tuple[str, ...]
    """The values of the coach's topics that it practises, if any."""
    steps: tuple[Task, ...]
