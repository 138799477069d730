"""What the player has chosen in the menu."""

from dataclasses import dataclass

THEMES = ("dark", "light")


@dataclass(frozen=True)
class Settings:
    theme: str = THEMES[0]
    animation: bool = True
