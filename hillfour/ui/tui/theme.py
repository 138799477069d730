"""The palette, in the forms that Textual's own widgets take."""

from collections.abc import Sequence
from typing import Literal

from rich.console import Console
from rich.segment import Segment
from textual.color import Color
from textual.content import Content
from textual.filter import LineFilter
from textual.theme import Theme

from hillfour.page.text import Run, Text
from hillfour.ui.render.palette import Palette
from hillfour.ui.render.text import in_ascii

_COLOUR_SYSTEMS: dict[int, Literal["standard", "256", "truecolor"]] = {
    0: "standard",
    16: "standard",
    256: "256",
}


class AsciiOnly(LineFilter):
    """Everything on every screen passes through here, Textual's own borders included."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [s if s.text.isascii() else s._replace(text=in_ascii(s.text)) for s in segments]


def console_for(palette: Palette) -> Console:
    """Textual asks its console how to write a colour, and Rich's own guess knows few terminals."""
    return Console(
        color_system=_COLOUR_SYSTEMS.get(palette.colours, "truecolor"),
        quiet=True,
        highlight=False,
        emoji=False,
        legacy_windows=False,
        force_terminal=True,
        safe_box=False,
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
    def styled(run: Run) -> tuple[str, str]:
        ink, paper = palette.legible(run.text, run.ink, run.paper)
        on = f" on {palette.inks[paper]}" if paper else ""
        return run.text, palette.inks[ink] + on + (" bold" if run.bold else "")

    return Content("\n").join(Content.assemble(*map(styled, line)) for line in lines)
