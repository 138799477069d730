"""All that a board screen has to say, before it is laid out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from hillfour.core.match import Match
from hillfour.ui.render.board import Marks
from hillfour.ui.render.canvas import Text
from hillfour.ui.words.text import Words


class Button(NamedTuple):
    """An entry in the footer. Clicking it presses `key`."""

    shown: str
    label: str
    key: str
    leave_out_order: int = 0
    """When the footer is short of room, the highest are left out first; 0 always stays."""


class ListedDisc(NamedTuple):
    """A disc in the list of moves, and in the graph."""

    column: int
    seat: int
    proved: bool = False
    leader: int | None = None
    """The seat that stands to win after it."""
    distance: int = 0
    """How many moves away that win is."""
    mistake: bool = False
    blunder: bool = False
    variation: bool = False
    forks: bool = False
    """Another line has a different disc here."""


@dataclass(frozen=True)
class Page:
    title: str
    banner: Text
    match: Match
    marks: Marks
    status: Words
    note: Words = field(default_factory=Words)
    """A brief message under the status."""
    advice: Sequence[str] = ()
    """Follows the status, as far as there is room."""
    coach: Sequence[Words] = ()
    """Paragraphs: in the panel where there is one, and else in the note's place."""
    legends: Sequence[Words] = ()
    """Two forms of a legend that replaces `coach`: one for short labels, and one for long."""
    steps: Sequence[ListedDisc] | None = None
    """The line that is being studied. A page that has one gets a graph, and a panel sooner."""
    present: int = 0
    """The number of the disc in `steps` that is being looked at."""
