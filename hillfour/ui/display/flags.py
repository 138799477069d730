"""What the command line says about the display. It holds for that run alone."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Flags:
    plain: bool = False
    unicode: bool | None = None
    pixels: bool | None = None
