"""A board as people type it and programs print it: rows of symbols, the top one first."""

import re
from typing import NamedTuple

from hillfour.core.match import THEM, YOU
from hillfour.core.notation import IllegalMove
from hillfour.core.rules import CLASSIC, GAMES, HILL, Cell, Rules
from hillfour.core.words import listed, quoted

MAX_PICTURE = 5000
Discs = dict[Cell, int]
"""The seat of each disc."""

_ALWAYS_HOLES = set(".-_·")
_USUAL_HOLES = set("0⚪⚫⬜⬛")
_SIDES = {
    HILL: (set("x1●b🔵🟦"), set("o2○a🟠🟧🟡")),
    CLASSIC: (set("x1●r🔴🟥"), set("o2○y🟡🟨")),
}
_BLANK = re.compile(r"(?<=[|│┃\[])\s+(?=[|│┃\]])")
_BETWEEN = re.compile(r"array|dtype=[\w.]+|[\s,;:|│┃\[\]()\"'\ufe0f\u20e3\ufeff]")
_NUMBER = re.compile(r"(-1)(?:\.0*)?|-?(\d)\.0*")
_FRAME = re.compile(r"[-=_]*[+=─━┌┐└┘├┤┬┴┼╭╮╰╯][-+=_─━┌┐└┘├┤┬┴┼╭╮╰╯]*|-{10,}|`{3}\w*")


class _Row(NamedTuple):
    line: int
    symbols: list[str]


def read_picture(text: str, rules: Rules | None = None) -> tuple[Rules, Discs]:
    """The game and the discs that a picture shows. Empty rows at its top may be left out.

    If no rules are given, the width of the bottom row says which game it is.
    """
    if len(text) > MAX_PICTURE:
        raise IllegalMove(f"that is not a picture: it is longer than {MAX_PICTURE:,} characters")
    rows = _without_labels(_rows(text))
    width = len(rows[-1].symbols)
    rules = rules or next((r for r in GAMES.values() if len(r.columns) == width), HILL)
    return rules, _discs(_cells(rows, rules), rules)


def _rows(text: str) -> list[_Row]:
    lines = [_Row(number, _symbols(line)) for number, line in enumerate(text.splitlines(), 1)]
    rows = [row for row in lines if row.symbols and not _is_frame("".join(row.symbols))]
    if not rows:
        raise IllegalMove("the picture is empty")
    # Dashes alone are a rule under the floor; and anywhere, if no other row has a dash for a hole.
    drawn = [row for row in rows if set(row.symbols) not in ({"-"}, {"_"})]
    if drawn:
        used = {symbol for row in drawn for symbol in row.symbols}
        rows = [row for row in rows if row.line <= drawn[-1].line and row.symbols[0] in used]
    every = [symbol for row in rows for symbol in row.symbols]
    width = len(CLASSIC.columns)
    if len(every) == len(CLASSIC.cells) and len(rows[0].symbols) > len(HILL.columns) + 2:
        return [_Row(rows[0].line, every[at : at + width]) for at in range(0, len(every), width)]
    return rows


def _symbols(line: str) -> list[str]:
    """Each character is a cell, except in a number that stands alone, such as `-1` or `2.`."""
    symbols: list[str] = []
    for word in _BETWEEN.split(_BLANK.sub(".", line.lower())):
        if number := _NUMBER.fullmatch(word):
            symbols.append(number[1] or number[2])
        else:
            symbols.extend(word)
    return symbols


def _is_frame(row: str) -> bool:
    numbers = len(row) >= 7 and any(
        labels.startswith(row) for labels in ("123456789", "012345678", "abcdefghi")
    )
    return numbers or bool(_FRAME.fullmatch(row))


def _without_labels(rows: list[_Row]) -> list[_Row]:
    """Every row of a board has an odd number of cells, so a label at one end makes it even."""
    before, after = ("".join(row.symbols[end] for row in rows) for end in (0, -1))
    if len(rows[-1].symbols) % 2:
        inside = [_Row(line, symbols[1:-1]) for line, symbols in rows]
        numeric = any(symbol.isdigit() for row in inside for symbol in row.symbols)
        may_be_cells = numeric and set(before) <= set("012")
        return inside if before == after and _are_labels(before) and not may_be_cells else rows
    if _are_labels(before) and _are_labels(after):
        raise IllegalMove(
            "it can be read in two ways: with a label before each row, or with one after it"
        )
    if _are_labels(before):
        return [_Row(line, symbols[1:]) for line, symbols in rows]
    if _are_labels(after):
        return [_Row(line, symbols[:-1]) for line, symbols in rows]
    return rows


