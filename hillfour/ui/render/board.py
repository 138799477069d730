"""Draws a board: its discs, its marks, and the two rows beneath it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from hillfour.core.match import Match
from hillfour.core.rules import Cell, Side
from hillfour.ui.render import sprites
from hillfour.ui.render.canvas import Canvas, Run
from hillfour.ui.render.palette import DISCS, SIDE_INKS, Palette, body_ink
from hillfour.ui.render.sprites import Size

ROWS_BENEATH = 2
WIDE_LABELS = 8
_last: list[Any] = []


class Label(NamedTuple):
    """What is written under a column: the long form where the columns are wide enough."""

    short: str
    long: str
    ink: str
    starred: bool = False

    def fitted(self, width: int) -> Run:
        text = self.long if width >= WIDE_LABELS else self.short
        return Run("★" * (self.starred and len(text) < width) + text, self.ink, self.starred)


@dataclass(frozen=True)
class Marks:
    """What is drawn on the board besides its discs."""

    cursor: int | None = None
    falling: int | None = None
    """The row that the last disc is passing on its way down."""
    labels: Mapping[int, Label] = field(default_factory=dict)
    """Under the column numbers, where they replace the marks for the other side's replies."""
    threats: Mapping[tuple[Cell, Side], bool] = field(default_factory=dict)
    """Winning cells to show, and whether each is in reach."""
    line: tuple[Cell, ...] = ()
    """Where the next discs would land, in order."""
    four: tuple[Cell, ...] = ()
    """The four that the coach is speaking of."""
    four_side: Side = Side.FIRST
    placing: int | None = None
    """The seat of the next disc, while a position is set up out of turn."""


