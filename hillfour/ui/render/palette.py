"""Colours and glyphs, chosen to suit the terminal. Everything else draws in named inks."""

from dataclasses import dataclass, replace
from functools import cache, cached_property

from hillfour.core.rules import Rules

SIDE_INKS = ("you", "them")
"""By seat, for text. Each has its shades for the board: `you disc`, `you faded`."""
DISCS, THREATS = ("●", "○"), ("◆", "◇")
"""By seat. One is solid and one hollow."""

SPOT = "×"

# ink: in true colour (dark, light), in 256 colours (dark, light), in 16 (dark, light)
_PAGE = {
    "sky": "0e1621 eef4f8  121212 ffffff  000000 ffffff",
    "panel": "16212e ffffff  262626 f5f5f5  000000 ffffff",
    "ground": "17202b dde5ea  1c1c1c f5f5f5  000000 ffffff",
    "dim": "16222c d9e4e6  1c1c1c e4e4e4  000000 ffffff",
    "dim disc": "24344a b4c2cc  3a3a3a b2b2b2  000000 ffffff",
    "text": "e6ebf0 1c2630  eeeeee 1c1c1c  ffffff 000000",
    "soft": "a3b0be 46535f  b2b2b2 444444  aaaaaa 555555",
    "faint": "8493a2 586573  949494 585858  aaaaaa 555555",
    "rule": "33445a c0ccd6  4e4e4e bcbcbc  555555 aaaaaa",
    "accent": "7fdcb0 0b6b45  87d7af 005f5f  55ff55 000000",
    "good": "7fdcb0 0b6b45  87d7af 005f00  55ff55 000000",
    "bad": "ff9a8d b3261e  ff8787 af0000  ff5555 aa0000",
}
_SIDES = {
    "hill": {
        "you": "5fb0ff 1457c8  5fafff 005faf  55ffff 0000aa",
        "them": "ffb62e 964700  ffaf00 875f00  ffff55 aa5500",
    },
    "classic": {
        "you": "ff7b72 b81d1d  ff8787 af0000  ff5555 aa0000",
        "them": "ffe14d 6f5500  ffd75f 5f5f00  ffff55 aa5500",
    },
}
# The sides differ in lightness as well as hue. Their bright shades are for writing in holes.
# ink: in true colour (dark, light), in 256 colours (dark, light)
_BOARDS = {
    "hill": {
        "body": "1b4634 b4dabf  005f5f afd7af",
        "lit body": "28694b 5cab80  00875f 5faf87",
        "pale": "74b894 12402b  87d7af 005f00",
        "hole": "112a20 f1f8f4  1c1c1c ffffff",
        "lit hole": "0b1914 fafdfb  121212 ffffff",
        "light": "a9c9a0 dcd66e  afd7af d7d75f",
        "you disc": "3c8cff 1f66e0  5f87ff 005fd7",
        "you bright": "8fbfff 1248b0  87d7ff 005faf",
        "you faded": "28548f 93b4ea  005faf 87afff",
        "them disc": "ffcd46 ffbb2e  ffd75f ffaf00",
        "them bright": "ffe596 ad5700  ffffaf af5f00",
        "them faded": "9c8a48 ecd59c  afaf5f ffd787",
    },
    "classic": {
        "body": "274274 3f6fc4  005f87 5f87d7",
        "lit body": "274274 3f6fc4  005f87 5f87d7",
        "pale": "7f9fdc 172c57  87afd7 00005f",
        "hole": "0e1621 f6f9fc  121212 ffffff",
        "lit hole": "0e1621 f6f9fc  121212 ffffff",
        "you disc": "f5483f e0302a  ff5f5f d70000",
        "you bright": "ff968c b81d1d  ffafaf af0000",
        "you faded": "843e4e eba5a5  875f5f ffafaf",
        "them disc": "ffe14d ffd21f  ffd75f ffd700",
        "them bright": "fff3ac 806300  ffffaf 875f00",
        "them faded": "99935f e6dca0  afaf5f d7d787",
    },
}
_OUTLINES = {"hill": "00aa00", "classic": "5555ff"}

ASCII = str.maketrans(
    {
        **dict.fromkeys("─━╌–—▁▔", "-"),
        "\xa0": " ",
        **dict.fromkeys("│┃▏▕▎▊▌▐", "|"),
        **dict.fromkeys("╭╮╰╯┌┐└┘├┤", "+"),
        **dict(zip("●○◆◇·•★▲▼▸◂←→↑↓█■▀▄░…✓×≡╱╲", "XOxo.**^v><<>^v##^_:.+x=/\\", strict=True)),
    }
)


@dataclass(frozen=True)
class Palette:
    theme: str = "dark"
    colours: int = 1 << 24
    """How many the terminal has; 0 under NO_COLOR."""
    ascii: bool = False
    game: str = "hill"
    aspect: float = 2.1
    """How many times taller than wide the terminal's characters are."""
    pixels: tuple[int, int] | None = None
    """A character's width and height, where the board is drawn in real pixels."""

    @property
    def flat(self) -> bool:
        """The board is drawn in outline, on the terminal's plain background."""
        return self.ascii or self.colours <= 16

    @property
    def discs(self) -> tuple[str, str]:
        """By seat. In outline, colour cannot be relied on to tell them apart."""
        return DISCS if self.flat else (DISCS[0], DISCS[0])

    @cache  # noqa: B019 (there are only a few palettes)
    def for_game(self, rules: Rules) -> "Palette":
        return replace(self, game=rules.name)

    def legible(self, text: str, ink: str, paper: str) -> tuple[str, str]:
        """The ink and paper to use.

        On a white page, yellow is too pale to read and anything darker is brown. So wherever the
        discs are yellow, that side's name is black on their colour.
        """
        if self.theme == "dark" or self.flat or "them" not in (ink, paper):
            return ink, paper
        if text.isdigit():
            return "text", paper
        if any(map(str.isalnum, text)):
            return "text", "them disc"
        return ("them disc", paper) if ink == "them" else (ink, "them disc")

    @cached_property
    def inks(self) -> dict[str, str]:
        if self.colours <= 16:
            depth = 2
        elif self.colours == 256:
            depth = 1
        else:
            depth = 0
        which = 2 * depth + 1 if self.theme == "light" else 2 * depth
        inks = {ink: row.split()[which] for ink, row in (_PAGE | _SIDES[self.game]).items()}
        if self.flat:  # a shade is its side's one colour, and the board is the page
            inks |= {ink: inks.get(ink.split()[0], inks["sky"]) for ink in _BOARDS[self.game]}
            inks["outline"] = _OUTLINES[self.game]
        else:
            inks |= {ink: row.split()[which] for ink, row in _BOARDS[self.game].items()}
            inks["dark"] = "000000"
        inks["writing"] = inks["text"] if self.flat or self.theme == "light" else "ffffff"
        return {ink: f"#{colour}" for ink, colour in inks.items()}
