"""Paints a board in characters. A mark never hides whose a disc is."""

from hillfour.core.rules import ACROSS, FALLING, RISING, UP, Cell, Four
from hillfour.page.page import LINES_SIGN
from hillfour.page.text import Run, Text
from hillfour.page.wrapping import width_of
from hillfour.ui.render.board import Board, Face, Writing, direction
from hillfour.ui.render.canvas import Canvas
from hillfour.ui.render.characters import backdrop, sprites
from hillfour.ui.render.characters.sprites import STROKES
from hillfour.ui.render.palette import SIDE_INKS

_ORDINALS = {"1": "st", "2": "nd", "3": "rd"}


class CharacterPainter:
    def __init__(self, board: Board, canvas: Canvas) -> None:
        self._board = board
        self._canvas = canvas
        self._faces = board.faces()
        self._grid = board.grid
        self._size = board.grid.size
        self._palette = board.palette
        self._struck: set[Cell] = set()
        """The cells that have a stroke drawn across them."""

    def paint(self) -> None:
        board = self._board
        grid = self._grid
        flat = self._palette.flat
        hill = backdrop.outline(grid) if flat else backdrop.filled(grid, board.lit)
        self._canvas.stamp(0, grid.top, hill)
        for cell, face in self._faces.items():
            self._canvas.stamp(*grid.corner(cell), sprites.cell(face, self._size, self._palette))
        for line in board.marks.open_lines:
            self._trace(line, board.next_seat)
        for four in board.fours:
            self._mark_four(four)
        in_fours = {cell for four in board.fours for cell in four}
        for cell, face in self._faces.items():
            if face.writing:
                self._write_in(cell, face.writing, cell in in_fours)
            elif face.starred:
                self._star(cell)
            elif face.last and self._is_typed and cell not in in_fours:
                self._bracket(cell)
            elif face.ghost is not None:
                arrow = Run("▼", f"{SIDE_INKS[face.ghost]} bright", True)
                self._write(cell, self._lit_up(face, self._lines_of(Writing((arrow,)))))
            elif face.is_light and cell not in self._struck and not flat:
                self._write(cell, sprites.lamp(face, self._size))

    @property
    def _is_typed(self) -> bool:
        """There is no block to draw a stroke on."""
        return self._palette.flat or self._size.height == 1

    def _trace(self, line: Four, seat: int) -> None:
        """Marks the line's empty cells."""
        ink = f"{SIDE_INKS[seat]} bright"
        for cell in line:
            face = self._faces[cell]
            if face.seat is not None or face.writing or face.ghost is not None:
                continue
            if self._is_typed:
                self._write(cell, [[Run(STROKES[direction(line)], ink)]])
            else:
                self._strike(cell, direction(line), ink)

    def _mark_four(self, four: Four) -> None:
        way = direction(four)
        is_diagonal = way in (RISING, FALLING)
        for cell in four:
            if self._is_typed or is_diagonal:
                self._flank(cell, way)
            # No character has a diagonal's slope, and across a small disc one is a mere scratch.
            if not self._is_typed and not (is_diagonal and self._size.height == 2):
                self._strike(cell, way, "writing" if self._faces[cell].seat is None else "dark")

    def _star(self, cell: Cell) -> None:
        """A disc that is one character keeps it, and has the star beside it."""
        x, y = self._grid.corner(cell)
        middle = x + self._size.across // 2
        if self._size.height == 1:
            self._canvas.write(middle + 1, y, Run("★", "writing", True))
            return
        face = self._faces[cell]
        star = Run("★", "dark", True, face.ink)
        if self._palette.flat:
            star = Run("★", "writing", True, face.hole)
        self._canvas.write(middle, y + (self._size.height - 1) // 2, star)

    def _bracket(self, cell: Cell) -> None:
        (x, y), size = self._grid.corner(cell), self._size
        paper = self._behind_a_mark(cell)
        for row in range(y, y + size.height):
            self._canvas.write(x, row, Run("[", "writing", paper=paper))
            self._canvas.write(x + size.across - 1, row, Run("]", "writing", paper=paper))

    def _strike(self, cell: Cell, way: tuple[int, int], ink: str) -> None:
        self._struck.add(cell)
        (x, y), paper = self._grid.corner(cell), self._faces[cell].ink
        for (right, down), char in sprites.stroke(way, self._size).items():
            self._canvas.write(x + right, y + down, Run(char, ink, True, paper))

    def _flank(self, cell: Cell, way: tuple[int, int]) -> None:
        """Strokes on both sides of the cell, where its four comes in and goes out."""
        (x, y), size = self._grid.corner(cell), self._size
        rows = range(y, y + size.height)
        middle = rows[(size.height - 1) // 2 : size.height // 2 + 1]
        on_the_left, on_the_right = {
            ACROSS: (middle, middle),
            UP: (rows, rows),
            RISING: (rows[-1:], rows[:1]),
            FALLING: (rows[:1], rows[-1:]),
        }[way]
        outside = size.gap if size.height > 1 else 0  # the smallest discs leave room in their cell
        stroke = Run(STROKES[way], "writing", True, self._behind_a_mark(cell))
        for row in on_the_left:
            self._canvas.write(x - outside, row, stroke)
        for row in on_the_right:
            self._canvas.write(x + size.across - 1 + outside, row, stroke)

    def _behind_a_mark(self, cell: Cell) -> str:
        """For one at the edge of a cell. On the smallest board, it is whatever is there."""
        face = self._faces[cell]
        if self._size.height == 1:
            return ""
        return face.hole if self._palette.flat else face._replace(last=False).body

    def _write_in(self, cell: Cell, writing: Writing, is_in_a_four: bool) -> None:
        """A bare digit looks like a column, but what goes with it must hide no other mark."""
        if writing.coming is not None:
            writing = self._as_an_ordinal(cell, writing, is_in_a_four)
        elif self._size.height == 1:
            writing = self._in_one_row(cell, writing)
        self._write(cell, self._lit_up(self._faces[cell], self._lines_of(writing)))

    def _lit_up(self, face: Face, lines: list[Text]) -> list[Text]:
        """In a light cell, the first line stands on the lamp."""
        if not face.is_light or self._palette.flat:
            return lines
        first, *rest = lines
        return [[Run(run.text, "dark", True, "light") for run in first], *rest]

    def _as_an_ordinal(self, cell: Cell, writing: Writing, is_in_a_four: bool) -> Writing:
        if self._size.height == 1 and (is_in_a_four or self._palette.flat):
            return writing  # strokes or a disc stand by it
        [place] = writing.main
        ordinal = place._replace(text=place.text + _ORDINALS.get(place.text, "th"))
        if cell in self._struck:  # it goes under the four's stroke
            return writing._replace(main=(), signs=(ordinal,))
        return writing._replace(main=(ordinal,))

    def _in_one_row(self, cell: Cell, writing: Writing) -> Writing:
        """A count's sign gives way to a light cell's mark, or to a star."""
        first, *others = writing.main
        if self._palette.flat and self._faces[cell].is_light:
            first = first._replace(text=first.text.replace(LINES_SIGN, "░"))
        if width_of([first, *writing.signs[:1]]) > self._size.across:
            first = first._replace(text=first.text.removeprefix(LINES_SIGN))
        return writing._replace(main=(first, *others))

    def _lines_of(self, writing: Writing) -> list[Text]:
        """Stacked, since a second character beside the first would push it off the middle."""
        main, signs, coming = writing
        if coming is not None and self._palette.flat:
            signs = (main[0]._replace(text=self._palette.discs[coming]),)
        if self._size.height > 1:
            return [main, signs] if signs else [main]
        line = [*main, *signs]
        while width_of(line) > self._size.across:
            line.pop()
        return [line]

    def _write(self, cell: Cell, lines: list[Text]) -> None:
        (x, y), size, face = self._grid.corner(cell), self._size, self._faces[cell]
        for row, line in enumerate(lines, y + (size.height - 1) // 2):
            left = x + (size.across - width_of(line)) // 2
            if size.height == 2 and width_of(line) == 2:  # else one side of the hole would bulge
                line = [*line, Run(" ")]
            on_paper = [run._replace(paper=run.paper or face.hole) for run in line]
            self._canvas.write(left, row, *on_paper)
