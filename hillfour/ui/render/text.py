"""Words in, inked and wrapped runs out."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from rich.cells import cell_len, chop_cells

from hillfour.ui.render.canvas import Run, Text, in_cells, width_of
from hillfour.ui.render.palette import ASCII, SIDE_INKS
from hillfour.ui.words.game import MORE
from hillfour.ui.words.text import Tone, Words

_INKS = {Tone.PLAIN: "text", Tone.QUIET: "soft", Tone.GOOD: "good", Tone.BAD: "bad"}


def runs(said: Words, bold: bool = False) -> Text:
    """The sides' names are in their own colours."""
    ink = _INKS[said.tone]
    return [Run(text, ink if seat is None else SIDE_INKS[seat], bold) for text, seat in said.spans]


def in_ascii(text: str) -> str:
    """At the same width."""
    return "".join(map(_stand_in, in_cells(text.translate(ASCII))))


def _stand_in(cell: str) -> str:
    if cell and cell[0].isascii():
        return cell[0]
    return "#" if "▀" <= cell <= "▟" else "?"  # a block, as in a scroll bar


def wrapped(text: Text, width: int) -> list[Text]:
    whole, lines, at = "".join(run.text for run in text), [], 0
    for line in _lines(whole, width):
        at = whole.index(line, at)
        lines.append(_part(text, at, at + len(line)))
        at += len(line)
    return lines


def _lines(text: str, width: int) -> list[str]:
    """`textwrap` counts characters and not cells, and Rich breaks at a no-break space."""
    lines, line = [], ""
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


def even_width(said: Words, width: int) -> int:
    """A width that needs no more lines than this one, and leaves no word alone on the last."""
    text = runs(said)
    lines = len(wrapped(text, width))
    narrower = min(cell_len(str(said)) // max(lines, 1) + 8, width)
    return narrower if len(wrapped(text, narrower)) == lines else width


def paragraphs(
    said: Sequence[Words], width: int, rows: int, spaced: bool = True
) -> tuple[list[Text], bool]:
    """The wrapped lines, and whether they were cut short. If so, the last says how to read on."""
    for gap in [1, 0] if spaced else [0]:
        blank: list[Text] = [[]] * gap
        lines = [line for one in said for line in blank + wrapped(runs(one), width)][gap:]
        if len(lines) <= rows:
            return lines, False
    if rows <= 0:
        return [], True
    last = wrapped(lines[rows - 1], width - len(MORE) - 1)[0]
    return [*lines[: rows - 1], [*last, Run(f" {MORE}", "soft")]], True


def _part(text: Text, start: int, end: int) -> Text:
    part, at = [], 0
    for run in text:
        part.append(run._replace(text=run.text[max(start - at, 0) : max(end - at, 0)]))
        at += len(run.text)
    return part
