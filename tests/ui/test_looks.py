"""Whole screens. After a change to the looks, run with UPDATE_SNAPSHOTS=1 and read the diff."""

import os
import re
from dataclasses import replace
from zlib import crc32

import pytest
from support import TESTS, piloted, play, window

from hillfour.features.game.board import game_in_play
from hillfour.page.sentences import MORE
from hillfour.ui.tui.help import Help

LOST = "5555544443233211122"
SCREENS = {
    "play": ("hill", "5543", [], "to play"),
    "hint": ("classic", "5261", ["h"], "both threats"),
    "counts": ("hill", "55", ["h"], "Counting finds it"),
    "overlay": ("hill", LOST[:13], ["h", "h"], "L10"),
    "won": ("hill", LOST, [], "Blue wins"),
    "review": ("hill", LOST, ["v"], "Find a better column"),
    "summary": ("hill", LOST, ["a"], "Amber turned"),
    "setup": ("hill", "456", ["a", "s"], "Placing"),
    "lesson": ("hill", "", ["l", "5"], "It falls"),
    "menu": ("hill", "5", ["m"], "Resign"),
}
SNAPSHOTS = [
    ("play", 80, 24),
    ("hint", 120, 40),
    ("review", 80, 24),
    ("summary", 40, 15),
    ("menu", 80, 24),
]


async def reach(pilot, name):
    *_, keys, words = SCREENS[name]
    await pilot.type(*keys)
    await pilot.see(words)
    while any(worker.is_running and "search" in worker.name for worker in pilot.app.workers):
        await pilot.pause(0.02)
    await pilot.pause()


def session_for(name):
    game, moves, *_ = SCREENS[name]
    session = play(window(game, "two-player"), moves)
    session.profile.settings.change(replace(session.profile.settings.chosen, animation=False))
    return session


@pytest.mark.parametrize(("name", "width", "height"), SNAPSHOTS)
async def test_snapshots(name, width, height):
    async with piloted(session_for(name), (width, height)) as pilot:
        await reach(pilot, name)
        rows = pilot.app.view.lay_out(width, height).canvas.rows
        inks = crc32(repr([[dot[1:] for dot in row] for row in rows]).encode())
        shown = (
            "".join(f"{line.rstrip()}\n" for line in pilot.text().splitlines()) + f"inks {inks}\n"
        )
    path = TESTS / "ui" / "snapshots" / f"{name}.txt"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text(shown, encoding="utf-8")
    assert shown == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", [name for name in SCREENS if name != "menu"])
async def test_no_word_is_cut_off_at_any_size(name):
    async with piloted(session_for(name), (120, 40)) as pilot:
        await reach(pilot, name)
        for width in 40, 41, 59, 60, 77, 78, 80, 99, 100, 120, 200:
            for height in 15, 16, 19, 20, 24, 28, 31, 40:
                layout = pilot.app.view.lay_out(width, height)
                *rows, footer = ("".join(dot.char for dot in row) for row in layout.canvas.rows)
                shown, page = " ".join(rows).split(), layout.page
                said = " ".join(map(str, layout.said)).split()
                whole = said[: 3 if layout.cut else None]
                assert set(f"{page.status} {page.note}".split() + whole) <= set(shown), (
                    width,
                    height,
                )
                assert layout.cut == (MORE in " ".join(rows))
                labels = {offer.key.label for offer in pilot.app.view.offers()} | {
                    "copy",
                    "menu",
                    "help",
                    "quit",
                }
                assert all(
                    b.split(" ", 1)[1] in labels
                    for b in re.split(r" {2,}", footer.strip())
                    if width > 41
                )
                assert footer.split()[-1] in " ".join(labels).split()


@pytest.mark.parametrize("game", ["hill", "classic"])
async def test_the_narrowest_help_keeps_its_diagram_and_its_columns(game):
    async with piloted(window(game, "two-player"), (40, 80)) as pilot:
        await pilot.type("?")
        text = "\n".join(row[2:-2].rstrip() for row in pilot.text().splitlines())
    assert re.search(r"\n\n([·★●○] .*\n){3}1 2 3", text)
    tips = re.search(r"(?s)Strategy\n(.*?)\n\n", text)[1].splitlines()
    assert {tip[:2] for tip in tips} == {"• ", "  "}


@pytest.mark.parametrize("width", [40, 80])
async def test_the_overlays_legend_breaks_between_its_sentences(width):
    async with piloted(window("hill", "two-player"), (width, 24)) as pilot:
        await pilot.type("h", "h")
        await pilot.see("Discs to a Win")
        assert re.search(r"Winning cell.*not yet\.", pilot.text())


@pytest.mark.parametrize("height", [24, 80])
async def test_a_notice_offers_to_scroll_only_if_there_is_more(height):
    async with piloted(window("hill", "two-player"), (80, height)) as pilot:
        await pilot.type("?")
        await pilot.see("scroll · Esc back" if height == 24 else "─ Esc back")


DIALOGS = {
    "Opponent": "share the keyboard",
    "Game": "Classic",
    "Train": "The Summit",
    "The Summit": "Light and dark",
    "Analysis": "An empty board",
    "Your games": "Each game that you finish",
    "Progress": "800 provisional",
    "Reset record": "No, keep it",
    "Settings": "Animation",
    "Resign": "No, play on",
}


