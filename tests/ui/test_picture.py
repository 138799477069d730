import pytest
from support import played

from hillfour.ui.render.board import Marks
from hillfour.ui.render.canvas import Run
from hillfour.ui.render.layout import Layout
from hillfour.ui.render.page import Button, Page
from hillfour.ui.render.palette import ASCII, Palette
from hillfour.ui.words.text import words

LOOKS = [
    Palette(),
    Palette("light", 256),
    Palette(colours=16),
    Palette(colours=0),
    Palette(ascii=True),
]
SIZES = [(40, 15), (80, 24), (120, 40), (500, 200)]
NOTE = "Column 9 is out of reach: follow column 6 with 5, 6 or 7"


def draw(scene, look, size):
    page = Page("Title", [Run("Score")], *scene, words("Status"), words(NOTE))
    return Layout(page, [Button("q", "quit", "q")], look, *size)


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
    playing = draw((played("4455667"), Marks()), look, size)
    blue, amber, last = (cell(playing, look, *at) for at in [(4, 1), (4, 2), (7, 1)])
    assert len({blue, amber, last}) == 3
    going = draw((played("445566"), Marks(cursor=7)), look, size)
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
    scene = (played("5656", game=game), Marks(cursor=5))
    for width in 40, 41, 46, 59, 79, 80, 121, 200:
        for height in *range(15, 30), 40, 66:
            picture = draw(scene, Palette(), (width, height))
            rows = characters(picture, Palette())
            assert {len(row) for row in rows} == {width}
            said = " ".join(" ".join(rows).split())
            assert "Score" in said and said.endswith(f"Status {NOTE} q quit")
            numbers = rows[picture.board.floor]
            for column in scene[0].rules.columns:
                x = numbers.index(str(column))
                assert picture.board.column_at(x, picture.board.floor - 1) == column


def test_the_board_grows_with_the_window():
    heights = [draw((played(""), Marks()), Palette(), size).board.size.height for size in SIZES]
    assert heights == [1, 2, 4, 7]


def test_the_cursor_shows_the_replies_that_it_would_leave():
    picture = draw((played("56"), Marks(cursor=7)), Palette(), (80, 24))
    floor = picture.board.floor
    marks = characters(picture, Palette())[floor + 1]
    assert [picture.board.column_at(x, floor) for x, c in enumerate(marks) if c == "○"] == [6, 7, 8]


def test_a_falling_disc_is_drawn_above_its_cell():
    look, landed = Palette(colours=0), (played("55"), Marks())
    falling = draw((landed[0], Marks(falling=6)), look, (80, 24))
    assert "╭──╮" in cell(falling, look, 5, 6)[0]
    assert cell(falling, look, 5, 2) == cell(falling, look, 5, 3)


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_legal_columns_stay_lit_in_256_colours(theme):
    from rich.color import Color, ColorSystem

    inks = Palette(theme, 256).inks
    names = "sky", "hill", "hill lit", "you", "them"
    assert len({Color.parse(inks[n]).downgrade(ColorSystem.EIGHT_BIT).number for n in names}) == 5
