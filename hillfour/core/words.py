"""Small pieces of English, and the one place that makes outside text safe to show."""

import re
from collections.abc import Iterable

UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
"""What a terminal would obey, or could not be sent: controls, changes of direction, surrogates."""


_SPELLED = [
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen"),
]
"""No cell lies on more lines than this."""


def listed(items: Iterable[object], joiner: str = "or") -> str:
    """`5, 6 or 7`."""
    *most, last = map(str, items)
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 move`, `3 moves`."""
    if number == 1:
        return f"1 {noun}"
    return f"{number:,} {plural or noun + 's'}"


def spelled(number: int) -> str:
    """For a count in a sentence about columns, where a digit would be taken for one of them."""
    return _SPELLED[number] if number < len(_SPELLED) else str(number)


def named_columns(numbers: Iterable[object], joiner: str = "or") -> str:
    """`column 5`, `column 5 or 6`, or with "and", `columns 5 and 6`."""
    every = list(numbers)
    noun = "columns" if len(every) > 1 and joiner == "and" else "column"
    return f"{noun} {listed(every, joiner)}"


def printable(text: str) -> str:
    """For a message. Whatever cannot be seen is spelled out, since it may be the cause."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def as_shown(text: str) -> str:
    """The player's own words on one line, with only what is unsafe spelled out."""
    one_line = " ".join(text.splitlines()).replace("\t", " ")
    return UNSAFE.sub(lambda unsafe: printable(unsafe[0]), one_line)


def quoted(text: str, most: int = 24) -> str:
    """The start of some outside text, fit to go in a message."""
    return f"'{printable(text[:most])}{'...' if len(text) > most else ''}'"
