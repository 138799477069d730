"""The palette, in the forms that Textual's own widgets take."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.content import Content
from textual.filter import LineFilter
from textual.theme import Theme

from hillfour.ui.render.canvas import Run, Text
from hillfour.ui.render.palette import ASCII, Palette


class AsciiOnly(LineFilter):
    """Everything on every screen passes through here, Textual's own borders included."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [s if s.text.isascii() else s._replace(text=_ascii(s.text)) for s in segments]


def _ascii(text: str) -> str:
    """The text in ASCII, at the same width."""
    return "".join(_stand_in(char) for char in text.translate(ASCII))


def _stand_in(char: str) -> str:
    if char.isascii():
        return char
    if "▀" <= char <= "▟":  # a block, as in a scroll bar
        return "#"
    return "?" * cell_len(char)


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
    def styled(run: Run) -> tuple[str, str]:
        colour = palette.inks[run.ink]
        return run.text, f"{colour} bold" if run.bold else colour

    return Content("\n").join(Content.assemble(*map(styled, line)) for line in lines)
