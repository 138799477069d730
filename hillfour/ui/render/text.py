"""Words in, inked and wrapped runs out."""

from collections.abc import Sequence

from rich.cells import cell_len

from hillfour.page.sentences import MORE
from hillfour.page.text import Run, Text, Tone, Words
from hillfour.page.wrapping import in_cells, wrapped
from hillfour.ui.render.palette import ASCII, SIDE_INKS

TONE_INKS = {Tone.PLAIN: "text", Tone.QUIET: "soft", Tone.GOOD: "good", Tone.BAD: "bad"}


def runs(said: Words, bold: bool = False) -> Text:
    """The sides' names are in their own colours."""
    inked = []
    for span in said.written:
        ink = TONE_INKS[said.tone] if span.seat is None else SIDE_INKS[span.seat]
        inked.append(Run(span.text, ink, bold))
    return inked


def in_ascii(text: str) -> str:
    """At the same width."""
    return "".join(map(_stand_in, in_cells(text.translate(ASCII))))


def _stand_in(cell: str) -> str:
    if cell and cell[0].isascii():
        return cell[0]
    return "#" if "▀" <= cell <= "▟" else "?"  # a block, as in a scroll bar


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
