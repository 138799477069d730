"""A sentence that knows which of its words are the sides' names, and in what tone it is said."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from string import Formatter
from typing import NamedTuple

from hillfour.core.match import Match
from hillfour.core.rules import Rules, Side


class Tone(Enum):
    PLAIN = auto()
    QUIET = auto()
    GOOD = auto()
    BAD = auto()


@dataclass(frozen=True)
class Words:
    """Joins with strings and other Words by `+`. `str()` gives the bare text."""

    spans: tuple[tuple[str, int | None], ...] = ()
    """Each piece of text, with the seat that it names, if any."""
    tone: Tone = Tone.PLAIN

    def __str__(self) -> str:
        return "".join(text for text, _ in self.spans)

    def __bool__(self) -> bool:
        return any(text for text, _ in self.spans)

    def capitalized(self) -> "Words":
        (text, seat), *rest = [span for span in self.spans if span[0]]
        return Words(((text[0].upper() + text[1:], seat), *rest), self.tone)

    def __add__(self, other: "Words | str") -> "Words":
        return Words(self.spans + words(other).spans, self.tone)

    def __radd__(self, other: str) -> "Words":
        return Words(words(other).spans + self.spans, self.tone)


def words(text: Words | str, tone: Tone = Tone.PLAIN) -> Words:
    return Words(text.spans if isinstance(text, Words) else ((text, None),), tone)


def name(match: Match, side: Side) -> Words:
    return seat_name(match.rules, match.seat(side))


def seat_name(rules: Rules, seat: int) -> Words:
    return Words(((rules.colours[seat], seat),))


def fill(template: str, **values: object) -> Words:
    """Like `str.format`, but Words among the values stay what they are."""
    filled = Words()
    for literal, field, _, _ in Formatter().parse(template):
        value = values[field] if field else ""
        filled = filled + literal + (value if isinstance(value, Words) else str(value))
    return filled


class Run(NamedTuple):
    text: str
    ink: str = "text"
    bold: bool = False
    paper: str = ""
    """Left empty, the text is written on whatever is there."""


Text = Sequence[Run]
EIGHTHS = " ▁▂▃▄▅▆▇█"
