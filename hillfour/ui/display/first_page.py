"""Puts the board on the screen while Textual is still loading."""

from rich.color import ColorSystem

from hillfour.ui.display.tty import Tty
from hillfour.ui.display.view import View
from hillfour.ui.render.text import in_ascii

_SYSTEMS = {0: ColorSystem.STANDARD, 16: ColorSystem.STANDARD, 256: ColorSystem.EIGHT_BIT}


def show_first_page(tty: Tty, view: View) -> None:
    """It goes by the answers that have come so far, and waits for none."""
    for answer in tty.answers():
        view.look.hear(answer)
    view.look.resize(tty.cell())
    frame = view.frame(*tty.size())
    system = _SYSTEMS.get(frame.palette.colours, ColorSystem.TRUECOLOR)
    parts = []
    for y in range(frame.height):
        parts.append(f"\x1b[{y + 1};1H")
        for text, style in frame.styled_row(y):
            shown = in_ascii(text) if frame.palette.ascii else text
            parts.append(style.render(shown, color_system=system))
    tty.write(tty.frame("".join(parts), frame.pictures, frame.origin))
