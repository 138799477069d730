"""Turns a terminal's bytes into Textual's messages. What is not understood does nothing."""

import codecs
import re

from textual import events
from textual.message import Message

from hillfour.core.notation.chat import names_a_game
from hillfour.ui.display.tokens import PATIENCE, Token, Tokenizer, TokenKind
from hillfour.ui.keyboard import AZERTY_DIGITS
from hillfour.ui.tui.terminal import internals
from hillfour.ui.tui.terminal.reports import (
    Answer,
    AzertyKeyboard,
    KeyLetGo,
    KeyRepeated,
    NotEscape,
    PasteCutShort,
)

# The kitty keyboard protocol, which also covers xterm's arrows with modifiers.
_KEY = re.compile(
    r"\x1b\[(?P<code>\d{0,7})(?::(?P<shifted>\d{0,7})(?::(?P<base>\d{1,7}))?)?"
    r"(?:;(?P<modifiers>\d{0,3})(?::(?P<event>[123]))?(?:;(?P<text>\d{1,7}(?::\d{1,7})*))?)?"
    r"(?P<end>[u~ABCDFH])"
)
_SHIFT, _CTRL, _LOCKS = 1, 4, 64 | 128
_REPEAT, _RELEASE = "2", "3"
_REPORTS = {_REPEAT: KeyRepeated, _RELEASE: KeyLetGo}
_NOT_CHARACTERS = range(57344, 63744)
_KEYPAD = range(57399, 57427)
_AZERTY_KEYS = {(ord(character), ord(digit)) for character, digit in AZERTY_DIGITS.items()}
_CURSOR = re.compile(r"\x1b\[\d+;\d+R")
_MOUSE = re.compile(r"\x1b\[<(\d{1,3});")
_SIDE_BUTTONS = 128
_RELEASED = 3
"""The button of an old-style mouse report that lets go of whichever was down."""


class Reader:
    def __init__(self, encoding: str = "utf-8") -> None:
        self.tokenizer = Tokenizer()
        self._encoding = encoding
        self._decode = codecs.getincrementaldecoder(encoding)("ignore").decode
        self._button = 0

    def feed(self, data: bytes, now: float) -> list[Message]:
        """The messages in one read, all stamped with its time.

        On a busy machine parsing is slow, and would make keys that came together seem far apart.
        """
        tokens = self.tokenizer.feed(data, now)
        if _is_an_unbracketed_message(tokens):
            tokens = [Token(TokenKind.PASTE, data)]
        messages = [message for token in tokens for message in self._messages(token)]
        for message in messages:
            message.time = now
        return messages

    def _messages(self, token: Token) -> list[Message]:
        match token.kind:
            case TokenKind.TEXT:
                return internals.parse(self._decode(token.data))
            case TokenKind.ESCAPE:
                return [events.Key("escape", None)]
            case TokenKind.NOT_ESCAPE:
                return [NotEscape()]
            case TokenKind.PASTE:
                return [events.Paste(token.data.decode(self._encoding, "replace"))]
            case TokenKind.PASTE_CUT_SHORT:
                return [PasteCutShort()]
            case TokenKind.SEQUENCE:
                return self._sequence(token.data.decode("latin-1"))

    def _sequence(self, sequence: str) -> list[Message]:
        if key := _KEY.fullmatch(sequence):
            return self._key(key)
        if sequence.startswith("\x1b[M"):
            sequence = self._modern_mouse(*(ord(c) - 32 for c in sequence[3:]))
        if (mouse := _MOUSE.match(sequence)) and int(mouse[1]) & _SIDE_BUTTONS:
            return []  # Textual would take Back for the left button
        if _CURSOR.fullmatch(sequence):  # Textual would take it for F3
            return [Answer(sequence)]
        return internals.parse(sequence) or [Answer(sequence)]

    def _modern_mouse(self, button: int, x: int, y: int) -> str:
        if button & 0b11100011 == _RELEASED:
            return f"\x1b[<{self._button};{x};{y}m"
        if not button & 0b1100000:
            self._button = button
        return f"\x1b[<{button};{x};{y}M"

    def _key(self, key: re.Match[str]) -> list[Message]:
        if key["event"]:
            self.tokenizer.escape_wait = PATIENCE  # Escape has a sequence of its own there
        modifiers = max(int(key["modifiers"] or 1) - 1, 0) & ~_LOCKS
        if modifiers & ~(_SHIFT | _CTRL) or _is_iterms_caps_lock(key, modifiers):
            return []
        if key["code"] == "0" and key["text"]:  # no key: it is what an input method has composed
            if key["event"] == _RELEASE:
                return []
            composed = (_character(int(code)) for code in key["text"].split(":"))
            return [message for char in composed for message in internals.parse(char)]
        found = internals.parse(_as_older_terminals_send(key, modifiers))
        if key["event"] in _REPORTS:
            found = [_REPORTS[key["event"]](one) for one in found if isinstance(one, events.Key)]
        if _is_on_azertys_top_row(key):
            return [AzertyKeyboard(), *found]
        return found


def _is_an_unbracketed_message(tokens: list[Token]) -> bool:
    """As keys, the line breaks and the numbers of a friend's picture would drop discs."""
    if any(token.kind is not TokenKind.TEXT for token in tokens):
        return False
    text = b"".join(token.data for token in tokens).decode("latin-1")
    return len(re.findall("[\r\n]", text)) > 1 and names_a_game(text)


def _is_iterms_caps_lock(key: re.Match[str], modifiers: int) -> bool:
    """It sends the code of `A`. The protocol's codes for letters are in lower case."""
    return key["end"] == "u" and key["code"] == "65" and not key["text"] and not modifiers


def _is_on_azertys_top_row(key: re.Match[str]) -> bool:
    """`code` is what the key types without Shift, and `base` what a US keyboard has there."""
    if key["end"] != "u" or not key["code"] or not key["base"]:
        return False
    return (int(key["code"]), int(key["base"])) in _AZERTY_KEYS


def _as_older_terminals_send(key: re.Match[str], modifiers: int) -> str:
    code = int(key["code"] or 1)
    text = (key["text"] or "").partition(":")[0]
    if key["end"] not in "u~" and not modifiers:
        return f"\x1b[{key['end']}"
    if key["end"] != "u" or code < 32 or code == 127 or (code in _KEYPAD and not text):
        return f"\x1b[{code}{f';{modifiers + 1}' if modifiers else ''}{key['end']}"
    if modifiers & _CTRL:
        letter = int(key["base"] or code) if code > 127 else code  # as on a US keyboard
        return chr(letter & 31) if ord("a") <= letter <= ord("z") else ""
    return _character(int(text or (modifiers and key["shifted"]) or code))


def _character(code: int) -> str:
    return chr(code) if 32 <= code <= 0x10FFFF and code not in _NOT_CHARACTERS else ""
