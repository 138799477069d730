import re
from operator import mul

import pytest
from rich.color import Color, ColorSystem
from support import played

from hillfour.ai.coach.habit import Habit, open_lines
from hillfour.core.rules import HILL
from hillfour.page.coaching.marks import with_counts
from hillfour.page.page import DECIDED, Label, ListedDisc, Marks, Page
from hillfour.page.text import words
from hillfour.ui.render import geometry
from hillfour.ui.render.buttons import Button
from hillfour.ui.render.canvas import Canvas
from hillfour.ui.render.characters.shapes import circle
from hillfour.ui.render.graph import draw_graph
from hillfour.ui.render.last_board import LastBoard
from hillfour.ui.render.layout import Layout
from hillfour.ui.render.palette import ASCII, SIDE_INKS, Palette

LOOKS = [
    Palette(),
    Palette("light", 256),
    Palette(colours=16),
    Palette(colours=0),
    Palette(ascii=True),
]
SIZES = [(40, 15), (80, 24), (120, 40), (500, 200)]
NOTE = "Column 9 is out of reach: follow column 6 with 5, 6 or 7"


def draw(scene, look, size, cache=None):
    page = Page("Title", *scene, words("Status"), heading="Score", note=words(NOTE))
    return Layout(page, [Button("q", "quit", "q")], look, *size, cache)


def characters(picture, look):
    rows = ("".join(dot.char for dot in row) for row in picture.canvas.rows)
    return [row.translate(ASCII) if look.ascii else row for row in rows]


def dots(picture, column, row):
    """The rows of one cell, with the gaps beside it."""
    (x, y), size = picture.grid.corner((column, row)), picture.grid.size
    rows = picture.canvas.rows[y : y + size.height]
    return [line[x - size.gap : x + size.width] for line in rows]


def cell(picture, look, column, row):
    """A cell's characters: all that is left without colour."""
    rows = ("".join(dot.char for dot in line) for line in dots(picture, column, row))
    return tuple(line.translate(ASCII) if look.ascii else line for line in rows)


def inks(picture, column, row):
    return {ink for line in dots(picture, column, row) for dot in line for ink in dot[1:3]}


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("look", LOOKS[2:])
def test_in_outline_nothing_is_told_by_colour_alone(look, size):
    going = draw((played("445566"), Marks(cursor=7)), look, size)
    blue, amber, last, ghost, empty = (
        cell(going, look, *at) for at in [(4, 1), (4, 2), (6, 2), (7, 1), (6, 4)]
    )
    assert len({blue, amber, last, ghost, empty}) == 5
    numbers = characters(going, look)[going.grid.floor].split()
    assert numbers[3:8] == ["4", "[5]", "[6]", ">7<" if look.ascii else "▸7◂", "8"]


@pytest.mark.parametrize("size", [*SIZES, (80, 31)])
def test_in_colour_both_sides_are_the_same_solid_disc(size):
    going = draw((played("445566"), Marks()), Palette(), size)
    assert cell(going, Palette(), 4, 1) == cell(going, Palette(), 4, 2)
    assert {ink for ink in inks(going, 4, 2) if ink.startswith(SIDE_INKS)} == {"them disc"}
    assert "pale" in inks(going, 6, 2) or "[" in cell(going, Palette(), 6, 2)[0]


@pytest.mark.parametrize("size", [*SIZES, (80, 31)])
def test_numbers_are_under_the_middle_of_their_discs_and_verdicts_stand_apart(size):
    labels = dict.fromkeys(HILL.columns, Label("L12", "loss 12", "bad", best=True))
    picture = draw((played("5"), Marks(labels=labels, falling=1)), Palette(), size)
    *_, numbers, verdicts = picture.canvas.rows[: picture.grid.floor + 2]
    floor = picture.canvas.rows[picture.grid.floor - 1]
    disc = [x for x, dot in enumerate(floor) if "you disc" in (dot.ink, dot.paper)]
    assert [dot.char for dot in numbers].index("5") == (disc[0] + disc[-1]) / 2
    assert len("".join("#" if dot.paper == "bad" else " " for dot in verdicts).split()) == 9


@pytest.mark.parametrize("game", ["hill", "classic"])
def test_everything_fits_at_every_size(game):
    scene = (played("5656", game=game), Marks(cursor=5))
    for width in 40, 41, 46, 59, 79, 80, 121, 200:
        for height in *range(15, 30), 40, 66:
            picture = draw(scene, Palette(), (width, height))
            rows = characters(picture, Palette())
            assert {len(row) for row in rows} == {width}
            said = " ".join(" ".join(rows).split())
            assert "Score" in said and said.endswith("q quit")
            assert set(NOTE.split()) <= set(said.split())
            numbers = rows[picture.grid.floor]
            for column in scene[0].rules.columns:
                x = numbers.index(str(column))
                assert picture.grid.column_at(x, picture.grid.floor - 1) == column


