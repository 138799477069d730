"""What each cell of a board shows, for either painter, and the two rows beneath it."""

from typing import NamedTuple

from hillfour.core.match import Match
from hillfour.core.rules import Cell, Four
from hillfour.page.page import LINES_SIGN, ODD_ROWS, Marks
from hillfour.page.text import Run
from hillfour.ui.render.canvas import Canvas
from hillfour.ui.render.geometry import Geometry
from hillfour.ui.render.palette import SIDE_INKS, SPOT, THREATS, Palette


class Writing(NamedTuple):
    """What is written in an empty cell."""

    main: tuple[Run, ...]
    """A number, or else the marks of winning cells."""
    signs: tuple[Run, ...] = ()
    """They go beside it or beneath it."""
    coming: int | None = None
    """The seat whose disc would land here, in a line that the coach is showing."""


class Face(NamedTuple):
    """What a cell shows."""

    lit: bool
    seat: int | None = None
    shade: str = "disc"
    """`disc`, `faded`, or `bright` in a flourish."""
    last: bool = False
    starred: bool = False
    ghost: int | None = None
    """The seat whose disc would land in this empty cell."""
    writing: Writing | None = None
    is_light: bool = False
    """It is empty, and is one of the Summit's light cells."""

    @property
    def body(self) -> str:
        if self.last:
            return "pale"
        return "lit body" if self.lit else "body"

    @property
    def hole(self) -> str:
        return "lit hole" if self.lit else "hole"

    @property
    def ink(self) -> str:
        if self.seat is None:
            return self.hole
        return f"{SIDE_INKS[self.seat]} {self.shade}"


class Board(NamedTuple):
    """A position with its marks, and where on the canvas it goes."""

    match: Match
    marks: Marks
    palette: Palette
    grid: Geometry

    @property
    def next_seat(self) -> int:
        placing = self.marks.placing
        return self.match.seat(self.match.position.turn) if placing is None else placing

    @property
    def lit(self) -> tuple[int, ...]:
        match = self.match
        return tuple(match.rules.columns if match.result else match.position.legal_columns)

    @property
    def wins(self) -> tuple[Four, ...]:
        """None until the last disc has landed."""
        outcome = self.match.position.outcome
        return outcome.lines if outcome and self.marks.falling is None else ()

    @property
    def fours(self) -> tuple[Four, ...]:
        """The winning ones, or else the one that the coach is speaking of."""
        return self.wins or ((self.marks.four,) if self.marks.four else ())

    def faces(self) -> dict[Cell, Face]:
        position = self.match.position
        lit = self.lit
        wins = self.wins
        faces = {cell: self._face(cell, cell[0] in lit, wins) for cell in position.rules.cells}
        if self.marks.cursor and (ghost := position.landing(self.marks.cursor)) in faces:
            faces[ghost] = faces[ghost]._replace(ghost=self.next_seat)
        for cell, writing in self._writing().items():
            faces[cell] = Face(cell[0] in lit, writing=writing, is_light=cell in self.marks.light)
        return faces

    def draw_numbers(self, canvas: Canvas) -> None:
        marks = self.marks
        match = self.match
        position = self.match.position
        grid = self.grid
        if not self.palette.flat:
            canvas.write(0, grid.floor, Run(" " * canvas.width, paper="ground"))
        labels = {column: label.fitted(grid.size.width) for column, label in marks.labels.items()}
        if marks.cursor and position.rules.follow and not labels and marks.placing is None:
            other = 1 - self.next_seat
            reply = Run(self.palette.discs[other], SIDE_INKS[other])
            labels = dict.fromkeys(position.play(marks.cursor).legal_columns, reply)
        for column in position.rules.columns:
            if column == marks.cursor:
                number = Run(f"▸{column}◂", "sky", True, SIDE_INKS[self.next_seat])
            elif column in position.legal_columns and not match.result:
                number = Run(f"[{column}]", "text", True)
            else:
                number = Run(f" {column} ", "faint")
            x, _ = grid.corner((column, 1))
            for y, run in enumerate([number, labels.get(column, Run(""))], grid.floor):
                canvas.write(x + (grid.size.across - len(run.text)) // 2, y, run)

    def _face(self, cell: Cell, lit: bool, wins: tuple[Four, ...]) -> Face:
        marks = self.marks
        position = self.match.position
        owner = position.owner(cell)
        if marks.falling is not None and cell[0] == position.last_column:
            if cell[1] == marks.falling:
                owner = position.turn.other
            elif cell == position.last_cell:
                owner = None
        if owner is None:
            return Face(lit, is_light=cell in self.marks.light)
        starred = bool(wins) and cell == marks.starred
        is_in_a_four = any(cell in line for line in wins)
        shade = "faded" if wins and not is_in_a_four and not starred else "disc"
        if marks.gleam is not None and any(line[marks.gleam] == cell for line in wins):
            shade = "bright"
        last = cell == position.last_cell and not wins
        return Face(lit, self.match.seat(owner), shade, last, starred)

    def _writing(self) -> dict[Cell, Writing]:
        marks = self.marks
        writing = dict[Cell, Writing]()

        def run(text: str, seat: int) -> Run:
            return Run(text, f"{SIDE_INKS[seat]} bright", True)

        for cell, owner in marks.spots.items():
            spot = run(SPOT, self.match.seat(owner)) if owner else Run(SPOT, "writing")
            writing[cell] = Writing((spot,))
        for (cell, side), in_reach in marks.threats.items():
            seat, (main, signs, _) = self.match.seat(side), writing.get(cell, Writing(()))
            if in_reach:
                signs = (*signs, run("!", seat))
            writing[cell] = Writing((*main, run(THREATS[seat], seat)), signs)
        sign = "" if marks.digits == ODD_ROWS else LINES_SIGN
        for cell, count in marks.counts.items():
            threats, _, _ = writing.get(cell, Writing(()))
            if cell == marks.chosen:
                number = run(f"{sign}{count}", self.next_seat)
                star = run("★", self.next_seat)
                writing[cell] = Writing((number,), (star, *threats))
            else:
                writing[cell] = Writing((Run(f"{sign}{count}", "writing"),), threats)
        for before, cell in enumerate(marks.line):
            seat = (self.next_seat + before) % 2
            writing[cell] = Writing((run(str(before + 1), seat),), coming=seat)
        return writing


def direction(four: Four) -> tuple[int, int]:
    """How far right and up each of its cells is from the one before."""
    (column, row), (next_column, next_row) = four[:2]
    return next_column - column, next_row - row
