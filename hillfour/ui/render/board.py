"""Draws a board: its discs, its marks, and the two rows beneath it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from hillfour.core.match import Match
from hillfour.core.rules import ACROSS, FALLING, RISING, UP, Cell, Four, Side
from hillfour.ui.render.canvas import Canvas, Dot, Run, dot, width_of
from hillfour.ui.render.characters import sprites
from hillfour.ui.render.characters.shapes import Size, fitted, link
from hillfour.ui.render.characters.sprites import Face
from hillfour.ui.render.palette import DISCS, SIDE_INKS, THREATS, Palette

ROWS_BENEATH = 2
WIDE_LABELS = 10
"""The width of a column from which its label is in words."""
WIN_BAR, COACH_BAR = 0.42, 0.28
"""The thickness of the bar that joins a four, as a share of a disc."""
STROKES = {ACROSS: "─", UP: "│", RISING: "╱", FALLING: "╲"}


class Label(NamedTuple):
    """What is written under a column: the long form where the columns are wide enough."""

    short: str
    long: str
    ink: str
    starred: bool = False

    def fitted(self, width: int) -> Run:
        text = self.long if width >= WIDE_LABELS else self.short
        if self.starred and len(text) < width:
            text = f"★{text}"
        return Run(text, self.ink, self.starred)


@dataclass(frozen=True)
class Marks:
    """What is drawn on the board besides its discs."""

    cursor: int | None = None
    falling: int | None = None
    """The row that the last disc is passing on its way down."""
    gleam: int | None = None
    """Which disc of a winning line the flourish has reached."""
    labels: Mapping[int, Label] = field(default_factory=dict)
    """By column. They go under the numbers, in place of the marks for the other side's replies."""
    threats: Mapping[tuple[Cell, Side], bool] = field(default_factory=dict)
    """Winning cells to show, and whether each is in reach."""
    line: tuple[Cell, ...] = ()
    """Where the next discs would land, in order."""
    four: Four = ()
    """The four that the coach is speaking of."""
    four_side: Side = Side.FIRST
    counts: Mapping[Cell, int] = field(default_factory=dict)
    """A plan's number for each legal cell."""
    chosen: Cell | None = None
    """The cell that the plan picks."""
    open_lines: tuple[Four, ...] = ()
    """The plan's lines through that cell."""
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
        columns, across = len(self.match.rules.columns), x - self.left
        if 0 <= across <= columns * self.size.width and self.top <= y < self.floor + ROWS_BENEATH:
            return min(across // self.size.width + 1, columns)
        return None

    def cell_at(self, x: int, y: int) -> Cell | None:
        column = self.column_at(x, y)
        return (column, (self.floor - 1 - y) // self.size.height + 1) if column else None

    @property
    def _next_seat(self) -> int:
        placing = self.marks.placing
        return self.match.seat(self.match.position.turn) if placing is None else placing

    def draw(self, canvas: Canvas) -> None:
        """Draws the board's rows across the whole width of the canvas."""
        match, marks, position = self.match, self.marks, self.match.position
        rules, landed = position.rules, marks.falling is None
        lit = rules.columns if match.result else position.legal_columns
        canvas.stamp(
            0,
            self.top,
            sprites.backdrop(rules, self.size, self.palette, canvas.width, self.rim, lit),
        )
        wins = position.outcome.lines if position.outcome and landed else ()
        faces = {cell: self._face(cell, cell[0] in lit, wins) for cell in rules.cells}
        writing = self._writing()
        ghost = position.landing(marks.cursor) if marks.cursor else None
        if ghost and ghost in faces and ghost not in writing:  # an arrow, which no disc looks like
            if self.size.height > 3 and not self.palette.flat:
                faces[ghost] = faces[ghost]._replace(ghost=self._next_seat)
            else:
                arrow = "╲╱" if self.size.width % 2 else "▼"
                writing[ghost] = [Run(arrow, f"{SIDE_INKS[self._next_seat]} disc", True)]
        for cell, stroke in self._strokes().items():
            if cell in writing:
                continue
            if self.size.height <= 2 or self.palette.flat:
                writing[cell] = [Run(stroke, f"{SIDE_INKS[self._next_seat]} disc")]
            else:
                faces[cell] = faces[cell]._replace(traced=self._next_seat)
        for cell, face in faces.items():
            canvas.stamp(*self._corner(cell), sprites.cell(face, self.size, self.palette))
        if position.last_cell and landed and not wins:
            self._bracket(canvas, position.last_cell)
        if wins:
            self._join(canvas, wins, faces, position.turn.other, won=True)
        elif marks.four:
            self._join(canvas, (marks.four,), faces, marks.four_side, won=False)
        down = (self.size.height - 1) // 2
        if marks.counts and self.palette.flat:  # over the dot that stands for an empty cell
            down = self.size.height // 2
        for cell, text in writing.items():
            x, y = self._corner(cell)
            x += (self.size.width - 1 - width_of(text)) // 2
            on_the_hole = (run._replace(paper=faces[cell].hole) for run in text)
            canvas.write(x, y + down, *on_the_hole)
        self._draw_numbers(canvas)

    def _corner(self, cell: Cell) -> tuple[int, int]:
        column, row = cell
        return self.left + (column - 1) * self.size.width + 1, self.floor - row * self.size.height

    def _face(self, cell: Cell, lit: bool, wins: tuple[Four, ...]) -> Face:
        marks, position = self.marks, self.match.position
        owner = position.owner(cell)
        if marks.falling is not None and cell[0] == position.last_column:
            if cell[1] == marks.falling:
                owner = position.turn.other
            elif cell == position.last_cell:
                owner = None
        if owner is None:
            return Face(lit)
        shade = "faded" if wins and not any(cell in line for line in wins) else "disc"
        if marks.gleam is not None and any(line[marks.gleam] == cell for line in wins):
            shade = "bright"
        return Face(lit, self.match.seat(owner), shade)

    def _writing(self) -> dict[Cell, list[Run]]:
        """What is written in empty cells: winning cells' marks, and the coach's numbers."""
        match, marks, across = self.match, self.marks, self.size.width - 1
        writing: dict[Cell, list[Run]] = {}

        def run(text: str, seat: int) -> Run:
            return Run(text, f"{SIDE_INKS[seat]} disc", bold=True)

        for (cell, side), in_reach in marks.threats.items():
            seat, shared = match.seat(side), writing.get(cell, [])
            mark = THREATS[seat]
            if in_reach and width_of(shared) + 2 <= across:
                mark += "!"
            writing[cell] = [*shared, run(mark, seat)]
        for cell, count in marks.counts.items():
            if cell == marks.chosen:
                shown = run(f"★{count}", self._next_seat)
            else:
                shown = Run(str(count), "bright")
            shared = [*writing.get(cell, []), shown]
            writing[cell] = shared if width_of(shared) <= across else [shown]
        for number, cell in enumerate(marks.line):
            seat = (self._next_seat + number) % 2
            disc = DISCS[seat] if across > 3 else ""
            writing[cell] = [run(f"{number + 1}{disc}", seat)]
        return writing

    def _strokes(self) -> dict[Cell, str]:
        """The empty cells on a plan's lines, each with a stroke that runs the way of its line."""
        strokes = {}
        for line in self.marks.open_lines:
            (column, row), (next_column, next_row) = line[:2]
            for cell in line:
                if self.match.position.owner(cell) is None:
                    strokes[cell] = STROKES[next_column - column, next_row - row]
        return strokes

    def _bracket(self, canvas: Canvas, cell: Cell) -> None:
        rows, (x, y) = self.size.height, self._corner(cell)
        ends = "╭" + "│" * (rows - 2) + "╰", "╮" + "│" * (rows - 2) + "╯"
        if rows == 1 or self.palette.flat:
            ends = "[" * rows, "]" * rows
        inset = 1 if rows == 1 else 0  # the smallest discs leave room inside their own cell
        for at, end in zip((x - 1 + inset, x + self.size.width - 1 - inset), ends, strict=True):
            for down, char in enumerate(end):
                canvas.write(at, y + down, Run(char, "bright"))

    def _join(
        self,
        canvas: Canvas,
        lines: tuple[Four, ...],
        faces: dict[Cell, Face],
        side: Side,
        won: bool,
    ) -> None:
        """One bar through each four, behind its discs."""
        size, palette, ink = self.size, self.palette, f"{SIDE_INKS[self.match.seat(side)]} disc"
        pairs = [pair for line in lines for pair in pairwise(line)]
        if sprites.is_typed(size, palette, self.match.seat(side)):
            self._join_with_lines(canvas, pairs, ink, won)
            return
        bar: dict[tuple[int, int], int] = {}
        for one, other in pairs:
            left, top = self._corner(one)
            step = other[0] - one[0], other[1] - one[1]
            for (x, y), mask in link(
                size, palette.aspect, *step, WIN_BAR if won else COACH_BAR
            ).items():
                bar[left + x, top + y] = bar.get((left + x, top + y), 0) | mask
        for (x, y), mask in bar.items():
            column, across = divmod(x - self.left - 1, size.width)
            row, up = divmod(self.floor - 1 - y, size.height)
            face = faces.get((column + 1, row + 1))
            in_a_gap = across == size.width - 1
            if face and (in_a_gap or not sprites.is_typed(size, palette, face.seat)):
                over = sprites.layers(face, size, palette, across, size.height - 1 - up)
                beside = faces.get((column + 2, row + 1), face) if in_a_gap else face
                body = Face(face.lit or beside.lit).body  # a gap is lit from either side
                canvas.stamp(x, y, [[fitted((*over, (ink, mask), (body, 0)))]])

    def _join_with_lines(
        self, canvas: Canvas, pairs: list[tuple[Cell, Cell]], ink: str, won: bool
    ) -> None:
        """Joins typed discs with strokes. A win's cells go in reverse video, to form one bar."""
        width, height = self.size
        for one, other in pairs:
            (x, y), rise = self._corner(one), other[1] - one[1]
            if one[0] == other[0]:
                places = [
                    (x + at, y + down) for at in (-1, width - 1) for down in range(-height, height)
                ]
            else:
                places = [(x + width - 1, y + {1: 0, 0: (height - 1) // 2, -1: height - 1}[rise])]
            for place in places:
                canvas.write(*place, Run("│" if one[0] == other[0] else "╲━╱"[rise + 1], ink, True))
        if not won:
            return
        for cell in {cell for pair in pairs for cell in pair}:
            x, y = self._corner(cell)
            for row in canvas.rows[y : y + height]:
                for at in range(x, x + width - 1):
                    if row[at].paper.endswith("hole"):
                        row[at] = dot(row[at].char, "lit hole", ink, True)

    def _draw_numbers(self, canvas: Canvas) -> None:
        marks, match, position = self.marks, self.match, self.match.position
        if not self.palette.flat:
            canvas.write(0, self.floor, Run(" " * canvas.width, paper="ground"))
        labels = {column: label.fitted(self.size.width) for column, label in marks.labels.items()}
        if marks.cursor and position.rules.follow and not labels and marks.placing is None:
            other = 1 - self._next_seat
            reply = Run(DISCS[other], SIDE_INKS[other])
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


class BoardCache:
    """Keeps the last board that was drawn, since most redraws leave the board as it was."""

    def __init__(self) -> None:
        self._key: tuple[Board, str, int] | None = None
        self._rows: list[list[Dot]] = []

    def draw(self, board: Board, canvas: Canvas) -> None:
        # Equal positions can differ in their last disc, which is marked, so the moves count too.
        key = board, board.match.position.moves, canvas.width
        if key == self._key:
            canvas.stamp(0, board.top, self._rows)
            return
        board.draw(canvas)
        self._key = key
        self._rows = [row.copy() for row in canvas.rows[board.top : board.floor + ROWS_BENEATH]]
