"""A board, and what may be played on it."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from operator import index
from typing import SupportsIndex

from hillfour.core.notation import IllegalMove, check_rows, read
from hillfour.core.rules import CLASSIC, HILL, STRIDE, Cell, Four, Rules, Side, bit
from hillfour.core.words import listed

_DIGITS = frozenset("0123456789")


@dataclass(frozen=True)
class Outcome:
    winner: Side | None
    """None for a draw."""
    lines: tuple[Four, ...] = ()


@dataclass(frozen=True, repr=False)
class Position:
    """An immutable position. Make one with `from_moves`.

    Two are equal when they hold the same discs and allow the same replies, whatever the order of
    the moves: on the hill, `456` and `654` hold the same discs and still differ.
    """

    rules: Rules
    moves: str = field(compare=False)
    bits: tuple[int, int]
    """The first and the second side's cells."""
    legal_columns: tuple[int, ...]
    outcome: Outcome | None = field(compare=False)

    @classmethod
    def from_moves(
        cls, moves: str | Iterable[SupportsIndex] = "", rules: Rules | None = None
    ) -> "Position":
        """From a list of columns or any written form. The game is the hill, unless one is named."""
        if not isinstance(moves, str):
            return cls._replay(moves, rules or HILL)
        written = read(moves)
        if rules and written.rules and written.rules != rules:
            raise IllegalMove(f"that is a game of {written.rules.name}, not {rules.name}")
        named = rules or written.rules
        try:
            position = cls._replay(written.moves, named or HILL)
        except IllegalMove as refusal:
            if named or not cls._is_legal(written.moves, CLASSIC):
                raise
            advice = "it is legal in classic, so add --game classic, or start it with classic:"
            raise IllegalMove(f"{refusal}; {advice}") from None
        check_rows(written, position.rules)
        return position

    @classmethod
    def _is_legal(cls, moves: str, rules: Rules) -> bool:
        with suppress(IllegalMove):
            return bool(cls._replay(moves, rules))
        return False

    @classmethod
    def _replay(cls, moves: Iterable[SupportsIndex | str], rules: Rules) -> "Position":
        if not isinstance(moves, Iterable):
            raise IllegalMove(f"{moves!r} is neither a move string nor a list of columns")
        position = cls(rules, "", (0, 0), rules.columns, None)
        for disc, item in enumerate(moves, 1):
            column = int(item) if isinstance(item, str) and item in _DIGITS else item
            if _number(column) not in position.legal_columns:
                why = position._refusal(column)[1]
                raise IllegalMove(f"disc {disc} cannot go in column {column!r}: {why}")
            position = position.play(_number(column))
        return position

    def __repr__(self) -> str:
        return f"Position.from_moves({self.moves!r}, {self.rules!r})"

    @property
    def discs(self) -> int:
        return len(self.moves)

    @property
    def turn(self) -> Side:
        return Side(self.discs % 2)

    @property
    def last_column(self) -> int | None:
        return int(self.moves[-1]) if self.moves else None

    @property
    def last_cell(self) -> Cell | None:
        column = self.last_column
        return None if column is None else (column, self.height(column))

    @property
    def is_free(self) -> bool:
        """Whether this is a free move: the columns in reach are full, so any other is legal."""
        reach = self.rules.reach(self.last_column)
        return any(column not in reach for column in self.legal_columns)

    def height(self, column: int) -> int:
        """How many discs the column holds."""
        filled = self.bits[0] | self.bits[1]
        return (filled >> (column - 1) * STRIDE & (1 << STRIDE) - 1).bit_length()

    def landing(self, column: int) -> Cell:
        return column, self.height(column) + 1

    def owner(self, cell: Cell) -> Side | None:
        mask = bit(cell)
        if self.bits[0] & mask:
            return Side.FIRST
        if self.bits[1] & mask:
            return Side.SECOND
        return None

    def winning_cells(self, side: Side) -> tuple[Cell, ...]:
        """The empty cells that would give this side four, whether or not it can reach them."""
        others, theirs = ~self.bits[side.value], self.bits[1 - side.value]
        gaps = {line & others for line in self.rules.line_bits if not line & theirs}
        return tuple(cell for mask, cell in self.rules.cell_bits.items() if mask in gaps)

    def winning_columns(self) -> tuple[int, ...]:
        """The legal columns that win at once."""
        return self._reaches(self.winning_cells(self.turn))

    def safe_columns(self) -> tuple[int, ...]:
        """The legal columns after which the other side cannot win at once."""
        dangers = self.winning_cells(self.turn.other)
        if not dangers:
            return self.legal_columns
        return tuple(c for c in self.legal_columns if not self.play(c)._reaches(dangers))

    def play(self, column: SupportsIndex) -> "Position":
        """The position after a disc in this column; IllegalMove says why not."""
        asked, column = column, _number(column)
        if column not in self.legal_columns:
            raise IllegalMove(self._refusal(asked)[0])
        rules, side, cell = self.rules, self.discs % 2, self.landing(column)
        mine = self.bits[side] | bit(cell)
        bits = (self.bits[0], mine) if side else (mine, self.bits[1])
        moves = f"{self.moves}{column}"
        if lines := [line for on, line in rules.lines_through[cell].items() if mine & on == on]:
            return Position(rules, moves, bits, (), Outcome(self.turn, tuple(lines)))
        filled = bits[0] | bits[1]
        room = [c for c, top in rules.top_bits.items() if not filled & top]
        legal = tuple([c for c in rules.reach(column) if c in room] or room)
        return Position(rules, moves, bits, legal, None if legal else Outcome(None))

    def require_unfinished(self) -> None:
        if self.outcome:
            raise IllegalMove("the game is over")

    def history(self) -> list["Position"]:
        """The empty board, then the position after each disc."""
        positions = [Position.from_moves("", self.rules)]
        for column in self.moves:
            positions.append(positions[-1].play(int(column)))
        return positions

    def mirrored(self) -> "Position":
        return Position.from_moves(self.rules.mirror_moves(self.moves), self.rules)

    def _reaches(self, cells: tuple[Cell, ...]) -> tuple[int, ...]:
        """The legal columns whose next disc lands in one of these cells."""
        return tuple(c for c, row in cells if c in self.legal_columns and row == self.height(c) + 1)

    def _refusal(self, asked: object) -> tuple[str, str]:
        """Why the column is illegal: as said to a player, and as said of a move string."""
        if self.outcome:
            return "The game is over", "the game is over"
        legal, last, column = listed(self.legal_columns), self.last_column, _number(asked)
        if column not in self.rules.columns:
            return (
                f"There is no column {asked!r}: play {legal}",
                f"there is no such column (play {legal})",
            )
        if self.height(column) == self.rules.heights[column - 1]:
            return f"Column {column} is full: play {legal}", f"it is full (play {legal})"
        return (
            f"Column {column} is out of reach: follow column {last} with {legal}",
            f"it must follow column {last} ({legal})",
        )


@lru_cache(maxsize=10_000)  # two of the largest studies
def replayed(moves: str, rules: Rules) -> Position:
    """For many strings of digits that start alike: the discs that they share are played once."""
    if moves:
        before = replayed(moves[:-1], rules)
        if int(moves[-1]) in before.legal_columns:
            return before.play(int(moves[-1]))
    return Position.from_moves(moves, rules)  # the empty board, or a refusal that names the disc


def _number(column: object) -> int:
    """Converts any integer type to `int`, and anything else to 0, which is no column.

    A fixed-width integer, such as NumPy's, would overflow when shifted into a board's bits.
    """
    if type(column) is int:
        return column
    try:
        return 0 if isinstance(column, bool) else index(column)  # type: ignore[arg-type]
    except TypeError:
        return 0
