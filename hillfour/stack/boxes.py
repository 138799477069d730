"""The activities that are shown over a board: a list, a question, and something to read."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hillfour.core.match import Match
from hillfour.core.notation import IllegalMove
from hillfour.core.rules import Rules
from hillfour.page.text import Text, Tone, words
from hillfour.stack.activity import Activity, Stack
from hillfour.stack.offers import Action, Key, Offer, Refused


class Row(NamedTuple):
    label: str
    action: Action
    detail: str = ""
    done: bool = False
    heading: str = ""
    """The name of the group that it belongs to."""
    note: str = ""
    """A sentence under the label."""
    verb: str = "open"
    """What Enter is said to do."""
    offers: Sequence[Offer] = ()
    """The other keys that it takes."""
    short_label: str = ""
    """Its label in a narrow window."""
    in_full: str = ""
    """What is read aloud, where the label and the detail lean on the board beside them."""
    tone: Tone = Tone.QUIET
    """The detail's."""
    dots: Text = ()
    """A small picture after the detail, which `in_full` must put in words."""
    game: Match | None = None
    """Its board is shown beside the list, and its moves can be copied."""
    is_suggested: bool = False
    """It is the next thing to do, so Enter starts it."""


class Shortcut(NamedTuple):
    """Some of the menu's rows, which a typed word lists, and a number after it chooses from."""

    words: str
    """What is typed, with commas between the alternatives."""
    rows: Callable[[], Sequence[Row]]
    noun: str
    """What a row is."""
    how: str
    """What may be typed once they have been listed."""
    if_empty: str = ""
    key: str = ""
    """The key that is pressed on the chosen row, if it is not Enter."""
    takes_text: bool = False
    """That key asks a question, whose answer follows the number."""
    afterwards: str = ""
    """What to say, if the list would merely show it."""


class Box(Activity):
    title: str
    text = ""
    """It stands above the rest."""
    width = 36
    in_colours_of: Rules | None = None
    """A game, if it need not be the one on the board."""

    def introduction(self) -> str:
        """The text, as it now stands."""
        return self.text

    def picture(self, width: int, is_roomy: bool, flat: bool) -> list[Text]:
        """It stands above the text. `flat` means that the terminal has few colours or glyphs."""
        return []

    def offers(self) -> list[Offer]:
        return [Offer(self.stack.leave, Key("escape m", "back"), "leave, cancel")]


class ListBox(Box):
    at = 0
    """The chosen row."""
    suggests = False
    """One of its rows is always the next thing to do."""

    def rows(self) -> list[Row]:
        raise NotImplementedError

    def chosen(self, rows: Sequence[Row]) -> int:
        """Where the choice starts: on the row that is suggested, or else where it was left."""
        for at, row in enumerate(rows):
            if row.is_suggested:
                return at
        return min(self.at, len(rows) - 1)


class Confirm(ListBox):
    """Its first answer, which is the chosen one, is no."""

    width = 44

    def __init__(
        self, stack: Stack, title: str, text: str, no: str, yes: str, then: Action
    ) -> None:
        super().__init__(stack)
        self.title = title
        self.text = text
        self._no = no
        self._yes = yes
        self._then = then

    def rows(self) -> list[Row]:
        return [Row(f"No, {self._no}", self.stack.leave), Row(f"Yes, {self._yes}", self._agree)]

    def offers(self) -> list[Offer]:
        yes = Offer(self._agree, Key("y"), "yes, y")
        no = Offer(self.stack.leave, Key("n"), "no, n")
        return [yes, no, *super().offers()]

    def _agree(self) -> None:
        self.stack.leave()
        self._then()


class Question(Box):
    """Asks for some text. `then` may refuse it, and it is given back to be corrected."""

    width = 50
    takes_pictures = False
    """A picture that is pasted into the empty box is the answer as it stands."""

    def __init__(
        self, stack: Stack, title: str, text: str, then: Callable[[str], object], typed: str = ""
    ) -> None:
        super().__init__(stack)
        self.title = title
        self.text = text
        self.typed = typed
        self.then = then

    def submit(self, typed: str) -> None:
        self.stack.leave()
        try:
            self.then(typed)
        except (IllegalMove, Refused) as refusal:
            self.text = f"{words(str(refusal)).capitalized()}."
            self.typed = typed
            self.stack.open(self)


class Reading(Box):
    def lines(self, room: int, flat: bool) -> list[Text]:
        """Its text and pictures. Any line that is wider than the room is wrapped."""
        raise NotImplementedError

    def paragraphs(self) -> list[str]:
        """Its sentences, with none of its pictures."""
        return []

    def offers(self) -> list[Offer]:
        return [Offer(self.stack.leave, Key("escape m enter space ?", "back"))]
