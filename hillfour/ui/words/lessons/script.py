"""What is said in one task of a lesson."""

from typing import NamedTuple


class Script(NamedTuple):
    """`{you}` and `{they}` stand for the sides' names."""

    title: str
    task: str
    done: str
    wrong: str = ""
