"""The activities that are shown over a board: a list, a question, and something to read."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from hillfour.core.match import Match
from hillfour.core.notation import IllegalMove
from hillfour.core.rules import Rules
from hillfour.core.words import quoted
from hillfour.page.text import Text, words
from hillfour.stack.activity import Activity, Stack
from hillfour.stack.offers import Action, Key, Offer
from hillfour.ui.render.palette import Palette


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


class Box(Activity):
    title: str
    text = ""
    """It stands above the rest."""
    width = 36
    in_colours_of: Rules | None = None
    """A game, if it need not be the one on the board."""

    def picture(self, width: int, is_roomy: bool, palette: Palette) -> list[Text]:
        """It stands above the text."""
        return []

    def offers(self) -> list[Offer]:
        return [Offer(self.stack.leave, Key("escape m", "back"), "leave, cancel")]


class ListBox(Box):
    at = 0
    """The chosen row."""

    def rows(self) -> list[Row]:
        raise NotImplementedError

    def greet(self, usage: str) -> None:
        rows = self.rows()
        self.stack.say(f"{self.title}.", *read_out(rows))

    def prompt(self) -> None:
        self.stack.say("Type a row's number, or leave.")

    def hear(self, line: str) -> bool:
        if not line.isdecimal():
            return False
        row = {str(number): row for number, row in enumerate(self.rows(), 1)}.get(line)
        if row and row.action:
            self.stack.do(row.action)
        else:
            self.stack.say(f"Not now: {row.detail}." if row else f"There is no row {quoted(line)}.")
        return True


class Confirm(ListBox):
    """Its first answer, which is the chosen one, is no."""

    width = 44

    def __init__(
        self, stack: Stack, title: str, text: str, no: str, yes: str, then: Action
    ) -> None:
        super().__init__(stack)
        self.title, self.text, self._no, self._yes, self._then = title, text, no, yes, then

    def rows(self) -> list[Row]:
        return [Row(f"No, {self._no}", self.stack.leave), Row(f"Yes, {self._yes}", self._agree)]

    def offers(self) -> list[Offer]:
        return [Offer(self._agree, Key("y")), Offer(self.stack.leave, Key("n")), *super().offers()]

    def _agree(self) -> None:
        self.stack.leave()
        self._then()


class Question(Box):
    """For some text. `then` may refuse it, and it is given back to be corrected."""

    width = 50
    takes_pictures = False
    """A picture that is pasted into the empty box is the answer as it stands."""

    def __init__(
        self, stack: Stack, title: str, text: str, then: Callable[[str], object], typed: str = ""
    ) -> None:
        super().__init__(stack)
        self.title, self.text, self._then, self.typed = title, text, then, typed

    def submit(self, typed: str) -> None:
        self.stack.leave()
        try:
            self._then(typed)
        except IllegalMove as refusal:
            self.text, self.typed = f"{words(str(refusal)).capitalized()}.", typed
            self.stack.open(self)


class Reading(Box):
    def lines(self, room: int, palette: Palette) -> list[Text]:
        """They are wrapped to the room, unless they have been already."""
        raise NotImplementedError

    def offers(self) -> list[Offer]:
        return [Offer(self.stack.leave, Key("escape m enter space ?", "back"))]