def _are_labels(column: str) -> bool:
    """They count down to the floor, or up from the top."""
    if any(run.endswith(column) for run in ("7654321", "6543210")):
        return True
    return len(column) > 1 and any(column in run for run in ("01234567", "abcdefg", "gfedcba"))


def _cells(rows: list[_Row], rules: Rules) -> dict[Cell, str]:
    cells: dict[Cell, str] = {}
    for row, (line, symbols) in enumerate(reversed(rows), 1):
        if strange := [s for s in symbols if s in set("3456789") or not s.isprintable()]:
            raise IllegalMove(f"line {line}: {quoted(strange[0])} is neither a disc nor a hole")
        if row > max(rules.heights):
            raise IllegalMove(f"it has {len(rows)} rows, and {rules.name} has {max(rules.heights)}")
        real = [column for column in rules.columns if (column, row) in rules.cells]
        if len(symbols) not in (len(real), len(rules.columns)):
            raise IllegalMove(
                f"line {line} has {len(symbols)} cells, not {len(real)} as in {rules.name}"
            )
        columns = real if len(symbols) == len(real) else rules.columns
        cells |= {(column, row): symbol for column, symbol in zip(columns, symbols, strict=True)}
    on_the_board = {symbol for cell, symbol in cells.items() if cell in rules.cells}
    padding = (_ALWAYS_HOLES | _USUAL_HOLES) - on_the_board
    return {cell: symbol for cell, symbol in cells.items() if symbol not in padding}


def _discs(cells: dict[Cell, str], rules: Rules) -> Discs:
    """Tries each symbol as the hole. Gravity decides, then custom, then the counts of the discs.

    The hole "" stands for none: the rows are full, or their holes are dots and the like.
    """
    filled = {cell: symbol for cell, symbol in cells.items() if symbol not in _ALWAYS_HOLES}
    symbols = set(filled.values())
    if len(filled) < len(cells):
        holes = usual = ["", *(symbols & {"0"})]
    else:
        holes = ["", *sorted(symbols)]
        usual = sorted(symbols & _USUAL_HOLES)
    readings = {}
    for hole in holes:
        if (seats := _seats(symbols - {hole}, rules)) is not None:
            readings[hole] = {cell: seats[s] for cell, s in filled.items() if s != hole}
    if not readings:
        found = listed([quoted(symbol) for symbol in sorted(set(cells.values()))[:6]], "and")
        raise IllegalMove(f"a picture has one symbol for holes and two for discs, not {found}")
    standing = [hole for hole in readings if _stands(readings[hole], rules)]
    likely = [hole for hole in standing if hole in usual] or standing
    fitting = [hole for hole in likely if _is_balanced(readings[hole])]
    if len(fitting) > 1:
        ways = [f"with {quoted(h)} as the hole" if h else "with all as discs" for h in fitting]
        raise IllegalMove(f"it can be read in more than one way: {listed(ways)}")
    if fitting:
        return readings[fitting[0]]
    # No reading is a position. Of the likeliest, `games_reaching` will say what is wrong.
    return next(readings[hole] for hole in [*usual, *readings] if hole in readings)


def _seats(symbols: set[str], rules: Rules) -> dict[str, int] | None:
    """The seat of each symbol. None if there are too many, unless each of them names its side."""
    firsts, seconds = _SIDES[rules]
    if len(symbols) == 2:
        first, second = sorted(symbols, key=lambda s: (s not in firsts, s in seconds, s != "⚫", s))
        return {first: YOU, second: THEM}
    if len(symbols) > 2 and not symbols <= firsts | seconds:
        return None
    return {symbol: THEM if symbol in seconds else YOU for symbol in symbols}


def _stands(discs: Discs, rules: Rules) -> bool:
    return all((c, r) in rules.cells and (r == 1 or (c, r - 1) in discs) for c, r in discs)


def _is_balanced(discs: Discs) -> bool:
    seats = list(discs.values())
    return abs(seats.count(YOU) - seats.count(THEM)) <= 1
