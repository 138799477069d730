"""What a player can ask for. The keys, the footer, the help and plain mode are made from these."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

Action = Callable[[], object]
COLUMNS = "1-9"
_SHOWN = {"escape": "Esc", "right": "→", "down": "↓"}


class Refused(Exception):
    """A command cannot be carried out, for a reason that is not the rules'. The text says why."""


def do_nothing() -> None:
    pass


class Key(NamedTuple):
    names: str = ""
    """As Textual names keys, with spaces between. A click in the footer presses the first."""
    label: str = ""
    """Its word in the footer. With none, the key is not shown there."""
    help: str = ""
    leave_out_order: int = 0
    """When the footer is short of room, the highest are left out first; 0 always stays."""
    shown_as: str = ""
    """How it is written, if it stands for several keys, as `←→` does."""

    @property
    def first(self) -> str:
        return self.names.partition(" ")[0]

    @property
    def shown(self) -> str:
        name = self.first if len(self.first) == 1 else self.first.capitalize()
        return self.shown_as or _SHOWN.get(self.first, name)


class Offer(NamedTuple):
    action: Action
    key: Key = Key()
    words: str = ""
    """What may be typed for it, with commas between. The help gives the first, and any letter."""
    now: bool = True
    """Whether it is taken at this moment."""
    why_not: str = ""
    drops_a_disc: bool = False
    leaves_a_card: bool = False
    """Its key also drops discs, so it is not taken just after that key was pressed for one."""
    leads_on: bool = False
    """There is nothing else to do, so the full screen waits only to let the player read."""


class Phrase(NamedTuple):
    """A word of plain mode's that is followed by text, which the full screen would ask for."""

    word: str
    takes: str
    """As the help names it, such as `NUMBER`."""
    action: Callable[[str], object]


def offer_for_key(offers: Iterable[Offer], name: str) -> Offer | None:
    return _first([offer for offer in offers if name in offer.key.names.split()])


def offer_for_word(offers: Iterable[Offer], word: str) -> Offer | None:
    return _first([offer for offer in offers if word and word in offer.words.split(", ")])


def _first(sharing: list[Offer]) -> Offer | None:
    """The first that is taken now; or else the first, which may say why not."""
    taken_now = [offer for offer in sharing if offer.now]
    return next(iter(taken_now or sharing), None)


def within_limit(noun: str, text: str, longest: int) -> str:
    """The player's text, without its outer spaces. Raises Refused if it is too long."""
    text = text.strip(" \n")
    if len(text) > longest:
        raise Refused(f"a {noun} may have {longest} characters, and that has {len(text)}")
    return text
