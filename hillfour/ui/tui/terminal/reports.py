"""What a terminal tells that Textual has no event for."""

from dataclasses import dataclass

from textual import events


@dataclass
class KeyRepeated(events.Event):
    key: events.Key


@dataclass
class KeyLetGo(events.Event):
    key: events.Key


class NotEscape(events.Event):
    """The last Escape was the start of a sequence, whose rest was slow to come."""


class PasteCutShort(events.Event):
    """The end of a paste never came, so none of it is used."""


class KeyHeld(events.Event):
    """Presses were dropped, because they were those of a key held down."""


class AzertyKeyboard(events.Event):
    """The terminal told where the next key lies, and that is where AZERTY has it."""


@dataclass
class Answer(events.Event):
    """An escape sequence that is no key and no click, and so may answer a question."""

    sequence: str
