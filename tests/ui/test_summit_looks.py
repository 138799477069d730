"""The Summit on the screen."""

import re
from dataclasses import replace

import pytest
from support import at, piloted, window

from hillfour import HILL
from hillfour.core.match import Match
from hillfour.features.summit.lesson import LESSON, LIGHT
from hillfour.page.page import Marks, Page
from hillfour.page.sentences import MORE
from hillfour.page.text import words
from hillfour.ui.render.layout import Layout
from hillfour.ui.render.palette import Palette

PALETTES = [
    Palette(theme, colours, in_ascii)
    for theme in ("dark", "light")
    for colours, in_ascii in [(1 << 24, False), (256, False), (16, False), (0, False), (256, True)]
]
ROWS = "Light and dark", "Chapter 1", "Beat medium", "Beat hard", "Beat perfect"


def lightness(red, green, blue):
    return 0.3 * red + 0.59 * green + 0.11 * blue


def laid_out(palette, size):
    marks = Marks(counts={(5, 3): 10, (4, 1): 6}, light=LIGHT)
    return Layout(Page("", Match(at("55"), "easy"), marks, words("")), [], palette, *size)


@pytest.mark.parametrize("size", [(40, 15), (80, 24), (120, 40)], ids=str)
@pytest.mark.parametrize("palette", PALETTES, ids=lambda p: f"{p.theme} {p.colours} {p.ascii}")
def test_light_cells_show_without_hue(palette, size):
    layout = laid_out(palette, size)
    grid = layout.grid
    for cell in set(HILL.cells) - {(5, 1), (5, 2)}:
        x, y = grid.corner(cell)
        dots = [d for row in layout.canvas.rows[y:][: grid.size.height] for d in row[x:][:3]]
        if palette.flat:
            assert any(dot.char == "░" for dot in dots) == (cell in LIGHT), cell
        else:
            inks = {ink for dot in dots for ink in dot[1:3] if ink.endswith("hole")}
            [shade] = (lightness(*bytes.fromhex(palette.inks[ink][1:])) for ink in inks)
            dark_up_to, light_from = (40, 100) if palette.theme == "dark" else (160, 250)
            assert shade > light_from if cell in LIGHT else shade < dark_up_to, cell


def test_light_cells_are_lighter_in_pixels():
    layout = laid_out(Palette(pixels=(9, 19)), (80, 24))
    for cell in (4, 1), (5, 3), (4, 2), (3, 2):
        x, y = layout.grid.corner(cell)
        top = max((p for p in layout.pictures if (p.x, p.y) == (x, y)), key=lambda p: p.layer)
        bitmap = top.tile.bitmap()
        under_the_digits = 4 * (bitmap.width * (bitmap.height * 4 // 5) + bitmap.width // 2)
        assert (lightness(*bitmap.rgba[under_the_digits:][:3]) > 100) == (cell in LIGHT), cell


@pytest.mark.parametrize("size", [(40, 15), (60, 21), (60, 22), (80, 24)], ids=str)
async def test_every_row_of_the_climb_can_be_seen_under_its_picture(size):
    async with piloted(window(), size) as pilot:
        await pilot.type("m", "down", "down", "down", "enter")
        for row in *ROWS, "The exam":
            await pilot.see(f"▸ {row}")
            assert re.search(r"(?s)exam ▼.*perfect ▼.*●", pilot.text())
            await pilot.type("down")


async def test_the_lesson_and_the_first_card_fit_the_smallest_screen():
    session = window()
    session.profile.settings.change(replace(session.profile.settings.chosen, animation=False))
    async with piloted(session, (40, 15)) as pilot:
        await pilot.type("m", "down", "down", "down", "enter", "enter")
        for task in LESSON.tasks:
            for key in str(task.right[0]), "enter":
                assert task.title in pilot.text() and MORE not in pilot.text()
                await pilot.type(key)
        await pilot.type("enter", "5")
        await pilot.see("to play: column 4, 5 or 6")
        await pilot.type("5")
        await pilot.see("The habit would play 5. Column 5 only draws.")
        assert "★ habit ★" in pilot.text()
        await pilot.type("?")
        await pilot.see("Keys")
        assert "take a light cell" in " ".join(pilot.app.stack.top._strategy)