def test_the_board_grows_with_the_window():
    heights = [draw((played(""), Marks()), Palette(), size).grid.size.height for size in SIZES]
    assert heights == [1, 2, 4, 7]


def test_the_cursor_shows_the_replies_that_it_would_leave():
    picture = draw((played("56"), Marks(cursor=7)), Palette(), (80, 24))
    floor = picture.grid.floor
    marks = characters(picture, Palette())[floor + 1]
    assert [picture.grid.column_at(x, floor) for x, c in enumerate(marks) if c == "●"] == [6, 7, 8]


def test_a_falling_disc_is_drawn_above_its_cell():
    look, landed = Palette(colours=0), (played("55"), Marks())
    falling = draw((landed[0], Marks(falling=6)), look, (80, 24))
    assert "╭─╮" in cell(falling, look, 5, 6)[0]
    assert cell(falling, look, 5, 2) == cell(falling, look, 5, 3)


def test_a_cached_board_looks_like_one_drawn_afresh():
    scenes = [
        (played("1234", game="classic"), Marks()),
        (played("3412", game="classic"), Marks()),  # an equal position, with another last disc
        (played("3412", game="classic"), Marks(cursor=2)),
    ]
    cache = LastBoard()
    for scene in scenes:
        for size in (80, 24), (80, 24), (81, 24), (80, 24):
            cached = draw(scene, Palette(), size, cache)
            assert cached.canvas.rows == draw(scene, Palette(), size).canvas.rows


def shown(palette, ink):
    """As the terminal gets it. In 16 colours that is the VGA palette, which terminals vary."""
    colour = Color.parse(palette.inks[ink])
    system = {256: ColorSystem.EIGHT_BIT}.get(palette.colours, ColorSystem.TRUECOLOR)
    return colour.downgrade(system).get_truecolor()


NORMAL = (1, 0, 0), (0, 1, 0), (0, 0, 1)
# Machado, Oliveira and Fernandes's matrices (2009), at full severity, for linear light.
COLOUR_BLIND = {
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}


