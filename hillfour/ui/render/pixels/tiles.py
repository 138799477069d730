"""The pictures that a board is made of. A tile is a recipe, and is drawn only when it is sent."""

import math
from collections.abc import Callable, Hashable
from typing import NamedTuple

from hillfour.page.text import Text
from hillfour.ui.render.board import Writing
from hillfour.ui.render.geometry import Geometry, Size
from hillfour.ui.render.palette import SIDE_INKS, Palette
from hillfour.ui.render.pixels.bitmap import BLACK, WHITE, Bitmap, Colour, Point, mixed
from hillfour.ui.render.pixels.lettering import write


class Tile(NamedTuple):
    draw: Callable[..., None]
    """Takes a `Sheet`, and then the details."""
    details: tuple[Hashable, ...]
    columns: int
    rows: int
    size: Size
    palette: Palette

    def bitmap(self) -> Bitmap:
        sheet = Sheet(self)
        self.draw(sheet, *self.details)
        return sheet


class Sheet(Bitmap):
    """A tile's bitmap, with the board's measures in pixels."""

    def __init__(self, tile: Tile) -> None:
        assert tile.palette.pixels
        self.wide, self.tall = tile.palette.pixels
        super().__init__(tile.columns * self.wide, tile.rows * self.tall)
        self._inks = tile.palette.inks
        self.pitch = tile.size.width * self.wide, tile.size.height * self.tall
        self.middle = self.width / 2, self.height / 2
        self.radius = 0.43 * min(self.pitch)
        """Of a disc."""
        self.line = max(self.radius / 9, 1.2)
        """The thickness of a fine line."""
        self.shadow = 0.4 if tile.palette.theme == "dark" else 0.1
        """How deep it is in a hole."""

    def ink(self, name: str) -> Colour:
        red, green, blue = bytes.fromhex(self._inks[name].removeprefix("#"))
        return red, green, blue

    def centres(self, step: tuple[int, int]) -> list[Point]:
        """Of the cells of a four through the middle, which goes this far right and up each time."""
        (x, y), (right, up) = self.middle, step
        places = -1.5, -0.5, 0.5, 1.5
        return [(x + n * right * self.pitch[0], y - n * up * self.pitch[1]) for n in places]


def hillside(sheet: Sheet, grid: Geometry, left: int) -> None:
    """A strip of the hill, from this character rightward. It is lighter toward the summit."""
    heights = (grid.skyline(left + (x + 0.5) / sheet.wide) for x in range(sheet.width))
    summit = (grid.floor - grid.top) * sheet.tall
    body = sheet.ink("body")
    low = mixed(body, BLACK, 0.3 * sheet.shadow)
    high = mixed(body, sheet.ink("lit body"), sheet.shadow)
    sheet.land(
        [sheet.height - height * sheet.tall for height in heights],
        lambda y: mixed(low, high, (sheet.height - y) / summit),
    )


def frame(sheet: Sheet, rim: int) -> None:
    """The classic board. Its lower corners fall outside the picture, so it stands square."""
    body = sheet.ink("body")
    top = 0.6 * rim * sheet.tall
    corner = 0.6 * sheet.radius
    box = 0.0, top, sheet.width, sheet.height + corner
    sheet.rounded(box, corner, mixed(body, WHITE, 0.3))
    box = 0.0, top + sheet.line, sheet.width, sheet.height + corner
    sheet.rounded(box, corner, mixed(body, WHITE, 0.08), mixed(body, BLACK, 0.1))


def lane(sheet: Sheet) -> None:
    """The light behind a column that may be played."""
    half = min(sheet.pitch[1] / 2 + 1, sheet.pitch[0] / 2 - 1)
    lit = sheet.ink("lit body")
    box = sheet.middle[0] - half, 0.0, sheet.middle[0] + half, sheet.height + half
    sheet.rounded(box, half, mixed(lit, WHITE, 0.16), mixed(lit, WHITE, 0.04))


def light_square(sheet: Sheet) -> None:
    """It lies around its hole, since anything pale and round would be taken for a disc."""
    x, y = sheet.middle
    half = min(sheet.pitch) / 2
    box = x - half, y - half, x + half, y + half
    sheet.rounded(box, 2 * sheet.line, sheet.ink("light"))


