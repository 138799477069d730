"""Where a line parts into a game and the numbers after it: a score, and a solver's counts."""

import re

SEPARATORS = ";\t, "
QUOTES = "\"'“”‘’`"

_SCORE = re.compile(r"[-+−]?(?:1?[0-9]|2[01])(?:\.0+)?")
_NUMBER = re.compile(r"[-+−]?[0-9]+(?:\.[0-9]+)?")
_ENCLOSED = re.compile(r""""[^"]*"|'[^']*'|[a-zA-Z:]*\[[^]]*\]""")
_LAST_FIELD = re.compile(r"(.*[^\s,;])[\s,;]+([^\s,;]+)")
_LIST_ENDING_IN_0 = re.compile(r"\b[0-9][\s,;]+[0-9][\s,;]+0$")


def cuts_after_first_field(line: str) -> list[tuple[str, list[str]]]:
    """Each way to read the line as a field, a score and more numbers, parted by one separator."""
    enclosed = _ENCLOSED.match(line)
    end = enclosed.end() if enclosed else 0
    cuts = []
    for separator in SEPARATORS:
        first, *others = line[end:].split(separator)
        numbers = [field.strip().strip(QUOTES) for field in others if field.strip()]
        if numbers and _SCORE.fullmatch(numbers[0]) and all(map(_NUMBER.fullmatch, numbers)):
            cuts.append((line[:end] + first, numbers))
    return cuts


def before_last_score(line: str) -> tuple[str, list[str]] | None:
    """The line without the score that ends it, and that score.

    The end of `3 3 4 0` is no score: it is more likely a column counted from 0.
    """
    parts = _LAST_FIELD.fullmatch(line)
    if not parts or _LIST_ENDING_IN_0.search(line):
        return None
    score = parts[2].strip(QUOTES)
    return (parts[1], [score]) if _SCORE.fullmatch(score) else None