@pytest.mark.parametrize(("row", "label"), list(enumerate(DIALOGS)))
async def test_no_dialog_cuts_a_word_in_the_smallest_window(row, label):
    async with piloted(session_for("menu"), (40, 15)) as pilot:
        await pilot.type("m", *["down"] * row)
        await pilot.see(f"▸ {label}")
        await pilot.type("enter")
        await pilot.see(DIALOGS[label])
        assert "Quit" not in pilot.text()
        for key in "home", "end":
            await pilot.type(key)
            assert "…" not in pilot.text().replace(MORE, "")


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=str)
async def test_both_ratings_stand_beside_the_board_and_follow_a_result(size):
    async with piloted(window("hill", "medium"), size) as pilot:
        assert re.search(r"You +800.*\n +Medium +1036", pilot.text())
        await pilot.type("5")
        pilot.app.do(game_in_play(pilot.app.stack).resign)
        await pilot.see("You 759")


async def test_the_longest_name_stands_clear_of_its_rating():
    async with piloted(window("classic", "ruthless"), (80, 24)) as pilot:
        assert re.search(r"Ruthless \d{4}", pilot.text())


async def test_beside_the_board_perfect_never_errs():
    async with piloted(window("hill", "perfect"), (80, 24)) as pilot:
        assert re.search(r"You +800.*\n +Perfect .*\n +never errs", pilot.text())


async def test_the_smallest_guided_review_says_which_moment_it_is():
    async with piloted(session_for("review"), (40, 15)) as pilot:
        await reach(pilot, "review")
        assert pilot.text().splitlines()[0].strip() == "Review · moment 1 of 2"


@pytest.mark.parametrize("name", ["play", "review", "setup", "lesson"])
async def test_the_help_opens_with_every_key_of_the_screen_in_view(name):
    async with piloted(session_for(name)) as pilot:
        await reach(pilot, name)
        keys = [offer.key for offer in pilot.app.view.offers() if offer.key.help]
        await pilot.type("?")
        for key in keys:
            assert f"{key.shown:11}{key.help}" in pilot.text()
        assert pilot.text().index("Keys") < pilot.text().index("A disc falls")


@pytest.mark.parametrize("name", ["hint", "counts", "play"])
async def test_a_hint_needs_no_legend(name):
    async with piloted(session_for(name)) as pilot:
        await reach(pilot, name)
        assert "Digits" not in pilot.text() and "■" not in pilot.text()


async def test_a_lesson_says_what_the_digits_in_its_cells_mean_at_every_size():
    async with piloted(window("hill", "easy")) as pilot:
        await pilot.type("m")
        await pilot.choose("Train")
        await pilot.choose("Open lines")
        for size in (40, 15), (60, 16), (80, 24), (120, 40):
            rows = pilot.app.view.lay_out(*size).canvas.rows
            assert "≡ counts a cell's open lines" in "".join(
                dot.char for row in rows for dot in row
            )


@pytest.mark.parametrize("name", ["play", "review"])
@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=str)
async def test_no_word_shows_beside_a_dialog(name, size):
    async with piloted(session_for(name), size) as pilot:
        await reach(pilot, name)
        await pilot.type("m")
        await pilot.see("Your games")
        outside = re.sub("[│╭╰].*[│╮╯]", "", pilot.text())
        assert "▇" in outside and not re.search(r"\w", outside)
        rows = pilot.app.view.frame(*size).canvas.rows
        inks = {ink for row in rows for dot in row for ink in dot[1:3]}
        assert inks == {"text", "sky", "dim", "dim disc"}
        await pilot.type("escape")
        await pilot.see("? help")


async def test_sections_stand_apart_and_words_stay_clear_of_the_scroll_bar():
    async with piloted(window("hill", "easy"), (60, 20)) as pilot:
        await pilot.type("?")
        await pilot.see("scroll")
        page = pilot.app.screen.query_one("VerticalScroll")
        assert page.children[0].region.right < page.vertical_scrollbar.region.x
        await pilot.type("escape", "m")
        await pilot.choose("Train")
        assert re.search(r"│[ ▁-█]+│\s*│ +Lessons", pilot.text())


async def test_a_step_of_best_play_fits_the_smallest_screen():
    async with piloted(session_for("review"), (40, 15)) as pilot:
        await reach(pilot, "review")
        await pilot.type("h", "right")
        await pilot.see("best play after")
        assert "Tab shows" in pilot.text() and MORE not in pilot.text()


@pytest.mark.parametrize("name", SCREENS)
async def test_the_help_explains_every_mark_and_no_cell_has_a_bare_digit(name):
    async with piloted(session_for(name)) as pilot:
        await reach(pilot, name)
        view = pilot.app.view
        layout = view.lay_out(80, 24)
        help_text = "".join(run.text for line in Help(view).lines(72, False) for run in line)
    grid = layout.grid
    rows = [row[grid.left : grid.left + grid.span] for row in layout.canvas.rows]
    *cells, numbers, labels = (
        "".join(dot.char for dot in row) for row in rows[grid.top : grid.floor + 2]
    )
    if not layout.page.end_card:  # it takes the labels' row
        numbers += labels
    marks = {char for char in "".join([*cells, numbers]) if not "─" <= char <= "▟"}
    assert {mark for mark in marks if not mark.islower()} <= set(
        help_text.partition("Marks")[2] + "0123456789"
    )
    assert not re.search(r"(?<![≡\d])\d+(?![\da-z])", "\n".join(cells))
