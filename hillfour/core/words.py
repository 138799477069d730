"""Small pieces of English, and the one place that makes outside text safe to show."""

from collections.abc import Iterable


def listed(items: Iterable[object], joiner: str = "or") -> str:
    """`5, 6 or 7`."""
    *most, last = map(str, items)
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 move`, `3 moves`."""
    if number == 1:
        return f"1 {noun}"
    return f"{number:,} {plural or noun + 's'}"


def printable(text: str) -> str:
    """The text with its control characters spelled out, so that no terminal obeys them."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str, most: int = 24) -> str:
    """The start of some outside text, fit to go in a message."""
    return f"'{printable(text[:most])}{'...' if len(text) > most else ''}'"
