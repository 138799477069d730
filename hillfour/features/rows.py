"""A line of a list, as both front ends show it."""

from collections.abc import Callable
from typing import NamedTuple


class Row(NamedTuple):
    label: str
    action: Callable[[], object] | None
    """None if it does not apply now. It is dimmed, and keeps its place."""
    detail: str = ""
    done: bool = False
    heading: str = ""
    """Of the group that it belongs to."""
    note: str = ""
    """A sentence under the label."""