def contrast(palette, one, other, sight=NORMAL):
    def luminance(ink):
        parts = (part / 255 for part in shown(palette, ink))
        light = [p / 12.92 if p <= 0.03928 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
        r, g, b = (min(max(sum(map(mul, row, light)), 0), 1) for row in sight)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    dark, light = sorted(map(luminance, (one, other)))
    return light / dark


@pytest.mark.parametrize("game", ["hill", "classic"])
@pytest.mark.parametrize("colours", [1 << 24, 256])
@pytest.mark.parametrize("theme", ["dark", "light"])
def test_the_sides_differ_in_lightness_to_any_eye(theme, game, colours):
    palette = Palette(theme, colours, game=game)
    assert contrast(palette, "you disc", "them disc") >= 2.1
    for name, sight in COLOUR_BLIND.items():
        assert contrast(palette, "you disc", "them disc", sight) >= 1.75, name


@pytest.mark.parametrize("game", ["hill", "classic"])
@pytest.mark.parametrize("colours", [1 << 24, 256, 16])
@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize("ascii_only", [False, True])
def test_contrast(theme, colours, game, ascii_only):
    palette = Palette(theme, colours, ascii_only, game)
    for ink in "text", "soft", "faint", "accent", "good", "bad", "you", "them":
        for paper in "sky", "panel", "ground":
            assert contrast(palette, ink, paper) >= 4.5, (ink, paper)
    assert contrast(palette, *palette.legible("Amber", "them", "sky")) >= 4.5
    # By day a disc is a patch of colour in a white hole, and only the writing needs this much.
    by_day = theme == "light" and not palette.flat
    discs = [] if by_day else ["you disc", "them disc"]
    for hole in "hole", "lit hole":
        for ink in *discs, "you bright", "them bright", "writing":
            assert contrast(palette, ink, hole) >= 4.5, (ink, hole)
    if not palette.flat:
        assert game == "classic" or contrast(palette, "body", "lit body") >= 1.4
        assert len(set(shown(palette, "body"))) > 1  # never a grey heap


@pytest.mark.parametrize("game", ["hill", "classic"])
@pytest.mark.parametrize("colours", [1 << 24, 256])
def test_by_day_the_holes_are_pale_and_a_name_has_its_discs_colour(game, colours):
    palette = Palette("light", colours, game=game)
    assert max(contrast(palette, hole, "sky") for hole in ("hole", "lit hole")) < 1.2
    assert palette.legible("Amber", "them", "sky") == ("text", "them disc")
    assert palette.legible("▸5◂", "sky", "them") == ("text", "them disc")
    assert palette.legible("●", "them", "sky") == ("them disc", "sky")
    smallest = draw((played("565", game=game), Marks()), palette, (40, 15))
    assert dots(smallest, 6, 1)[0][2].paper == "them disc"


def test_the_slopes_are_lit_when_every_column_is():
    picture = draw((played(""), Marks()), Palette(colours=256), (80, 24))
    assert picture.canvas.rows[picture.grid.floor - 1][8].paper == "lit body"


@pytest.mark.parametrize("aspect", [1.8, 2.1, 2.4])
@pytest.mark.parametrize("size", geometry.SIZES[:-3], ids=str)
def test_discs_are_round_and_separate(size, aspect):
    points = {
        (8 * x + bit % 8, 8 * y + bit // 8)
        for (x, y), mask in circle(size, aspect).items()
        for bit in range(64)
        if mask >> bit & 1
    }
    wide, tall = (len({point[axis] for point in points}) / 8 for axis in (0, 1))
    assert 0.88 < tall * aspect / wide < 1.12
    assert wide <= size.width - 1 and tall <= size.height - 0.25


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("moves", ["4455667", "14152617", "1212121", "12233434744"])
def test_a_four_is_marked_in_each_of_its_cells_and_hides_no_disc(look, size, moves):
    match = played(moves, game="classic")
    (four,), seat = match.position.outcome.lines, SIDE_INKS[len(moves) % 2 == 0]
    before = played(moves[:-1], game="classic")
    bare, hinted = (draw((before, marks), look, size) for marks in (Marks(), Marks(four=four)))
    won = draw((match, Marks()), look, size)
    for at in four:
        assert cell(bare, look, *at) != cell(hinted, look, *at) != cell(won, look, 1, 6)
        assert cell(bare, look, *at) != cell(won, look, *at)
        assert f"{seat} disc" in inks(won, *at)
    assert not set("".join(characters(won, look))) & set("★*[")


def test_the_graph_shows_who_how_near_and_the_blunders():
    steps = [
        ListedDisc(4, 0, True, 0, 20),
        ListedDisc(4, 1, True),
        ListedDisc(4, 0, True, 1, 1, DECIDED),
    ]
    canvas = Canvas(3, 5)
    spots = draw_graph(canvas, steps, 1, Palette())
    rows = ["".join("█" if d.paper == "them" else d.char for d in row) for row in canvas.rows]
    assert rows == ["   ", "▂▁ ", "  █", "  █", "▲ ×"]
    assert (spots[0, 0], spots[2, 4]) == (1, 3)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("look", LOOKS)
def test_a_plan_shows_its_counts_and_lines_without_colour_and_hides_no_disc(look, size):
    match = played("5456")
    position = match.position
    habit = Habit.among(position, position.legal_columns)
    bare, drawn = (draw((match, m), look, size) for m in (Marks(), with_counts(Marks(), habit, 5)))
    changed = {at for at in HILL.cells if cell(bare, look, *at) != cell(drawn, look, *at)}
    on_a_line = {at for line in open_lines(position, 5) for at in line if not position.owner(at)}
    assert changed == on_a_line | {(5, 3), (6, 2), (7, 1)}
    for column, count in habit.counts.items():
        text = "".join(cell(drawn, look, *position.landing(column)))
        assert re.findall(r"\d+", text) == [str(count)]
        assert ("*" in text.translate(ASCII)) == (column == 5)


@pytest.mark.parametrize("size", SIZES[1:])
def test_a_numbered_cell_still_shows_that_it_is_in_the_four(size):
    line, four = ((4, 1), (3, 1)), ((4, 1), (5, 1), (6, 1), (7, 1))
    picture = draw((played("55"), Marks(line=line, four=four)), Palette(), size)
    assert ["writing" in inks(picture, *at) for at in line] == [True, False]
    aimed = draw((played("55"), Marks(cursor=4, four=four)), Palette(), size)
    assert "▼" in "".join(cell(aimed, Palette(), 4, 1)) and "writing" in inks(aimed, 4, 1)


@pytest.mark.parametrize("size", SIZES)
def test_open_lines_are_strokes_that_run_their_way(size):
    match = played("55")
    marks = with_counts(Marks(), Habit.among(match.position, (4, 5, 6)), 5)
    picture = draw((match, marks), Palette(), size)
    for at, strokes in {(5, 5): "│", (6, 4): "╱", (4, 4): "╲", (7, 3): "─▁"}.items():
        drawn = {d.char for row in dots(picture, *at) for d in row if d.ink == "you bright"}
        assert drawn and drawn <= set(strokes)
