"""What the player has chosen in the menu."""

from dataclasses import dataclass

THEMES = ("dark", "light")


@dataclass(frozen=True)
class Settings:
    theme: str | None = None
    """Until the player picks one, the game follows the terminal."""
    animation: bool = True
    unicode: bool | None = None
    """None leaves it to what the terminal seems able to show."""
    pixels: bool | None = None
    """None has them in the terminals where they are known to be right."""
