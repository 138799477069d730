"""Text as an activity gives it: sentences that know their tone and names, and inked runs."""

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


class Span(NamedTuple):
    text: str
    seat: int | None = None
    """The side that it names, if it is a name."""
    typed: str | None = None
    """Stands for the text where words are typed and no key is pressed. See `by_key`."""


@dataclass(frozen=True)
class Words:
    """Joins with strings and other Words by `+`. `str()` gives the bare text."""

    spans: tuple[Span, ...] = ()
    tone: Tone = Tone.PLAIN

    def __str__(self) -> str:
        return "".join(span.text for span in self.spans)

    def __bool__(self) -> bool:
        return any(span.text for span in self.spans)

    @property
    def aloud(self) -> str:
        return "".join(span.text if span.typed is None else span.typed for span in self.spans)

    def capitalized(self) -> "Words":
        first, *rest = [span for span in self.spans if span.text]
        first = first._replace(text=first.text[0].upper() + first.text[1:])
        return Words((first, *rest), self.tone)

    def __add__(self, other: "Words | str") -> "Words":
        return Words(self.spans + words(other).spans, self.tone)

    def __radd__(self, other: str) -> "Words":
        return Words(words(other).spans + self.spans, self.tone)


def words(text: Words | str, tone: Tone = Tone.PLAIN) -> Words:
    if isinstance(text, Words):
        return Words(text.spans, tone)
    return Words((Span(text),), tone)


def by_key(shown: Words | str, typed: str = "", tone: Tone = Tone.PLAIN) -> Words:
    """Words about keys or the mouse, with what they are to a player who types each command."""
    silent = [span._replace(typed="") for span in words(shown).spans]
    return Words((*silent, Span("", typed=typed)), tone)


def press(key: str, word: str) -> Words:
    """`Press t`, or `Type practise`."""
    return by_key(f"Press\xa0{key}", f"Type {word}")


def name(match: Match, side: Side) -> Words:
    return seat_name(match.rules, match.seat(side))


def seat_name(rules: Rules, seat: int) -> Words:
    return Words((Span(rules.colours[seat], seat),))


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
