"""AZERTY's digits need Shift, so on that keyboard the top row plays columns without it."""

import re
from collections.abc import Mapping

_FRENCH_ROW = "&é\"'(-è_ç"
_BELGIAN_ROW = "&é\"'(§è!ç"  # a French Mac has this one too
AZERTY_DIGITS = {
    character: str(digit)
    for row in (_FRENCH_ROW, _BELGIAN_ROW)
    for digit, character in enumerate(row, 1)
}
"""Each character of the top row, and the digit that shares its key."""
_TELLTALES = ("é", "è", "ç")
"""A slip of the finger on QWERTY cannot type these, as it can `-` or `'`."""
_AZERTY_LOCALE = re.compile(r"(fr|[a-z]+_FR|[a-z]+_BE)([.@].*)?")
"""The country decides: French speakers in Canada and Switzerland have other keyboards."""


class Keyboard:
    """The player's keyboard, which is taken for QWERTY until something shows that it is AZERTY."""

    def __init__(self, environ: Mapping[str, str]) -> None:
        # Not LC_CTYPE: Python overwrites it when the locale that was asked for is not installed.
        locale = environ.get("LC_ALL") or environ.get("LC_MESSAGES") or environ.get("LANG", "")
        self.azerty = bool(_AZERTY_LOCALE.fullmatch(locale))

    def digit(self, typed: str) -> str:
        """The digit that this character stands for, or else the text unchanged.

        Typing é, è or ç shows that the keyboard is AZERTY, from that character on.
        """
        if typed in _TELLTALES:
            self.azerty = True
        if self.azerty:
            return AZERTY_DIGITS.get(typed, typed)
        return typed
