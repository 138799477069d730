"""What the command line says about the display. It holds for that run alone."""

from typing import NamedTuple


class Flags(NamedTuple):
    plain: bool = False
    unicode: bool | None = None
    pixels: bool | None = None
