"""The board in real pixels: what is drawn, and what a terminal is sent."""

import math
import re
import zlib
from base64 import b64decode
from collections import Counter
from dataclasses import replace

import pytest
from command import HILLFOUR, PYTHON
from support import BLUE_WINS, eventually, played, saved, window
from terminal import ANSWERS, Screen, Terminal

from hillfour.core.rules import Side
from hillfour.page.page import ListedDisc, Marks, Page
from hillfour.page.text import words
from hillfour.ui.display.gallery import ANCHOR, Gallery, around
from hillfour.ui.render.buttons import Button
from hillfour.ui.render.geometry import Area
from hillfour.ui.render.layout import Layout
from hillfour.ui.render.palette import Palette
from hillfour.ui.render.pixels import lettering, tiles
from hillfour.ui.render.pixels.bitmap import WHITE, Bitmap

CELL = 9, 19
KITTY = {"TERM": "xterm-kitty"}
TAKES_PICTURES = {b"a=q": b"\x1b_Gi=31;OK\x1b\\"} | ANSWERS
LONG = {"hill": "3456667767765655543321112332298888994444", "classic": "334233225615625566352544"}


def lay_out(match, marks, size=(80, 24), **more):
    page = Page(
        "Title", match, marks, words("Status"), heading="Score " * 6, note=words("Note"), **more
    )
    palette = Palette(game=match.rules.name, pixels=CELL)
    return Layout(page, [Button("q", "quit", "q")], palette, *size)


def opacity(bitmap):
    return sum(bitmap.rgba[3::4]) / 255


@pytest.mark.parametrize("radius", [3, 16.3, 70])
def test_a_circle_has_its_area_and_a_smooth_edge(radius):
    bitmap = Bitmap(150, 150)
    bitmap.circle((75, 75.5), radius, WHITE)
    assert opacity(bitmap) == pytest.approx(math.pi * radius**2, rel=0.03)
    assert len(set(bitmap.rgba[3::4])) > 5


def test_every_digit_and_sign_is_drawn_differently():
    drawn = set()
    for char in "0123456789!◆◇▼≡":
        bitmap = Bitmap(20, 20)
        lettering.write(bitmap, [(char, WHITE)], (10, 10), 13, 20)
        assert opacity(bitmap) > 15, char
        drawn.add(bytes(bitmap.rgba))
    assert len(drawn) == 15


@pytest.mark.parametrize("game", LONG)
@pytest.mark.parametrize(
    "more",
    [{"ratings": [("You", "800"), ("Perfect", "never errs")]}, {"steps": [ListedDisc(5, 0)]}],
    ids=["play", "study"],
)
def test_no_picture_lies_over_text_or_outside_the_window(game, more):
    match = played(LONG[game], game=game)
    marks = Marks(four=((6, 6), (7, 5), (8, 4), (9, 3)) if game == "hill" else ())
    for width in 40, 46, 64, 77, 78, 80, 100, 106, 120, 200:
        for height in 15, 19, 20, 21, 24, 25, 28, 36, 40, 66:
            layout = lay_out(match, marks, (width, height), **more)
            for tile, x, y, *_ in layout.pictures:
                assert 0 <= x <= width - tile.columns and 0 <= y <= height - tile.rows
                rows = layout.canvas.rows[y : y + tile.rows]
                under = {dot.char for row in rows for dot in row[x : x + tile.columns]}
                assert under == {" "}, (width, height, tile.draw)


@pytest.mark.parametrize(
    "mark",
    [
        {"cursor": 5},
        {"falling": 5},
        {"threats": {((3, 1), Side.FIRST): True, ((3, 1), Side.SECOND): False}},
        {"line": ((5, 2), (4, 1))},
        {"four": ((2, 1), (3, 1), (4, 1), (5, 1))},
        {"counts": {(5, 2): 10}, "chosen": (5, 2)},
        {"open_lines": (((5, 1), (6, 2), (7, 3), (8, 4)),)},
    ],
    ids=lambda mark: next(iter(mark)),
)
def test_every_mark_is_a_picture(mark):
    bare, marked = (lay_out(played("56"), marks).pictures for marks in (Marks(), Marks(**mark)))
    added = set(marked) - set(bare)
    assert added and all(opacity(picture.tile.bitmap()) > 100 for picture in added)


def test_the_follow_columns_the_last_disc_and_a_win_are_where_the_mouse_finds_them():
    def cells(moves, draw):
        layout = lay_out(played(moves), Marks())
        corners = [(x, y) for tile, x, y, *_ in layout.pictures if tile.draw is draw]
        return [layout.grid.cell_at(*corner) for corner in corners]

    assert cells("56", tiles.lane) == [(5, 7), (6, 6), (7, 5)]
    assert cells("566", tiles.last_disc) == [(6, 2)]
    assert cells("4455667", tiles.four) == [(4, 1)]


