"""A line of a list, as both front ends show it."""

from collections.abc import Sequence
from typing import NamedTuple

from hillfour.core.match import Match
from hillfour.features.offers import Action, Offer


class Row(NamedTuple):
    label: str
    action: Action | None
    """None if it does not apply now. It is dimmed, and keeps its place."""
    detail: str = ""
    done: bool = False
    heading: str = ""
    """Of the group that it belongs to."""
    note: str = ""
    """A sentence under the label."""
    verb: str = "open"
    """What Enter is said to do."""
    offers: Sequence[Offer] = ()
    """The other keys that it takes."""
    short_label: str = ""
    """For a narrow window."""
    game: Match | None = None
    """What there is to copy."""
