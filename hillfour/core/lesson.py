"""What a lesson is made of."""

from typing import NamedTuple

from hillfour.core.rules import Rules


class Task(NamedTuple):
    """In its sentences, `{they}` is the other side, and `{colour}` is the player's."""

    title: str
    moves: str
    ask: str
    done: str
    wrong: str = ""
    right: tuple[int, ...] = ()
    """Empty if any legal column will do."""
    unaided: bool = False
    """Neither its words nor its marks give a hint until it is solved or missed."""
    counts: bool = False
    """Whether each legal cell shows the number of its open lines."""
    odd_rows: bool = False
    """Whether the empty cells of the odd rows show their row's number."""


class Lesson(NamedTuple):
    key: str
    """Names it in the store, so it never changes. No two lessons share one."""
    name: str
    rules: Rules
    teaches: tuple[str, ...]
    """The values of the coach's topics that it practises, if any."""
    tasks: tuple[Task, ...]
