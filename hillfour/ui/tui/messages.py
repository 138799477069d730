"""How a screen asks the app for another."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from textual.message import Message

from hillfour.core.match import Match
from hillfour.ui.words.text import Words

if TYPE_CHECKING:
    from hillfour.session.attempt import Attempt
    from hillfour.session.lesson import Course
    from hillfour.session.setup.board import Setup


@dataclass
class OpenGame(Message):
    """The game in play."""

    change: Callable[[], object] | None = None
    """Made to the session as the screen takes it up, so that no late reply can come between."""


class OpenMenu(Message):
    pass


class OpenHelp(Message):
    pass


class AnalyseBoard(Message):
    """The board that is showing."""


@dataclass
class OpenLesson(Message):
    course: "Course | None" = None
    """None is the first."""


@dataclass
class OpenPastGames(Message):
    chosen: int


@dataclass
class OpenAnalysis(Message):
    game: Match
    back: Message
    """What leaving it asks for."""
    review: bool = False
    """Whether to open on the turning point."""


@dataclass
class OpenSetup(Message):
    setup: "Setup"
    back: OpenAnalysis
    find: bool = False
    """Whether to look for an order of moves at once."""


@dataclass
class OpenWords(Message):
    said: Sequence[Words]


@dataclass
class OpenPuzzle(Message):
    attempt: "Attempt"


class Quit(Message):
    pass
