"""The palette, in the forms that Textual's own widgets take."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.content import Content
from textual.filter import LineFilter
from textual.theme import Theme

from hillfour.ui.render.canvas import Text
from hillfour.ui.render.palette import ASCII, Palette


class AsciiOnly(LineFilter):
    """Everything on every screen passes through here, Textual's own borders included."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [s if s.text.isascii() else s._replace(text=_ascii(s.text)) for s in segments]


def _ascii(text: str) -> str:
    """Of the same width. Any other block, as in a scroll bar, is drawn solid."""
    return "".join(
        char if char.isascii() else "#" if "▀" <= char <= "▟" else "?" * cell_len(char)
        for char in text.translate(ASCII)
    )


def theme_of(palette: Palette) -> Theme:
    inks = palette.inks
    return Theme(
        name=f"hillfour-{palette.theme}",
        dark=palette.theme == "dark",
        primary=inks["accent"],
        accent=inks["accent"],
        warning=inks["them"],
        foreground=inks["text"],
        background=inks["sky"],
        surface=inks["panel"],
        panel=inks["panel"],
        variables={"soft": inks["soft"], "faint": inks["faint"], "rule": inks["rule"]},
    )


def content(lines: Sequence[Text], palette: Palette) -> Content:
    inks = palette.inks
    return Content("\n").join(
        Content.assemble(*((run.text, inks[run.ink] + " bold" * run.bold) for run in line))
        for line in lines
    )
