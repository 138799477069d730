"""Cuts a terminal's bytes into whole pieces, however they were split or delayed on the way."""

import re
from enum import Enum, auto
from typing import NamedTuple

from hillfour.core.notation.chat import LONGEST_MESSAGE

ESCAPE_WAIT = 0.05
"""The silence after ESC that makes it the Escape key."""
PATIENCE = 1.5
"""The silence after which an unfinished sequence is given up. Alt+[ looks like the start of one."""
PASTE_PATIENCE = 5.0
LEAST_PASTED = 256
"""A paste is given up if fewer bytes of text come in that time. A held key sends fewer."""
MOST_PASTED = 4 * (LONGEST_MESSAGE + 1)
"""In bytes. A paste that loses its middle is still too long in any script, and so is refused."""

_ESC, _CTRL_C = b"\x1b", b"\x03"
_REPORTS, _STRINGS = b"[O]P", b"_^X"
"""The bytes that start a sequence after ESC.

After a pause, one of `_STRINGS` is taken for typing, unless it begins an answer about pictures.
"""
_WHOLE = re.compile(
    rb"""\x1b(?: \[M...                               # an old-style mouse report
               | \[\[[A-E]                            # a function key on the Linux console
               | \[[0-9]+\$                           # a shifted key in rxvt
               | \[(?![M[]) [0-?]* [\x20-/]* [@-~]
               | O[0-9;]*[@-~]
               | []P_^X] [^\x00-\x1f]* [\x07\x1b] )""",
    re.DOTALL | re.VERBOSE,
)
_PART = re.compile(
    rb"\x1b(?:\[M.{0,2}|\[\[|\[[0-?]*[ -/]*|O[0-9;]*|[]P_^X][^\x00-\x1f]*)", re.DOTALL
)
_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
_REPORTED_CTRL_C = re.compile(rb"\x1b\[(?:99[0-9:]*|[0-9:]+:99);(?:5|69|133|197)(?::1)?u\Z")


class TokenKind(Enum):
    TEXT = auto()
    SEQUENCE = auto()
    PASTE = auto()
    PASTE_CUT_SHORT = auto()
    ESCAPE = auto()
    NOT_ESCAPE = auto()
    """The last ESCAPE was the start of a sequence after all."""


class Token(NamedTuple):
    kind: TokenKind
    data: bytes = b""


class Tokenizer:
    def __init__(self) -> None:
        self.escape_wait = ESCAPE_WAIT
        self._held = b""
        self._paste: bytearray | None = None
        self._paste_flowed_at = 0.0
        self._pasted_since = 0
        self._taken_for_escape = False
        self._heard_at = 0.0
        self._after_a_string = False
        """A string ends at ESC. A backslash should follow, but urxvt sends none."""

    @property
    def deadline(self) -> float | None:
        """When `feed` must next be called, with no bytes if none have come."""
        if self._paste is not None:
            return self._paste_flowed_at + PASTE_PATIENCE
        if self._held == _ESC and not self._taken_for_escape:
            return self._heard_at + self.escape_wait
        return self._heard_at + PATIENCE if self._held else None

    def feed(self, data: bytes, now: float) -> list[Token]:
        """`data` is what one read returned, or empty if nothing has come since the last call."""
        if not data:
            return self._time_out() if self.deadline is not None and now >= self.deadline else []
        self._heard_at = now
        if self._paste is not None and _ESC not in data:  # with ESC, it may be keys or the mouse
            self._pasted_since += len(data)
        if self._paste is None or self._pasted_since >= LEAST_PASTED:
            self._paste_flowed_at = now
            self._pasted_since = 0
        tokens = []
        late = not data.startswith(b"_G")
        for at in range(len(data)):
            tokens += self._take(data[at : at + 1], late)
            late = False
        return tokens

    def _time_out(self) -> list[Token]:
        if self._held == _ESC and not self._taken_for_escape:
            self._taken_for_escape = True
            return [Token(TokenKind.ESCAPE)]
        lost = [] if self._paste is None else [Token(TokenKind.PASTE_CUT_SHORT)]
        self._held = b""
        self._paste = None
        self._taken_for_escape = False
        return lost

    def _take(self, byte: bytes, late: bool) -> list[Token]:
        after_a_string = self._after_a_string
        self._after_a_string = False
        if after_a_string and byte == b"\\":
            return []
        if after_a_string and byte == b"[":  # the string was cut short by another sequence
            self._held = _ESC
        if byte == _CTRL_C:
            return [Token(TokenKind.TEXT, byte)]
        if self._paste is not None:
            return self._pasted(self._paste, byte)
        if self._held == _ESC:
            return self._after_escape(byte, late)
        if not self._held and byte != _ESC:
            return [Token(TokenKind.TEXT, byte)]
        held = self._held + byte
        self._held = b""
        if held == _PASTE_START:
            self._paste = bytearray()
        elif _WHOLE.fullmatch(held):
            self._after_a_string = byte == _ESC
            return [Token(TokenKind.SEQUENCE, held)]
        elif _PART.fullmatch(held):
            self._held = held if len(held) < 256 else held[:128] + held[-1:]
        elif _ESC in held[-2:]:  # a new sequence breaks in
            self._held = _ESC
            return [] if byte == _ESC else self._after_escape(byte, late)
        return []

    def _after_escape(self, byte: bytes, late: bool) -> list[Token]:
        taken = self._taken_for_escape
        self._taken_for_escape = False
        if byte in _REPORTS or (byte in _STRINGS and not late):
            self._held += byte
            if taken:
                self.escape_wait = PATIENCE  # on a link this slow, Escape has to wait
                return [Token(TokenKind.NOT_ESCAPE)]
            return []
        self._held = b""
        if not late and byte != _ESC:
            return []  # Alt and a key
        if taken:  # the silence after it has already been reported as Escape
            return self._take(byte, late)
        return [Token(TokenKind.ESCAPE), *self._take(byte, late)]

    def _pasted(self, paste: bytearray, byte: bytes) -> list[Token]:
        paste += byte
        del paste[MOST_PASTED:-32]
        if paste.endswith(_PASTE_END):
            self._paste = None
            return [Token(TokenKind.PASTE, bytes(paste[: -len(_PASTE_END)]))]
        if byte == b"u" and _REPORTED_CTRL_C.search(paste[-32:]):
            self._paste = None
            return [Token(TokenKind.TEXT, _CTRL_C)]
        return []
