"""What a terminal can do, from the environment, terminfo and its own answers."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from hillfour.ui.display.surroundings import Surroundings

TRUE_COLOUR = 1 << 24
_NAMED_COLOURS = {"standard": 16, "256": 256, "truecolor": TRUE_COLOUR}
_LIGHT_BACKGROUNDS = ("7", "9", "10", "11", "12", "13", "14", "15")

ASK_BACKGROUND = "\x1b]11;?\x07"
ASK_GLYPH_WIDTH = "●\x1b[6n"
ASK_KEYBOARD = "\x1b[?u"
ASK_NAME = "\x1b[>q"
"""Over ssh nothing else tells tmux, WezTerm or Zellij."""
ASK_PICTURES = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\"
_TAKES_PICTURES = "\x1b_Gi=31;OK"
_IS_WEZTERM, _IS_ZELLIJ = "\x1bP>|WezTerm", "\x1bP>|Zellij"
_IS_TMUX = "\x1bP>|tmux"
_BACKGROUND = re.compile(r"\x1b]11;rgba?:([0-9a-f]+)/([0-9a-f]+)/([0-9a-f]+)", re.IGNORECASE)
_CURSOR = re.compile(r"\x1b\[\d+;(\d+)R")
_IDENTITY = re.compile(r"\x1b\[\?([0-9;]*)c")
_KEYBOARD = re.compile(r"\x1b\[\?\d+u")


class Abilities(NamedTuple):
    term: str = ""
    colours: int = TRUE_COLOUR
    """0, 16, 256 or TRUE_COLOUR."""
    unicode: bool = True
    light: bool = False
    """Whether its own background is."""
    keyboard_protocol: bool | None = None
    """Kitty's. None until the terminal says that it has it; False if it is not to be asked."""
    pictures: bool | None = None
    """The same for kitty's graphics protocol."""
    pictures_tried: bool = False
    """The board has been seen to be right in this terminal's pictures."""
    wezterm: bool = False
    """It copies a cell's pictures whenever another overlaps them, until it crashes."""
    cell: tuple[int, int] | None = None
    """The width and height of a character in pixels."""
    has_answered: bool = False
    """It has dealt with the first questions, so it has given its name if it is going to."""
    copies: bool = False
    """It says that it obeys OSC 52. Some that do never say so."""
    glyphs_measured: bool = False
    """After that, what looks like the cursor's position is F3 with Shift or Alt."""

    def told(self, answer: str) -> "Abilities":
        """With what an escape sequence from the terminal has to say, if anything."""
        if colour := _BACKGROUND.match(answer):
            red, green, blue = (int((digits * 2)[:2], 16) for digits in colour.groups())
            return self._replace(light=0.3 * red + 0.59 * green + 0.11 * blue > 140)
        if (cursor := _CURSOR.fullmatch(answer)) and not self.glyphs_measured:
            double_wide = cursor[1] == "3"
            return self._replace(unicode=self.unicode and not double_wide, glyphs_measured=True)
        if _KEYBOARD.fullmatch(answer) and self.keyboard_protocol is None:
            return self._replace(keyboard_protocol=True)
        if identity := _IDENTITY.fullmatch(answer):
            return self._replace(has_answered=True, copies="52" in identity[1].split(";"))
        if answer.startswith(_IS_TMUX):
            return self._replace(pictures=False)
        if answer.startswith(_IS_WEZTERM):
            return self._replace(pictures=False, wezterm=True)
        if answer.startswith(_IS_ZELLIJ):
            return self._replace(pictures_tried=False)
        if answer.startswith(_TAKES_PICTURES) and self.pictures is None:
            return self._replace(pictures=True)
        return self


def detect(around: Surroundings) -> Abilities:
    """The first guess, before the terminal has answered anything."""
    environ = around.environ
    colours = _colours(around)
    term = environ.get("TERM", "")
    # A terminal that was started from Konsole inherits its variable, but mostly names itself.
    konsole = "KONSOLE_VERSION" in environ and "TERM_PROGRAM" not in environ
    wezterm = environ.get("TERM_PROGRAM") == "WezTerm" or term.startswith("wezterm")
    return Abilities(
        term=term,
        colours=colours,
        unicode=_has_unicode(around),
        light=environ.get("COLORFGBG", "").rpartition(";")[2] in _LIGHT_BACKGROUNDS,
        keyboard_protocol=False if environ.get("TEXTUAL_DISABLE_KITTY_KEY") == "1" else None,
        pictures=False if _is_multiplexed(environ) or wezterm or colours < 256 else None,
        pictures_tried=(term == "xterm-kitty" or konsole) and "ZELLIJ" not in environ,
        wezterm=wezterm,
    )


def _is_multiplexed(environ: Mapping[str, str]) -> bool:
    """In tmux or GNU screen."""
    names_one = environ.get("TERM", "").startswith(("screen", "tmux"))
    return names_one or "TMUX" in environ or "STY" in environ


def _colours(around: Surroundings) -> int:
    environ = around.environ
    if environ.get("NO_COLOR"):
        return 0
    if named := _NAMED_COLOURS.get(environ.get("TEXTUAL_COLOR_SYSTEM", "")):
        return named
    # These pass on the COLORTERM of the terminal that they are in, and then round the colours.
    rounds = _is_multiplexed(environ) and not around.tmux_has_rgb
    if environ.get("COLORTERM", "").lower() in ("truecolor", "24bit"):
        return 256 if rounds else TRUE_COLOUR
    listed = around.terminfo_colours
    if listed is None:  # a terminal that is newer than this machine's terminfo, or Windows's own
        return TRUE_COLOUR if around.windows and "TERM" not in environ else 256
    if listed >= TRUE_COLOUR and not rounds:
        return TRUE_COLOUR
    if listed >= 256:
        return 256
    return 16 if listed >= 8 else 0


def _has_unicode(around: Surroundings) -> bool:
    # The fonts of these consoles lack the blocks, which terminfo has no way to say.
    if re.match("linux|vt[0-9]", around.environ.get("TERM", "")) or around.old_windows_console:
        return False
    if not around.output_encoding.startswith("utf"):
        return False
    if around.windows:
        return True
    # Python may write UTF-8 whatever the locale. One that is not installed is ASCII, like C.
    if around.locale_encoding == "ascii":
        return around.environ.get("LC_ALL") not in ("C", "POSIX")
    return around.locale_encoding.startswith("utf")