def hole(sheet: Sheet) -> None:
    x, y = sheet.middle
    inside = sheet.ink("lit hole")
    radius = sheet.radius - sheet.line / 2
    sheet.circle((x, y + sheet.line * 0.6), radius, mixed(sheet.ink("lit body"), WHITE, 0.15))
    shaded = mixed(inside, BLACK, sheet.shadow)
    lit = mixed(inside, sheet.ink("body"), 0.9 * sheet.shadow)
    sheet.circle((x, y), radius, shaded, lit)


def disc(sheet: Sheet, seat: int) -> None:
    """Lit from above: a raised rim, and a dished face."""
    (x, y), colour, radius = sheet.middle, sheet.ink(f"{SIDE_INKS[seat]} disc"), sheet.radius
    sheet.circle((x, y + sheet.line * 0.7), radius, mixed(colour, BLACK, 0.7))
    sheet.circle((x, y), radius, mixed(colour, WHITE, 0.4), mixed(colour, BLACK, 0.2))
    sheet.circle((x, y), 0.72 * radius, mixed(colour, BLACK, 0.28), mixed(colour, WHITE, 0.4))
    sheet.circle((x, y), 0.72 * radius - sheet.line * 0.7, mixed(colour, BLACK, 0.04), colour)


def veil(sheet: Sheet, shade: str) -> None:
    """Over a disc, to fade it or make it gleam. It is far less to send than another disc."""
    sheet.circle(sheet.middle, sheet.radius, sheet.ink("hole") if shade == "faded" else WHITE)
    sheet.make_translucent(0.55)


def shade(sheet: Sheet) -> None:
    sheet.rgba = bytearray([*sheet.ink("sky"), 190]) * (sheet.width * sheet.height)


def last_disc(sheet: Sheet) -> None:
    sheet.circle(sheet.middle, 0.2 * sheet.radius + sheet.line / 3, BLACK)
    sheet.circle(sheet.middle, 0.2 * sheet.radius, WHITE)


def star(sheet: Sheet) -> None:
    x, y = sheet.middle
    for reach, colour in (0.8, BLACK), (0.62, WHITE):
        corners = []
        for point in range(10):
            away = reach * sheet.radius * (0.45 if point % 2 else 1)
            angle = point * math.pi / 5
            corners.append((x + away * math.sin(angle), y - away * math.cos(angle)))
        sheet.polygon(corners, colour)


def ghost(sheet: Sheet, seat: int) -> None:
    _ring(sheet, f"{SIDE_INKS[seat]} faded")
    arrow = "▼", sheet.ink(f"{SIDE_INKS[seat]} disc")
    write(sheet, [arrow], sheet.middle, 0.75 * sheet.radius, sheet.width)


def writing(sheet: Sheet, written: Writing) -> None:
    """On a hole of its own, which hides the lines that pass through the cell."""
    main, signs, coming = written
    chosen = next((sign for sign in signs if sign.text == "★"), None)
    if coming is not None:
        _ring(sheet, f"{SIDE_INKS[coming]} disc")
    elif chosen:
        _ring(sheet, chosen.ink)
    else:
        hole(sheet)
    letters = _letters(sheet, [*main, *(sign for sign in signs if sign != chosen)])
    write(sheet, letters, sheet.middle, max(0.8 * sheet.radius, 7), 1.5 * sheet.radius)


def four(sheet: Sheet, step: tuple[int, int]) -> None:
    """It lies behind its discs and holes, and shows as a ring around each and a bar between."""
    centres = sheet.centres(step)
    colour = sheet.ink("writing")
    sheet.stroke([centres[0], centres[-1]], 3 * sheet.line, colour)
    for centre in centres:
        sheet.circle(centre, sheet.radius + sheet.line * 1.25, colour)


def open_line(sheet: Sheet, step: tuple[int, int], seat: int) -> None:
    centres = sheet.centres(step)
    colour = sheet.ink(f"{SIDE_INKS[seat]} disc")
    sheet.stroke([centres[0], centres[-1]], sheet.line, colour)
    for centre in centres:
        sheet.circle(centre, 1.8 * sheet.line, colour)


def _ring(sheet: Sheet, ink: str) -> None:
    sheet.circle(sheet.middle, sheet.radius, sheet.ink(ink))
    sheet.circle(sheet.middle, sheet.radius - sheet.line, sheet.ink("lit hole"))


def _letters(sheet: Sheet, text: Text) -> list[tuple[str, Colour]]:
    return [(char, sheet.ink(run.ink)) for run in text for char in run.text]