def test_a_tile_is_sent_whole_in_chunks():
    picture = lay_out(played("5"), Marks(), (200, 66)).pictures[-1]
    picture = picture._replace(
        tile=picture.tile._replace(palette=replace(picture.tile.palette, pixels=(20, 42)))
    )
    chunks = re.findall(r"m=([01]),q=2;([^\x1b]*)", Gallery().show([picture], (0, 0)))
    assert [more for more, _ in chunks] == ["1"] * (len(chunks) - 1) + ["0"] and len(chunks) > 1
    assert max(len(data) for _, data in chunks) == 4096
    whole = zlib.decompress(b64decode("".join(data for _, data in chunks)))
    assert whole == picture.tile.bitmap().rgba


def named(name):
    return {b"\x1b[>q": f"\x1bP>|{name}\x1b\\".encode()} | TAKES_PICTURES


def start(*args, env=KITTY, answers=TAKES_PICTURES, cell=CELL, **options):
    game = Terminal(*args, env=env, answers=answers, **options)
    game.resize(80, 24, cell)
    return game


def shown(game):
    return [tile for tile, _ in game.screen.pictures if tile != str(ANCHOR)]


def in_pixels(game):
    """Waits for a board that is all pictures, with none of them over text."""

    def is_so():
        game.settle()
        return len(game.screen.pictures) > 43 and not game.screen.hidden_text

    return eventually(is_so)


@pytest.mark.parametrize(
    ("args", "options", "pixels"),
    [
        ([], {}, True),
        ([], {"env": {"KONSOLE_VERSION": "221203"}}, True),
        ([], {"env": {"TERM": "xterm-ghostty"}}, False),
        (["--pixels"], {"env": {"TERM": "xterm-ghostty"}}, True),
        (["--pixels"], {"answers": ANSWERS}, False),
        (["--pixels"], {"cell": (0, 0)}, False),
        (["--pixels"], {"env": KITTY | {"TMUX": "/tmp/t,1,0"}}, False),
        (["--pixels"], {"env": KITTY | {"STY": "1.pts-0.host"}}, False),
        (["--pixels"], {"env": KITTY | {"NO_COLOR": "1"}}, False),
        (["--pixels", "--ascii"], {}, False),
        (["--no-pixels"], {}, False),
        ([], {"env": KITTY | {"ZELLIJ": "0"}}, False),
        ([], {"answers": named("Zellij(4500)")}, False),
        (["--pixels"], {"env": KITTY | {"ZELLIJ": "0"}}, True),
    ],
    ids=str,
)
def test_pixels_are_used_only_where_they_are_possible_and_wanted(args, options, pixels):
    with start("--two-player", *args, **options) as game:
        game.see("q quit")
        game.type("5", "Amber to play")
        game.settle()
        assert bool(game.screen.tiles_sent) == pixels


def test_tmux_is_known_by_its_answer_before_it_is_asked_about_pictures():
    with start("--two-player", answers={}) as game:
        game.see("q quit")
        game.type("r", "Nothing to redo")
        game.type("\x1bP>|tmux 3.3a\x1b\\\x1b[?1;2c")  # over a slow link
        game.type("5m", "Menu")
        game.choose("Settings", "Characters")
        assert "Pixels" not in game.text
        assert b"\x1b_G" not in game.raw


def test_each_tile_is_sent_once_and_a_move_is_small():
    with start("--two-player") as game:
        game.see("q quit")
        game.type("r", "Nothing to redo")
        assert in_pixels(game)
        for _ in range(2):
            tiles_before = game.screen.tiles_sent
            for column in BLUE_WINS:
                before = len(game.raw)
                game.type(column)
                assert eventually(lambda: game.read() and len(game.raw) > before)  # noqa: B023
                game.settle()
                assert in_pixels(game) and 0 < len(game.raw) - before < 10_000
            game.see("Blue wins")
            game.type("nn", "Blue to play")
        assert game.screen.tiles_sent == tiles_before


def test_no_picture_is_left_behind_or_over_text(config):
    config.mkdir(parents=True)
    (config / "settings.json").write_text('{"version": 3, "theme": 5}')
    with start("--two-player") as game:
        game.see("is damaged")
        game.settle()
        assert len(shown(game)) > 10 and not game.screen.hidden_text and "▆▇▆" not in game.text
        game.type("5", "Amber to play")
        assert in_pixels(game)
        game.type("m")
        game.choose("Settings", "Pixels +on")
        game.choose("Theme", "Theme +light")
        game.settle()
        assert len(shown(game)) > 10 and not game.screen.hidden_text and "▆▇▆" not in game.text
        game.type("mma", "Who wins")
        assert in_pixels(game)
        for size in (120, 40), (40, 15):
            game.raw = b""
            game.resize(*size, CELL)
            assert eventually(lambda: game.read() and b"a=t" in game.raw)
            assert in_pixels(game)
        game.screen.pictures.clear()  # as a terminal does when it is cleared
        game.type("\x0c")
        assert in_pixels(game)
        game.resize(30, 10, CELL)
        game.see("Make the window larger")
        game.settle()
        assert not shown(game)
        game.resize(80, 24, CELL)
        assert in_pixels(game)
        assert game.finish() == 0 and not game.screen.tiles


