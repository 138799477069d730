"""Colours and glyphs, chosen to suit the terminal. Everything else draws in named inks."""

from dataclasses import dataclass, replace
from functools import cache, cached_property

from hillfour.core.rules import Rules

# ink: (dark theme, light theme)
_FULL = {
    "sky": ("#0e1621", "#eef4f8"),
    "panel": ("#1a2634", "#ffffff"),
    "text": ("#e6ebf0", "#1c2630"),
    "soft": ("#93a1b0", "#52606d"),
    "faint": ("#5d6c7b", "#8896a3"),
    "accent": ("#5fb0ff", "#1457c8"),
    "rule": ("#2a3746", "#c5d0d9"),
    "good": ("#8be0a4", "#14703a"),
    "bad": ("#ff9a8d", "#b3261e"),
    "bright": ("#ffffff", "#10161c"),
    "ground": ("#17202b", "#dbe3e8"),
    "hill": ("#1f4031", "#a3c49c"),
    "hill lit": ("#2f6b47", "#5fa463"),
    "hill hole": ("#162b24", "#d2e3cc"),
    "hill lit hole": ("#10201c", "#f1f7ee"),
    "classic": ("#22334f", "#9db1d6"),
    "classic lit": ("#2a4679", "#4f78c4"),
    "classic hole": ("#152033", "#d6dfee"),
    "classic lit hole": ("#0e1621", "#f2f6fb"),
    "hill you": ("#5fb0ff", "#1457c8"),
    "hill them": ("#ffb62e", "#b35400"),
    "classic you": ("#ff6b61", "#c21f1f"),
    "classic them": ("#ffe14d", "#7d5f00"),
    # Text on a light sky must be darker than a disc needs to be.
    "hill them disc": ("#ffb62e", "#ffa70f"),
    "classic them disc": ("#ffe14d", "#ffd60a"),
}
# The 256-colour cube has no dark tints, and would run these together.
_CUBE = {
    "sky": ("#121212", "#eeeeee"),
    "text": ("#eeeeee", "#1c1c1c"),
    "soft": ("#a8a8a8", "#585858"),
    "faint": ("#6c6c6c", "#8a8a8a"),
    "hill you disc": ("#00afff", "#005fd7"),
    "panel": ("#262626", "#ffffff"),
    "ground": ("#1c1c1c", "#dadada"),
    "hill": ("#303030", "#afd7af"),
    "hill lit": ("#005f00", "#5faf5f"),
    "hill hole": ("#1c1c1c", "#e4e4e4"),
    "hill lit hole": ("#121212", "#eeeeee"),
    "classic": ("#303030", "#afafd7"),
    "classic lit": ("#005f87", "#5f87d7"),
    "classic hole": ("#1c1c1c", "#e4e4e4"),
    "classic lit hole": ("#121212", "#eeeeee"),
}
_SIXTEEN = {
    **dict.fromkeys(("sky", "panel", "ground"), ("#000000", "#ffffff")),
    **dict.fromkeys(("text", "bright"), ("#ffffff", "#000000")),
    "soft": ("#aaaaaa", "#555555"),
    "faint": ("#555555", "#555555"),
    "good": ("#55ff55", "#00aa00"),
    "bad": ("#ff5555", "#aa0000"),
    "hill lit": ("#00aa00", "#00aa00"),
    "classic lit": ("#5555ff", "#0000aa"),
    "hill you": ("#55ffff", "#0000aa"),
    "hill them": ("#ffff55", "#aa5500"),
    "classic you": ("#ff5555", "#aa0000"),
    "classic them": ("#ffff55", "#aa5500"),
}

SIDE_INKS = ("you", "them")
"""By seat."""
DISCS = ("●", "○")
"""By seat. One is solid and one a ring, at every size."""

ASCII = str.maketrans(
    {
        **dict.fromkeys("─━–—▁▔", "-"),
        **dict.fromkeys("│┃▏▕▎▊▌▐", "|"),
        **dict.fromkeys("╭╮╰╯┌┐└┘├┤", "+"),
        **dict(zip("●○·•★▲▸◂←→↑↓█▀▄░…✓", "XO.**^><<>^v#^_:.+", strict=True)),
    }
)


@dataclass(frozen=True)
class Palette:
    theme: str = "dark"
    colours: int = 1 << 24
    """How many the terminal has; 0 under NO_COLOR."""
    ascii: bool = False
    game: str = "hill"

    @property
    def flat(self) -> bool:
        """Drawn in outline, with nothing told by the background colour."""
        return self.ascii or self.colours <= 16

    @cache  # noqa: B019 (there are only a few palettes)
    def for_game(self, rules: Rules) -> "Palette":
        return replace(self, game=rules.name)

    @cached_property
    def inks(self) -> dict[str, str]:
        table = _FULL | (_CUBE if self.colours == 256 else _SIXTEEN if self.colours <= 16 else {})
        inks = {name: pair[self.theme == "light"] for name, pair in table.items()}
        for colour in SIDE_INKS:
            inks[colour] = inks[f"{self.game} {colour}"]
            shades = {"disc": 1.0, "faded": 0.55, "ghost": 0.42}
            disc = (
                inks[colour] if self.flat else inks.get(f"{self.game} {colour} disc", inks[colour])
            )
            for shade, share in shades.items():
                inks[f"{colour} {shade}"] = _mix(
                    disc, inks["sky"], share if self.colours > 16 else 1
                )
        return inks


def body_ink(rules: Rules, lit: bool) -> str:
    return f"{rules.name} lit" if lit else rules.name


def _mix(colour: str, base: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(base[1:]), strict=True)
    return "#" + bytes(round(a * share + b * (1 - share)) for a, b in pairs).hex()
