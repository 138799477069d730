"""The lines of a file for `solve`: a position each, or the rows of a table that has one each."""

import csv
import re
from contextlib import suppress
from typing import NamedTuple

from hillfour.core.notation import EMPTY_BOARD, IllegalMove, read, split_line, without_result
from hillfour.core.position import Position
from hillfour.core.rules import GAMES
from hillfour.core.words import counted

_TWO_COLUMNS = re.compile(r"""([a-z:]+:\s+)?["']?([1-9])["']?[\s,;]+["']?([1-9])["']?""")
# Nothing, or only dashes: the rule under a header, or a row of empty cells.
_BLANK = re.compile(r"""["'`,;\s]*|[|:,;\s]*-[|:,;\s]*-[-|:,;\s]*""")
_WORDS = re.compile(r"[^\W\d_]{3}|^\D*$")
# A named game, an address, discs at the start of the line, or a move string anywhere in it.
_MOVES = re.compile(
    r"[a-z]:[0-9]|^\W*(?:hill|classic)\s*:\W*[0-9]|pos=|^\W*(?:[1-9]\W*[1-9]|[a-i][1-9]\b)"
    r"|^1[.)]\s*[a-i][1-9]|(?<![^\s,;])[1-9]{3,}(?![^\s,;])",
    re.IGNORECASE,
)
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|NAME\?|(?:REF|VALUE|NUM|NULL|DIV/0)!)")
"""It would pass for a comment."""
_FIRST_FIELD = re.compile(r"\S+?(?=:?[\s,;|])")
_PROSE = re.compile(r" +[^\W\d_]+ +[^\W\d_]")
"""Two words, as follow the number in `4 in a row`."""
_FIRST_HEADINGS = {"moves", "id", "index", "n", "no", "score"}
"""Words with spaces between them are a header only if one of these leads: not `Opening moves`."""


class Header(NamedTuple):
    separator: str
    headings: list[str]

    @classmethod
    def headed_by(cls, line: str) -> "Header | None":
        """None unless the line is a header with a `moves` column among others."""
        if "moves" not in line.lower():  # every line of the input comes here
            return None
        for separator in "\t;,| ":
            headings = _cells(line.lower(), separator)
            is_title = separator == " " and not _FIRST_HEADINGS.intersection(headings[:1])
            if len(headings) > 1 and "moves" in headings and not is_title:
                return cls(separator, headings)
        return None

    def moves_in(self, line: str) -> str | None:
        """The row's cell. None for a row of another width, if the moves come first."""
        cells = _cells(line, self.separator)
        width = len(self.headings)
        column = self.headings.index("moves")
        if len(cells) < width or any(cells[width:]):
            if column == 0:
                return None
            raise IllegalMove(f"it has {counted(len(cells), 'field')}, and the header has {width}")
        if not cells[column]:
            raise IllegalMove(f"its moves are missing: the empty board is {EMPTY_BOARD}")
        return cells[column]


def _cells(line: str, separator: str) -> list[str]:
    line = " ".join(line.splitlines()).strip(" ")
    return [
        cell.strip()
        for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    ]


def _after_a_game(line: str) -> str | None:
    """The rest of the line, if its first field is a legal game."""
    field = _FIRST_FIELD.match(line)
    if not field or (field[0].isalpha() and field[0].istitle()):  # `Bad` is no 2, 1 and 4
        return None
    for rules in GAMES.values():
        with suppress(IllegalMove):
            Position.from_moves(field[0], rules)
            return line[field.end() :]
    return None


class Positions:
    """Finds the position on each line. It needs them in order, as one line can explain the next."""

    def __init__(self) -> None:
        self._headers: list[tuple[int, IllegalMove]] = []
        """The lines skipped above the first position, each with the reason that it is not one."""
        self._numbered_titles: list[tuple[int, IllegalMove]] = []
        """Those of them that begin with a game, such as `5 best openings`."""
        self._begun = False
        self._table: Header | None = None
        self._scored = False
        """Whether the last clear line had a score. If so, `7 2` is a column and a score."""

    def on_line(self, number: int, line: str) -> str | None:
        """The text of the position, or None. Raises IllegalMove if it is not a move string."""
        is_comment = line.lstrip().startswith("# ")
        if not is_comment and (table := Header.headed_by(line)):
            self._table = table
            self._skip(number, IllegalMove("it is a header with no position below it"))
            return None
        if error := _SPREADSHEET_ERROR.match(line):
            raise IllegalMove(f"it starts with a spreadsheet's error, {error[0]}")
        row = line.partition("#")[0]
        if _BLANK.fullmatch(row):
            return None
        if self._table and (cell := self._table.moves_in(row)):
            self._begun = True
            return cell
        text = row.strip().rstrip(",;\t ")
        if either := _TWO_COLUMNS.fullmatch(without_result(text)):
            self._begun = True
            name, first, second = either.groups("")
            return name + first if self._scored else name + first + second
        try:
            moves, numbers = split_line(text)
            read(moves)
        except IllegalMove as refusal:
            rest = _after_a_game(text)
            is_a_row = rest is not None and not _PROSE.match(rest)
            if self._begun or is_a_row or _MOVES.search(text) or not _WORDS.search(text):
                raise
            if rest is not None:
                self._numbered_titles.append((number, refusal))
            self._skip(number, refusal)
            return None
        self._begun = True
        self._scored = bool(numbers)
        return moves

    def wrongly_skipped(self) -> list[tuple[int, IllegalMove]]:
        """At the end of the input: the lines that were no titles after all, and their faults."""
        if not self._begun:
            return self._headers
        if len(self._numbered_titles) > 1:  # so many of one shape are rows
            return self._numbered_titles
        return []

    def _skip(self, number: int, why: IllegalMove) -> None:
        self._headers = [*self._headers[:9], (number, why)]