@dataclass(frozen=True)
class Board:
    """A position with its marks, and where on the canvas it goes."""

    match: Match
    marks: Marks
    palette: Palette
    size: Size
    left: int
    top: int
    rim: int

    @property
    def floor(self) -> int:
        """The row of the column numbers."""
        return self.top + self.rim + max(self.match.rules.heights) * self.size.height

    def column_at(self, x: int, y: int) -> int | None:
        columns = self.match.rules.columns
        across = x - self.left
        if 0 <= across <= len(columns) * self.size.width and (
            self.top <= y < self.floor + ROWS_BENEATH
        ):
            return min(across // self.size.width + 1, len(columns))
        return None

    def cell_at(self, x: int, y: int) -> Cell | None:
        column = self.column_at(x, y)
        return (column, (self.floor - 1 - y) // self.size.height + 1) if column else None

    @property
    def _next_seat(self) -> int:
        placing = self.marks.placing
        return self.match.seat(self.match.position.turn) if placing is None else placing

    def draw(self, canvas: Canvas) -> None:
        """Across the whole width. Most redraws leave the board as it was, so the last is kept."""
        rows = slice(self.top, self.floor + ROWS_BENEATH)
        drawn = replace(self, match=replace(self.match)), self.match.position.moves, canvas.width
        if drawn not in _last:
            self._draw(canvas)
            _last[:] = drawn, [row.copy() for row in canvas.rows[rows]]
        canvas.stamp(0, self.top, _last[1])

    def _draw(self, canvas: Canvas) -> None:
        position = self.match.position
        rules = position.rules
        lit = rules.columns if self.match.result else position.legal_columns
        backdrop = sprites.backdrop(rules, self.size, self.palette, canvas.width, self.rim, lit)
        canvas.stamp(0, self.top, backdrop)
        landed = self.marks.falling is None
        lines = position.outcome.lines if position.outcome and landed else ()
        winning = {cell for line in lines for cell in line}
        for cell in rules.cells:
            self._draw_cell(
                canvas, cell, cell[0] in lit, faded=bool(winning) and cell not in winning
            )
        if position.last_cell and landed:
            rows = self.size.height
            ends = "╭" + "│" * (rows - 2) + "╰", "╮" + "│" * (rows - 2) + "╯"
            if rows == 1 or self.palette.flat:
                ends = "[" * rows, "]" * rows
            self._bracket(canvas, position.last_cell, *ends)
        for cell in winning:
            if cell != position.last_cell or self.size.height > 1:  # else no room for both marks
                self._bracket(canvas, cell, "★", "★")
        self._draw_threats(canvas)
        for number, cell in enumerate(self.marks.line):
            seat, (x, y) = (self._next_seat + number) % 2, self._corner(cell)
            canvas.stamp(x, y, sprites.ghost(self.size, self.palette, seat, body_ink(rules, True)))
            mark = Run(str(number + 1), "bright", True)
            canvas.write(x + (self.size.width - 2) // 2, y + self.size.height // 2, mark)
        for cell in self.marks.four:
            self._bracket(canvas, cell, "★", "★")
        self._draw_numbers(canvas)

    def _corner(self, cell: Cell) -> tuple[int, int]:
        column, row = cell
        return self.left + (column - 1) * self.size.width + 1, self.floor - row * self.size.height

    def _draw_cell(self, canvas: Canvas, cell: Cell, lit: bool, faded: bool) -> None:
        marks, match, position = self.marks, self.match, self.match.position
        owner = position.owner(cell)
        if marks.falling is not None and cell[0] == position.last_column:
            if cell[1] == marks.falling:
                owner = position.turn.other
            elif cell == position.last_cell:
                owner = None
        body = body_ink(position.rules, lit)
        if owner is not None:
            seat, shade = match.seat(owner), "faded" if faded else "disc"
            sprite = sprites.disc(self.size, self.palette, seat, shade, body)
        elif cell[0] == marks.cursor and cell == position.landing(cell[0]):
            sprite = sprites.ghost(self.size, self.palette, self._next_seat, body)
        else:
            sprite = sprites.empty(self.size, self.palette, body, lit)
        canvas.stamp(*self._corner(cell), sprite)

    def _bracket(self, canvas: Canvas, cell: Cell, left: str, right: str) -> None:
        """Put a mark, read downwards, on each side of a disc."""
        x, y = self._corner(cell)
        inset = self.size.height == 1  # the smallest discs leave room inside their own cell
        y += (self.size.height - len(left)) // 2
        for at, mark in (x - 1 + inset, left), (x + self.size.width - 1 - inset, right):
            for down, char in enumerate(mark):
                canvas.write(at, y + down, Run(char, "bright", bold=True))

    def _draw_threats(self, canvas: Canvas) -> None:
        match, threats = self.match, self.marks.threats
        for cell in {cell for cell, _ in threats}:
            sides = [side for side in Side if (cell, side) in threats]
            paper = "sky" if self.palette.flat else "ground"
            marks = [
                Run(
                    DISCS[match.seat(side)] + "!" * threats[cell, side],
                    SIDE_INKS[match.seat(side)],
                    True,
                    paper,
                )
                for side in sides
            ]
            x, y = self._corner(cell)
            x += (self.size.width - 1 - sum(len(mark.text) for mark in marks)) // 2
            if len(marks) == 1 and not threats[cell, sides[0]]:
                marks, x = [marks[0]._replace(text=f"({marks[0].text})")], x - 1
            canvas.write(x, y + self.size.height // 2, *marks)

    def _draw_numbers(self, canvas: Canvas) -> None:
        marks, match, position = self.marks, self.match, self.match.position
        if not self.palette.flat:
            canvas.write(0, self.floor, Run(" " * canvas.width, paper="ground"))
        labels = {column: label.fitted(self.size.width) for column, label in marks.labels.items()}
        if marks.cursor and position.rules.follow and not labels and marks.placing is None:
            other = position.turn.other
            reply = Run(DISCS[match.seat(other)], SIDE_INKS[match.seat(other)])
            labels = dict.fromkeys(position.play(marks.cursor).legal_columns, reply)
        for column in position.rules.columns:
            if column == marks.cursor:
                number = Run(f"▸{column}◂", "sky", True, SIDE_INKS[self._next_seat])
            elif column in position.legal_columns and not match.result:
                number = Run(f"[{column}]", "text", True)
            else:
                number = Run(f" {column} ", "faint")
            x = self._corner((column, 1))[0]
            for y, run in enumerate([number, labels.get(column, Run(""))], self.floor):
                canvas.write(x + (self.size.width - 1 - len(run.text)) // 2, y, run)