def test_settings_turns_them_off_for_good(config):
    with start() as game:
        game.see("q quit")
        game.type("m")
        game.choose("Settings")
        game.choose("Pixels", "Pixels +off")
        game.type("m", "Menu")
        game.type("m")
        assert eventually(lambda: game.read() and "Menu" not in game.text)
        game.settle()
        assert not shown(game)
    assert saved(config, "settings.json")["pixels"] is False


def test_off_and_on_again_leaves_untried_terminals_to_the_guess(config):
    with start() as game:
        game.see("q quit")
        game.type("m")
        game.choose("Settings")
        game.choose("Pixels", "Pixels +off")
        game.choose("Pixels", "Pixels +on")
    assert saved(config, "settings.json")["pixels"] is None


@pytest.mark.parametrize(
    ("answers", "row", "stored"),
    [(TAKES_PICTURES, "Pixels +on", True), (ANSWERS, "cannot show pixels", None)],
)
def test_an_untried_terminal_is_asked_only_when_pixels_are_switched_on(answers, row, stored):
    with start(env={}, answers=answers) as game:
        game.see("q quit")
        game.type("m")
        game.choose("Settings", "Pixels +off")
        assert b"\x1b_G" not in game.raw
        game.choose("Pixels", row)
        game.type("mm")
        assert not stored or in_pixels(game)
    assert window().profile.settings.chosen.pixels is stored


@pytest.mark.parametrize(
    "options",
    [{"env": {"TERM_PROGRAM": "WezTerm"}}, {"env": {}, "answers": named("WezTerm 20240203")}],
    ids=["here", "over ssh"],
)
def test_wezterm_is_refused_with_the_reason(options):
    with start("--pixels", **options) as game:
        game.see("Pixels stay off. WezTerm copies", 10)
        game.type("m")
        game.choose("Settings", "Pixels are off. WezTerm copies")
        assert not game.screen.tiles_sent


def test_they_go_at_ctrl_z_and_come_back_at_fg():
    with start(
        "--norc", "-i", command="bash", env=KITTY | {"PS1": "ready> ", "HISTFILE": ""}
    ) as bash:
        bash.type(f"{HILLFOUR}\n", "q quit")
        assert in_pixels(bash)
        bash.type("\x1a", "Stopped")
        assert not bash.screen.tiles
        bash.type("fg\n")
        assert in_pixels(bash)
        bash.type("q")


def test_they_go_at_a_crash():
    script = "import hillfour.ai.levels as l, hillfour.cli as c; l.choose = None; exit(c.main())"
    with start("-c", script, command=PYTHON) as game:
        assert in_pixels(game)
        assert game.finish("5") == 1 and not game.screen.tiles


FRAME = re.compile(rb"\x1b\[\?2026h(.*?)\x1b\[\?2026l", re.DOTALL)


def test_text_and_pictures_change_in_one_frame_and_one_picture_always_stays_up():
    with start("--two-player") as game:
        assert in_pixels(game)
        for keys, then in (
            ("5", "Amber to play"),
            ("m", "Menu"),
            ("m", "q quit"),
            ("\x0c", "q quit"),
        ):
            game.type(keys, then)
            game.pause(0.3)
        game.resize(100, 30, CELL)
        assert in_pixels(game)
        game.finish()
    before_leaving = game.raw[: game.raw.rindex(b"\x1b[?2026l") + 8]
    assert not re.search(rb"a=[ptd]|\[2J|to play", FRAME.sub(b"", before_leaving))
    replay = Screen(100, 30)
    for frame in FRAME.findall(before_leaving):
        replay.feed(frame)
        if replay.tiles_sent:  # on a busy machine, the first page does not wait for the answers
            assert (str(ANCHOR), "1") in replay.pictures
        assert not replay.hidden_text and b"\n" not in frame  # it could scroll the pictures
    assert replay.tiles_sent and not game.screen.pictures


def test_one_more_frame_follows_once_the_terminal_has_taken_fresh_pictures():
    with start(answers={b"a=q": TAKES_PICTURES[b"a=q"]}) as game:
        game.see("q quit")
        game.type(ANSWERS[b"\x1b[c"].decode())  # until it has answered, it is not asked
        assert in_pixels(game)
        game.raw = b""
        game.type("\x0c")
        assert eventually(lambda: game.read() and game.raw.endswith(b"\x1b[c"))
        game.pause(0.5)
        game.raw = b""
        game.type(ANSWERS[b"\x1b[c"].decode())
        assert eventually(lambda: game.read() and FRAME.search(game.raw))


def test_a_picture_is_cut_around_a_box_and_loses_nothing_else():
    def characters(picture):
        left, top, right, bottom = picture.part or (0, 0, picture.tile.columns, picture.tile.rows)
        return [
            (picture.tile, picture.x + x, picture.y + y)
            for x in range(left, right)
            for y in range(top, bottom)
        ]

    whole = lay_out(played("5566"), Marks()).pictures
    cut = around(whole, [Area(22, 5, 59, 13), Area(0, 0, 80, 2)])
    outside = [
        (tile, x, y)
        for picture in whole
        for tile, x, y in characters(picture)
        if y >= 2 and not (22 <= x < 59 and 5 <= y < 13)
    ]
    assert Counter(one for picture in cut for one in characters(picture)) == Counter(outside)
