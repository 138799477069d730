import re

import pytest
from rich.color import Color, ColorSystem
from support import played

from hillfour.ai.coach.plan import plan_against
from hillfour.core.rules import HILL
from hillfour.core.verdict import Verdict
from hillfour.ui.render.board import BoardCache, Marks
from hillfour.ui.render.canvas import Canvas, Run
from hillfour.ui.render.characters import sprites
from hillfour.ui.render.characters.shapes import circle
from hillfour.ui.render.coach import with_plan
from hillfour.ui.render.graph import draw_graph
from hillfour.ui.render.layout import Layout
from hillfour.ui.render.page import Button, ListedDisc, Page
from hillfour.ui.render.palette import ASCII, SIDE_INKS, Palette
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


def draw(scene, look, size, cache=None):
    page = Page("Title", [Run("Score")], *scene, words("Status"), words(NOTE))
    return Layout(page, [Button("q", "quit", "q")], look, *size, cache)


def characters(picture, look):
    rows = ("".join(dot.char for dot in row) for row in picture.canvas.rows)
    return [row.translate(ASCII) if look.ascii else row for row in rows]


def cell(picture, look, column, row):
    """The characters of one cell and the gaps beside it: all that is left without colour."""
    board = picture.board
    x, y = board.left + (column - 1) * board.size.width, board.floor - row * board.size.height
    rows = characters(picture, look)[y : y + board.size.height]
    return tuple(line[x : x + board.size.width + 1] for line in rows)


def seen(picture, look, column, row):
    """A cell with no hues: its characters, and how many inks its disc has."""
    board = picture.board
    x, y = board.left + (column - 1) * board.size.width, board.floor - row * board.size.height
    dots = [
        d
        for line in picture.canvas.rows[y : y + board.size.height]
        for d in line[x + 1 : x + board.size.width]
    ]
    inks = {ink for dot in dots for ink in (dot.ink, dot.paper) if ink.startswith(SIDE_INKS)}
    return cell(picture, look, column, row), len(inks)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("look", LOOKS)
def test_nothing_is_told_by_colour_alone(look, size):
    going = draw((played("445566"), Marks(cursor=7)), look, size)
    blue, amber, last, ghost, empty = (
        seen(going, look, *at) for at in [(4, 1), (4, 2), (6, 2), (7, 1), (6, 4)]
    )
    assert len({blue, amber, last, ghost, empty}) == 5
    numbers = characters(going, look)[going.board.floor].split()
    assert numbers[3:8] == ["4", "[5]", "[6]", ">7<" if look.ascii else "▸7◂", "8"]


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


def test_a_cached_board_looks_like_one_drawn_afresh():
    scenes = [
        (played("1234", game="classic"), Marks()),
        (played("3412", game="classic"), Marks()),  # an equal position, with another last disc
        (played("3412", game="classic"), Marks(cursor=2)),
    ]
    cache = BoardCache()
    for scene in scenes:
        for size in (80, 24), (80, 24), (81, 24), (80, 24):
            cached = draw(scene, Palette(), size, cache)
            assert cached.canvas.rows == draw(scene, Palette(), size).canvas.rows


def shown(palette, ink):
    """As the terminal gets it. In 16 colours that is the VGA palette, which terminals vary."""
    colour = Color.parse(palette.inks[ink])
    system = {256: ColorSystem.EIGHT_BIT}.get(palette.colours, ColorSystem.TRUECOLOR)
    return colour.downgrade(system).get_truecolor()


def contrast(palette, one, other):
    def luminance(ink):
        parts = (part / 255 for part in shown(palette, ink))
        r, g, b = (p / 12.92 if p <= 0.03928 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    dark, light = sorted(map(luminance, (one, other)))
    return light / dark


@pytest.mark.parametrize("game", ["hill", "classic"])
@pytest.mark.parametrize("colours", [1 << 24, 256, 16])
@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize("ascii_only", [False, True])
def test_contrast(theme, colours, game, ascii_only):
    palette = Palette(theme, colours, ascii_only, game)
    for ink in "text", "soft", "faint", "accent", "good", "bad", "you", "them":
        for paper in "sky", "panel", "ground":
            assert contrast(palette, ink, paper) >= 4.5, (ink, paper)
    for hole in "hole", "lit hole":
        for disc in "you disc", "them disc", "them upper", "them lower":
            assert contrast(palette, disc, hole) >= (4.5 if "disc" in disc else 3), (disc, hole)
    if not palette.flat:
        assert contrast(palette, "them upper", "them lower") >= 1.25
        assert game == "classic" or contrast(palette, "body", "lit body") >= 1.4
        assert len(set(shown(palette, "body"))) > 1  # never a grey heap


def test_the_slopes_are_lit_when_every_column_is():
    picture = draw((played(""), Marks()), Palette(colours=256), (80, 24))
    assert picture.canvas.rows[picture.board.floor - 1][8].paper == "lit body"


@pytest.mark.parametrize("aspect", [1.8, 2.1, 2.4])
@pytest.mark.parametrize("size", sprites.SIZES[:-1], ids=str)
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
@pytest.mark.parametrize("moves", ["4455667", "14152617"])
def test_a_win_is_one_joined_line(look, size, moves):
    won = played(moves, game="classic")
    picture = draw((won, Marks()), look, size)
    board, ink = picture.board, f"{SIDE_INKS[len(moves) % 2 == 0]} disc"
    rows = picture.canvas.rows[board.floor - board.size.height : board.floor]
    for gap in 4, 5, 6:
        between = [row[board.left + gap * board.size.width] for row in rows]
        assert any(ink in (dot.ink, dot.paper) for dot in between)
    assert not set("".join(characters(picture, look))) & set("★*[")


def test_the_graph_shows_who_how_near_and_the_blunders():
    steps = [
        ListedDisc(4, 0, True, 0, 20),
        ListedDisc(4, 1, True),
        ListedDisc(4, 0, True, 1, 1, blunder=True),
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
    verdicts = {column: Verdict.of(position, int(column == 5)) for column in position.legal_columns}
    plan = plan_against(position, verdicts, played=7)
    bare, drawn = (draw((match, m), look, size) for m in (Marks(), with_plan(Marks(), plan)))
    changed = {at for at in HILL.cells if cell(bare, look, *at) != cell(drawn, look, *at)}
    on_a_line = {at for line in plan.lines for at in line if position.owner(at) is None}
    assert changed == on_a_line | {(5, 3), (6, 2), (7, 1)}
    for column, count in plan.counts.items():
        text = "".join(cell(drawn, look, *position.landing(column)))
        assert re.findall(r"\d+", text) == [str(count)]
        assert ("*" in text.translate(ASCII)) == (column == 5)
