"""A line of a list, as both front ends show it."""

import re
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


def read_out(rows: Sequence[Row]) -> list[str]:
    """Numbered, for plain mode."""
    lines, heading = [], ""
    for number, row in enumerate(rows, 1):
        if row.heading and row.heading != heading:
            heading = row.heading
            lines.append(f"{heading}:")
        label = re.sub(" +", " ", row.label).lstrip()  # without what keeps its columns in line
        detail = row.game.position.moves or "-" if row.game else row.detail
        tick = " (done)" if row.done else ""
        lines.append(f"{number}. {label}{': ' if detail else ''}{detail}{tick}")
    return lines
