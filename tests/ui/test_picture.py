from dataclasses import replace

import pytest
from support import played

from hillfour.ui.render.board import Scene
from hillfour.ui.render.canvas import Run
from hillfour.ui.render.layout import Key, Picture, View
from hillfour.ui.render.palette import ASCII, Look

LOOKS = [Look(), Look("light", 256), Look(colours=16), Look(colours=0), Look(ascii=True)]
SIZES = [(40, 15), (80, 24), (120, 40), (500, 200)]
NOTE = "Column 9 is out of reach: follow column 6 with 5, 6 or 7"


def draw(scene, look, size):
    view = View("Title", [[Run("Score")]], scene, "Status", Run(NOTE), [Key("q", "quit")])
    return Picture(view, look, *size)


def characters(picture, look):
    rows = ("".join(dot.char for dot in row) for row in picture.canvas.rows)
    return [row.translate(ASCII) if look.ascii else row for row in rows]


def cell(picture, look, column, row):
    """The characters of one cell and the gaps beside it: all that is left without colour."""
    board = picture.board
    x, y = board.left + (column - 1) * board.size.width, board.floor - row * board.size.height
    rows = characters(picture, look)[y : y + board.size.height]
    return tuple(line[x : x + board.size.width + 1] for line in rows)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("look", LOOKS)
def test_nothing_is_told_by_colour_alone(look, size):
    playing = draw(Scene(played("4455667")), look, size)
    blue, amber, last = (cell(playing, look, *at) for at in [(4, 1), (4, 2), (7, 1)])
    assert len({blue, amber, last}) == 3
    going = draw(Scene(played("445566"), cursor=7), look, size)
    assert cell(going, look, 4, 1) != blue  # it is on the winning line in the first picture
    assert cell(going, look, 4, 2) == amber != cell(going, look, 6, 2)
    assert cell(going, look, 4, 1) != amber
    numbers = characters(going, look)[going.board.floor].split()
    assert numbers[3:8] == ["4", "[5]", "[6]", ">7<" if look.ascii else "▸7◂", "8"]
    if look.flat:
        empty, ghost = cell(going, look, 5, 3), cell(going, look, 7, 1)
        assert len({cell(going, look, 4, 1), amber, empty, ghost}) == 4


@pytest.mark.parametrize("game", ["hill", "classic"])
def test_everything_fits_at_every_size(game):
    scene = Scene(played("5656", game=game), cursor=5)
    for width in 40, 41, 46, 59, 79, 80, 121, 200:
        for height in *range(15, 30), 40, 66:
            picture = draw(scene, Look(), (width, height))
            rows = characters(picture, Look())
            assert {len(row) for row in rows} == {width}
            words = " ".join(" ".join(rows).split())
            assert "Score" in words and words.endswith(f"Status {NOTE} q quit")
            numbers = rows[picture.board.floor]
            for column in scene.match.rules.columns:
                x = numbers.index(str(column))
                assert picture.board.column_at(x, picture.board.floor - 1) == column


def test_the_board_grows_with_the_window():
    heights = [draw(Scene(played("")), Look(), size).board.size.height for size in SIZES]
    assert heights == [1, 2, 4, 7]


def test_the_cursor_shows_the_replies_that_it_would_leave():
    picture = draw(Scene(played("56"), cursor=7), Look(), (80, 24))
    floor = picture.board.floor
    marks = characters(picture, Look())[floor + 1]
    assert [picture.board.column_at(x, floor) for x, c in enumerate(marks) if c == "○"] == [6, 7, 8]


def test_a_falling_disc_is_drawn_above_its_cell():
    look, landed = Look(colours=0), Scene(played("55"))
    falling = draw(replace(landed, falling=6), look, (80, 24))
    assert "╭──╮" in cell(falling, look, 5, 6)[0]
    assert cell(falling, look, 5, 2) == cell(falling, look, 5, 3)


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_legal_columns_stay_lit_in_256_colours(theme):
    from rich.color import Color, ColorSystem

    inks = Look(theme, 256).inks
    names = "sky", "hill", "hill lit", "Blue", "Amber"
    assert len({Color.parse(inks[n]).downgrade(ColorSystem.EIGHT_BIT).number for n in names}) == 5
