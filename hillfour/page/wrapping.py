"""Measures text in a terminal's cells, and fits it to a width."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest

from rich.cells import cell_len, chop_cells, split_graphemes

from hillfour.page.text import Run, Text


@lru_cache(maxsize=1024)
def in_cells(text: str) -> Sequence[str]:
    """What each cell holds: a character with its marks, or after a wide one, nothing."""

    cells: list[str] = []
    for start, end, width in split_graphemes(text)[0]:
        if width:
            cells += [text[start:end], *[""] * (width - 1)]
    return cells


def width_of(text: Text) -> int:
    return sum(len(in_cells(run.text)) for run in text)


def wrapped(text: Text, width: int) -> list[Text]:
    whole = "".join(run.text for run in text)
    lines = []
    at = 0
    for line in _lines(whole, width):
        at = whole.index(line, at)
        lines.append(_part(text, at, at + len(line)))
        at += len(line)
    return lines


def _lines(text: str, width: int) -> list[str]:
    """`textwrap` counts characters and not cells, and Rich breaks at a no-break space."""
    lines = []
    line = ""
    for spaces, word in re.findall("( *)([^ ]+)", text):
        if cell_len(line + spaces + word) <= width:
            line += spaces + word
        elif line and cell_len(word) <= width:
            lines.append(line)
            line = word
        else:
            *full, line = chop_cells(line + spaces + word, width)
            lines += full
    return [*lines, line] if line else lines


def _part(text: Text, start: int, end: int) -> Text:
    part = []
    at = 0
    for run in text:
        part.append(run._replace(text=run.text[max(start - at, 0) : max(end - at, 0)]))
        at += len(run.text)
    return part


def heading(title: str, right: Text, width: int) -> Text:
    """A rule runs from the title to what stands on the right."""
    if width_of(right):
        right = [Run(" "), *right]
    rule = "─" * (width - len(title) - 1 - width_of(right))
    return [Run(f"{title} ", "accent", True), Run(rule, "rule"), *right]


def side_by_side(left: Sequence[Text], right: Sequence[Text], at: int) -> list[Text]:
    """The right-hand lines start `at` this column."""
    return [
        [*one, Run(" " * (at - width_of(one))), *other]
        for one, other in zip_longest(left, right, fillvalue=())
    ]
