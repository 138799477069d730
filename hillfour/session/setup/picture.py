"""A board as people type it: rows of symbols, the top one first."""

import re

from hillfour.core.match import THEM, YOU
from hillfour.core.notation import IllegalMove
from hillfour.core.rules import CLASSIC, GAMES, HILL, Cell, Rules
from hillfour.core.words import quoted

MAX_PICTURE = 5000
Discs = dict[Cell, int]
"""The seat of each disc."""

_EMPTY = ".-_0⚪⚫⬜⬛·"
_SIDES = {
    HILL: ("x1●b🔵🟦", "o2○a🟠🟧🟡"),
    CLASSIC: ("x1●r🔴🟥", "o2○y🟡🟨"),
}
_IGNORED = re.compile(r"[\s,;|│┃\[\]\"'\ufe0f\u20e3\ufeff]")
_FRAME = re.compile(r"[-=_]*[+=─━┌┐└┘├┤┬┴┼╭╮╰╯][-+=_─━┌┐└┘├┤┬┴┼╭╮╰╯]*|-{10,}|`{3}\w*")


def read_picture(text: str, rules: Rules | None = None) -> tuple[Rules, Discs]:
    """The game and the discs that a picture shows. Empty rows at its top may be left out.

    If no rules are given, the width of the bottom row says which game it is.
    """
    if len(text) > MAX_PICTURE:
        raise IllegalMove(f"that is not a picture: it is longer than {MAX_PICTURE:,} characters")
    lines = enumerate((_IGNORED.sub("", line).lower() for line in text.splitlines()), 1)
    rows = [(n, row) for n, row in lines if row and not _is_frame(row)]
    if not rows:
        raise IllegalMove("the picture is empty")
    width = len(rows[-1][1])
    rules = rules or next((r for r in GAMES.values() if len(r.columns) == width), HILL)
    discs: Discs = {}
    for row, (number, symbols) in enumerate(reversed(rows), 1):
        if strange := [s for s in symbols if s not in _EMPTY + "".join(_SIDES[rules])]:
            raise IllegalMove(f"line {number}: {quoted(strange[0])} is neither a disc nor a hole")
        if row > max(rules.heights):
            raise IllegalMove(f"it has {len(rows)} rows, and {rules.name} has {max(rules.heights)}")
        real = [column for column in rules.columns if (column, row) in rules.cells]
        if len(symbols) not in (len(real), len(rules.columns)):
            raise IllegalMove(
                f"line {number} has {len(symbols)} cells, not {len(real)} as in {rules.name}"
            )
        columns = real if len(symbols) == len(real) else rules.columns
        for column, symbol in zip(columns, symbols, strict=True):
            if symbol not in _EMPTY:
                discs[column, row] = THEM if symbol in _SIDES[rules][THEM] else YOU
    return rules, discs


def _is_frame(row: str) -> bool:
    numbers = len(row) >= 7 and any(
        labels.startswith(row) for labels in ("123456789", "012345678", "abcdefghi")
    )
    return numbers or bool(_FRAME.fullmatch(row))
