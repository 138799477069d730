"""What holds of the keys on every board."""

from datetime import date
from functools import partial

import pytest
from climbing import open_a_line
from support import BLUE_WINS, do, is_taken, keep, kinds_of_board, window

from hillfour import HILL
from hillfour.features.joins import begin, offers
from hillfour.features.summit.ladder import MilestoneBoard
from hillfour.features.summit.lines import PracticeLine
from hillfour.features.train.daily import DailyPuzzle
from hillfour.stack.offers import offer_for_key
from hillfour.ui.display.view import View

PUZZLE = partial(DailyPuzzle.open, rules=HILL, day=date(2027, 1, 2))


def to_the_end(stack):
    while not stack.top.exercise.is_over:
        do(stack, str(stack.top.match.position.legal_columns[0]))


WALKS = {
    "GameBoard": ([], ["4", "<u>", "<h>", "4"]),
    "ReviewBoard": (["4", "<v>"], ["<h>", "<enter>", "<end>", "<left>", "3", "<k>", "<x>", "<a>"]),
    "PuzzleBoard": ([PUZZLE], ["8", "<right>", "<enter>", "<h>", "6", "6"]),
    "LessonBoard": (["<l>"], ["5", "<enter>"]),
    "SetupBoard": (["<a>", "<s>"], ["9", "<x>", "<u>"]),
    "PracticeBoard": (
        [lambda stack: open_a_line(stack, PracticeLine("55556776", 0))],
        ["5", "<h>", "5", "5", "<right>", "<enter>", "6"],
    ),
    "CardBoard": (["card 4"], ["<right>", "note x"]),
    "MilestoneBoard": (
        [lambda stack: stack.open(MilestoneBoard(stack, HILL, "medium"))],
        [to_the_end],
    ),
}
"""The way to each board, and then through its states."""
MEANINGS = {
    "a": "analysis",
    "b": "best play",
    "d": "drill",
    "e": "note",
    "f": "first",
    "g": "game",
    "h": "hint",
    "k": "keep",
    "l": "lesson",
    "n": "new game",
    "o": "open",
    "p": "play on",
    "r": "redo",
    "s": "set up",
    "t": "train",
    "u": "undo",
    "v": "review",
    "x": "delete",
    "y": "yes",
}


def board(name):
    stack = begin(keep(BLUE_WINS[:-1], "two-player"))
    assert type(do(stack, *WALKS[name][0])).__name__ == name
    return stack


@pytest.mark.parametrize("name", WALKS)
def test_a_letter_means_one_thing_on_every_board(name):
    for offer in offers(board(name).top):
        key = offer.key
        for letter in [one for one in key.names.split() if len(one) == 1 and one.isalpha()]:
            assert MEANINGS[letter] in f"{key.label} {key.help} {offer.words}", letter


def test_every_board_is_walked():
    for name in WALKS:
        board(name)
    assert kinds_of_board() == set(WALKS)


@pytest.mark.parametrize("width", [40, 80, 120])
@pytest.mark.parametrize("name", WALKS)
def test_the_footer_has_only_keys_that_are_taken_now(name, width):
    stack = board(name)
    for command in WALKS[name][1]:
        do(stack, command)
        layout = View(stack).lay_out(width, 24)
        for key in {layout.key_at(x, 23) for x in range(width)} - {None, "", *"cm?q"}:
            assert offer_for_key(offers(stack.top), key).now, (command, key)


def test_undo_and_redo_are_in_the_footer_only_when_there_is_a_disc_for_them():
    stack = begin(window("hill", "two-player"))

    def footer(*commands):
        do(stack, *commands)
        return "".join(dot.char for dot in View(stack).lay_out(120, 24).canvas.rows[-1])

    assert "undo" not in footer() and "redo" not in footer() and "review" not in footer()
    assert "undo" in footer("5") and "redo" not in footer()
    assert "redo" in footer("undo") and "undo" not in footer()


def test_a_hidden_key_takes_no_click():
    stack = board("PuzzleBoard")

    def clickable():
        layout = View(stack).lay_out(120, 24)
        return {layout.key_at(x, 23) for x in range(120)}

    assert "h" in clickable() and "right" not in clickable()
    do(stack, "8")
    assert "right" in clickable() and "h" not in clickable()


@pytest.mark.parametrize("name", ["PuzzleBoard", "LessonBoard", "PracticeBoard", "MilestoneBoard"])
def test_in_an_exercise_enter_never_drops_a_disc_and_space_never_leads_on(name):
    stack = board(name)
    before = stack.top.match
    assert not is_taken(stack, "<enter>") and stack.top.match == before
    assert str(stack.remark) == "To drop a disc, press its column's number, or Space"
    assert do(stack, "<space>").match != before
    to_the_end(stack)
    assert not is_taken(stack, "<space>") and is_taken(stack, "<enter>")
