"""How a screen asks the app for another."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from textual.message import Message

from hillfour.core.match import Match

if TYPE_CHECKING:
    from hillfour.session.attempt import Attempt


@dataclass
class OpenGame(Message):
    """The game in play."""

    change: Callable[[], object] | None = None
    """Made to the session as the screen takes it up, so that no late reply can come between."""


class OpenMenu(Message):
    pass


class OpenHelp(Message):
    pass


class OpenLesson(Message):
    pass


@dataclass
class OpenPastGames(Message):
    chosen: int


@dataclass
class OpenReview(Message):
    game: Match
    back: Message
    """What leaving it asks for."""


@dataclass
class OpenPuzzle(Message):
    attempt: "Attempt"


class Quit(Message):
    pass
