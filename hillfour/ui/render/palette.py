"""Colours and glyphs, chosen to suit the terminal. Everything else draws in named inks."""

from dataclasses import dataclass, replace
from functools import cache, cached_property

from hillfour.core.rules import Rules

SIDE_INKS = ("you", "them")
"""By seat, for text. Each has its shades for the board: `you disc`, `you faded`."""
DISCS, THREATS = ("●", "○"), ("◆", "◇")
"""By seat. One is solid and one hollow."""

# ink: in true colour (dark, light), in 256 colours (dark, light), in 16 (dark, light)
_PAGE = {
    "sky": "0e1621 eef4f8  121212 ffffff  000000 ffffff",
    "panel": "16212e ffffff  262626 f5f5f5  000000 ffffff",
    "ground": "17202b dde5ea  1c1c1c f5f5f5  000000 ffffff",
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
# The board is the same by day and by night, so that its discs can be bright in both.
# The sides differ in lightness as well as hue. Their bright shades are for writing in holes.
# ink: in true colour, in 256 colours
_BOARDS = {
    "hill": {
        "body": "1b4634 005f5f",
        "lit body": "28694b 00875f",
        "pale": "74b894 87d7af",
        "hole": "112a20 1c1c1c",
        "lit hole": "0b1914 121212",
        "light hole": "6d7a74 767676",
        "you disc": "3c8cff 5f87ff",
        "you bright": "8fbfff 87d7ff",
        "you faded": "28548f 005faf",
        "them disc": "ffcd46 ffd75f",
        "them bright": "ffe596 ffffaf",
        "them faded": "9c8a48 afaf5f",
    },
    "classic": {
        "body": "274274 005f87",
        "lit body": "274274 005f87",
        "pale": "7f9fdc 87afd7",
        "hole": "0e1621 121212",
        "lit hole": "0e1621 121212",
        "you disc": "f5483f ff5f5f",
        "you bright": "ff968c ffafaf",
        "you faded": "843e4e 875f5f",
        "them disc": "ffe14d ffd75f",
        "them bright": "fff3ac ffffaf",
        "them faded": "99935f afaf5f",
    },
}
_OUTLINES = {"hill": "00aa00", "classic": "5555ff"}

ASCII = str.maketrans(
    {
        **dict.fromkeys("─━╌–—▁▔", "-"),
        "\xa0": " ",
        **dict.fromkeys("│┃▏▕▎▊▌▐", "|"),
        **dict.fromkeys("╭╮╰╯┌┐└┘├┤", "+"),
        **dict(zip("●○◆◇·•★▲▼▸◂←→↑↓█▀▄░…✓×╱╲", "XOxo.**^v><<>^v#^_:.+x/\\", strict=True)),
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
            inks |= {"outline": _OUTLINES[self.game], "bright": inks["text"]}
        else:
            inks |= {ink: row.split()[depth] for ink, row in _BOARDS[self.game].items()}
            inks["bright"] = "ffffff"
        return {ink: f"#{colour}" for ink, colour in inks.items()}
