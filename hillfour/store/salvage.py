"""Parses JSON that a person may have edited, and saves what it can of JSON that is broken."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

MAX_DEPTH = 20
MOST_COMMAS = 20
"""That will be put back."""

_STRING = r'"(?:[^"\\]|\\.)*+"?'
_TOKEN = re.compile(_STRING + r"|[][{}]", re.DOTALL)
_COMMENT = re.compile(_STRING + r"|(?://|#)[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_STRAY_COMMA = re.compile(_STRING + r"|,(?=\s*+[]},])", re.DOTALL)
_VERSION = re.compile(r'"version"\s*:\s*([0-9]{1,9})')


class Reading(NamedTuple):
    data: dict[str, Any]
    cause: str = ""
    """What is wrong with the file, if anything."""
    whole: bool = True
    """False if some of it could not be read."""


def parse(text: str) -> Reading:
    if any(len(closers) > MAX_DEPTH for _, closers in _brackets(text)):
        return unreadable(f"it is nested more than {MAX_DEPTH} deep", text)
    try:
        data = _loads(text)
    except json.JSONDecodeError as error:
        _, unclosed = max(_brackets(text), default=(0, ""))
        place = f"line {error.lineno}, column {error.colno}"
        cause = f"it is cut short at {place}" if unclosed else f"it is not JSON at {place}"
        data, whole = _salvage(text)
        return (
            Reading(data, cause, whole)
            if data and isinstance(data, dict)
            else unreadable(cause, text)
        )
    return Reading(data) if isinstance(data, dict) else unreadable("it does not hold a JSON object")


def unreadable(cause: str, text: str = "") -> Reading:
    """A newer release may have other limits, so even an unreadable file is asked its version."""
    found = _VERSION.search(text)
    return Reading({"version": int(found[1])} if found else {}, cause, whole=False)


def _brackets(text: str) -> Iterator[tuple[int, str]]:
    """Where each bracket ends, and what it would take to close the text there."""
    closers = ""
    for token in _TOKEN.finditer(text):
        if token[0] in ("{", "[", "}", "]"):
            closers = {"{": "}" + closers, "[": "]" + closers}.get(token[0], closers[1:])
            yield token.end(), closers


def _salvage(text: str) -> tuple[object, bool]:
    """With comments and commas put right: all of it, or what was complete before the next fault."""
    for slip in _COMMENT, _STRAY_COMMA:
        text = slip.sub(lambda found: found[0] if found[0].startswith('"') else "", text)
    for _ in range(MOST_COMMAS):
        try:
            return _loads(text), True
        except json.JSONDecodeError as error:
            fault = error.pos
            if "','" not in error.msg or not text.startswith(('"', "{"), fault):
                break
            text = f"{text[:fault]},{text[fault:]}"
        except RecursionError:  # a comment's stray quote hid the depth
            return None, False
    complete = (at for at in _brackets(text[:fault]) if text[at[0] - 1] in "]}")
    end, closers = max(complete, default=(0, "{}"))
    with suppress(json.JSONDecodeError):
        return _loads(text[:end] + closers), False
    return None, False


def _loads(text: str) -> Any:
    def number(digits: str) -> int | float:
        """`3.0` is 3. One too long for Python to convert must spoil only itself."""
        if digits.lstrip("-").isdigit() and len(digits) < 1000:
            return int(digits)
        value = float(digits)
        return int(value) if value.is_integer() and abs(value) < 2**53 else value

    return json.loads(text, parse_int=number, parse_float=number)
