"""Text as an activity gives it: sentences that know their tone and names, and inked runs."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from string import Formatter
from typing import NamedTuple

from hillfour.core.match import Match
from hillfour.core.rules import Rules, Side

_YOU = "you"
_AFTER_YOU = {"is": "are", "was": "were", "has": "have", "does": "do", "goes": "go"}
"""Any other verb loses its s."""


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

    @property
    def written(self) -> list[Span]:
        """The spans, with a capital for `you` or `your` where it begins a sentence."""
        written = []
        so_far = ""
        for span in self.spans:
            begins_a_sentence = not so_far or so_far.endswith((". ", "! ", "? ", "★ "))
            if span.seat is not None and begins_a_sentence:
                written.append(_with_a_capital(span))
            else:
                written.append(span)
            so_far += span.text
        return written

    def __str__(self) -> str:
        return "".join(span.text for span in self.written)

    def __bool__(self) -> bool:
        return any(span.text for span in self.spans)

    @property
    def aloud(self) -> str:
        return "".join(span.text if span.typed is None else span.typed for span in self.written)

    def capitalized(self) -> "Words":
        first, *rest = [span for span in self.spans if span.text]
        return Words((_with_a_capital(first), *rest), self.tone)

    def __add__(self, other: "Words | str") -> "Words":
        return Words(self.spans + words(other).spans, self.tone)

    def __radd__(self, other: str) -> "Words":
        return Words(words(other).spans + self.spans, self.tone)


def _with_a_capital(span: Span) -> Span:
    return span._replace(text=span.text[0].upper() + span.text[1:])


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
    """`you`, `Easy` or `your friend`; and a colour where a side has no other name."""
    seat = match.seat(side)
    if side is match.player:
        return Words((Span(_YOU, seat),))
    if match.hotseat or match.is_an_exercise:
        return seat_name(match.rules, seat)
    if match.by_message:
        return Words((Span("your friend", seat),))
    return Words((Span(match.opponent.capitalize(), seat),))


def seat_name(rules: Rules, seat: int) -> Words:
    return Words((Span(rules.colours[seat], seat),))


def fill(template: str, **values: object) -> Words:
    """Like `str.format`, but Words among the values stay what they are.

    After a name, a colon gives what must agree with it. So `{who:wins}` is `Easy wins` or
    `you win`, and `{who:'s}` is `Easy's` or `your`.
    """
    filled = Words()
    for literal, field, agreeing, _ in Formatter().parse(template):
        value = values[field] if field else ""
        if not isinstance(value, Words):
            value = words(str(value))
        if agreeing:
            value = _agree(value, agreeing)
        filled = filled + literal + value
    return filled


def _agree(who: Words, word: str) -> Words:
    [span] = who.spans
    if word == "'s" and span.text == _YOU:
        return Words((span._replace(text="your"),))
    if word == "'s":
        return who + word
    if span.text == _YOU:
        word = _AFTER_YOU.get(word, word.removesuffix("s"))
    return who + f" {word}"


def about(match: Match, side: Side, template: str, **values: object) -> Words:
    """Fills a template in which `{who}` is this side, and `{other}` is its opponent."""
    return fill(template, who=name(match, side), other=name(match, side.other), **values)


class Run(NamedTuple):
    text: str
    ink: str = "text"
    bold: bool = False
    paper: str = ""
    """Left empty, the text is written on whatever is there."""


Text = Sequence[Run]
EIGHTHS = " ▁▂▃▄▅▆▇█"
