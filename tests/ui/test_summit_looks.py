"""The Summit on the screen."""

import re
from dataclasses import replace

import pytest
from climbing import CARDS, DAY, learn, start, summit
from support import at, do, piloted, window

from hillfour import CLASSIC, HILL
from hillfour.ai.summit.course import course_of
from hillfour.ai.summit.hill import LESSON, LIGHT
from hillfour.core.match import Match
from hillfour.features.joins import begin
from hillfour.features.summit.top import OnTheTop
from hillfour.page.page import Marks, Page
from hillfour.page.sentences import MORE
from hillfour.page.text import words
from hillfour.ui.display.view import View
from hillfour.ui.render.layout import Layout
from hillfour.ui.render.palette import Palette
from hillfour.ui.render.pixels.painter import Layer

PALETTES = [
    Palette(theme, colours, in_ascii)
    for theme in ("dark", "light")
    for colours, in_ascii in [(1 << 24, False), (256, False), (16, False), (0, False), (256, True)]
]
ROWS = (
    "Light and dark",
    "Chapter 1",
    "The map",
    "Beat perfect",
    "Varied",
    "Beat medium",
    "Beat hard",
)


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
            assert any("light" in dot[1:3] for dot in dots) == (cell in LIGHT), cell
            hole, mark = (bytes.fromhex(palette.inks[ink][1:]) for ink in ("hole", "light"))
            assert abs(lightness(*hole) - lightness(*mark)) > 40


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=str)
def test_a_light_cell_is_still_an_empty_hole(size):
    """Filled with a pale colour, it looked like a disc."""
    layout = laid_out(Palette(colours=256), size)
    grid = layout.grid

    def dots(cell):
        x, y = grid.corner(cell)
        rows = layout.canvas.rows[y:][: grid.size.height]
        return [row[x + across] for row in rows for across in (0, grid.size.across - 1)]

    assert (1, 1) in LIGHT and (1, 2) not in LIGHT and dots((1, 1)) == dots((1, 2))


def test_in_pixels_a_light_cell_has_a_pale_square_around_its_hole():
    layout = laid_out(Palette(pixels=(9, 19)), (80, 24))
    squares = {(p.x, p.y): p.tile.bitmap() for p in layout.pictures if p.layer is Layer.SQUARE}
    assert set(squares) == {layout.grid.corner(cell) for cell in LIGHT - {(5, 1)}}
    bitmap = squares[layout.grid.corner((1, 1))]
    near_a_corner = 4 * (bitmap.width * 4 + 8)
    assert lightness(*bitmap.rgba[near_a_corner:][:3]) > 150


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
        await pilot.see("Column 6 takes a cell that Amber needs.")
        assert "★ habit ★" in pilot.text()
        await pilot.type("?")
        await pilot.see("Keys")
        assert "take a light cell" in " ".join(pilot.app.stack.top._strategy)


@pytest.mark.parametrize("size", [(40, 15), (80, 24), (120, 40)], ids=str)
async def test_the_maps_last_row_can_be_reached_under_its_key(size):
    session = window()
    learn(session.profile, CARDS[:3], due_in=-1)
    async with piloted(session, size) as pilot:
        await pilot.type("m", "down", "down", "down", "enter")
        await pilot.choose("The map")
        await pilot.see("!!!···")
        await pilot.type("end")
        await pilot.see("▸ Start the course")
        assert "! due" in pilot.text()


@pytest.mark.parametrize("size", [(40, 15), (80, 24), (120, 40)], ids=str)
async def test_the_top_of_the_summit_fits_the_window(size):
    session = window()
    session.profile.summits[HILL].reach("exam", DAY)
    async with piloted(session, size) as pilot:
        pilot.app._controls.do(lambda: pilot.app.stack.open(OnTheTop(pilot.app.stack, HILL)))
        await pilot.see("You stand on the Summit.")
        assert "●│" in pilot.text() and "scroll" not in pilot.text()


@pytest.mark.slow
@pytest.mark.parametrize("rules", [HILL, CLASSIC], ids=repr)
def test_every_cards_words_fit_the_smallest_screen(rules):
    stack = summit(game=rules.name)
    for card in course_of(rules).cards.values():
        do(stack, f"card {card.number}")
        assert not View(stack).lay_out(40, 15).cut, card.number


def test_classics_lesson_fits_the_smallest_screen():
    stack = begin(window("classic"))
    start(do(stack, "summit").stack)
    for task in course_of(CLASSIC).teaching.lesson.tasks:
        wrong = next(c for c in stack.top.match.position.legal_columns if c not in task.right)
        for command in str(wrong), str(task.right[0]), "<enter>":
            assert not View(stack).lay_out(40, 15).cut, task.title
            do(stack, command)
