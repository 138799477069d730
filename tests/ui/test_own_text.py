"""The player's text is stored as written, and made safe only where it is shown."""

import pytest
from command import call
from rich.cells import cell_len
from support import board_of, is_taken, piloted, played, window
from terminal import ENTER, Terminal

from hillfour.features.joins import begin
from hillfour.ui.display.view import View
from hillfour.ui.render.text import in_ascii

TEXTS = {
    "no-break space": "Bien\xa0joué\xa0!",
    "ideographic space": "\u3000良い\u3000手",
    "emoji": "👩\u200d💻 ❤\ufe0f 🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
    "Persian": "می\u200cخواهم",
    "Hindi": "यह चाल बहुत अच्छी नहीं थी क्योंकि",
    "Thai": "ตานี้ไม่ดีเพราะว่าเปิดช่องให้อีกฝ่ายชนะ",
    "two spaces and a loose accent": "cafe\u0301  noir",
}
BOARD = "analyze", "--open", "5654"


def pasted(text):
    return f"\x1b[200~{text}\x1b[201~"


def notes():
    return list(window().profile.studies.newest_first()[0].notes.values())


@pytest.mark.parametrize("send", [str, pasted], ids=["typed", "pasted"])
def test_a_note_is_stored_as_written_and_stays_so_when_it_is_edited(send):
    text = "|".join(TEXTS.values())
    with Terminal(*BOARD) as game:
        game.see("to play")
        game.type("e", "Note on disc")
        game.type(send(text) + ENTER, r"Note:[\s\S]*Bien\xa0joué")  # pyte cannot draw the rest
        game.type("e", "Note on disc")
        assert game.finish("!" + ENTER + "q") == 0
    assert notes() == [text + "!"]


def test_a_paste_of_two_lines_joins_the_note_and_submits_nothing():
    with Terminal(*BOARD) as game:
        game.see("to play")
        game.type("eFirst " + ENTER, "Note: First")
        game.type("e", "Note on disc")
        game.type(pasted(": one\r\ntwo \x1b[2J"), r"First: one↵two �\[2J", 5)
        game.type("." + ENTER, r"Note: First: one two \\x1b\[2J\.")
    assert notes() == ["First: one\ntwo \x1b[2J."]


def test_a_paste_of_two_lines_into_an_empty_note_submits_nothing_either():
    with Terminal(*BOARD) as game:
        game.see("to play")
        game.type("e", "Note on disc")
        game.type(pasted("one\rtwo"), "one↵two")
        game.type("." + ENTER, r"Note: one two\.")


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize("size", [(40, 15), (80, 24)], ids=str)
def test_every_row_keeps_its_width(name, size):
    stack, text = begin(window()), TEXTS[name]
    is_taken(stack, board_of(played("5654", "two-player")))
    is_taken(stack, f"note {text * 3}")
    frame = View(stack).frame(*size)
    rows = ["".join(text for text, _ in frame.styled_row(y)) for y in range(size[1])]
    assert set(text) <= set("".join(rows))
    assert {cell_len(row) for row in rows} == {len(in_ascii(row)) for row in rows} == {size[0]}


def test_plain_mode_shows_it_as_written_and_a_bare_word_erases_nothing():
    text = TEXTS["Persian"] + TEXTS["no-break space"]
    said = call(*BOARD, stdin=f"note {text}\nname 1 {text}\nnote\nNOTE  \nname 1\n").stdout
    assert said.count(f"Note: {text}") >= 3 and f"{text}\nType name" in said
    assert notes() == [text] and window().profile.studies.newest_first()[0].name == text
    call(*BOARD, stdin="delete note\n")
    assert notes() == []


async def test_a_typo_in_the_open_box_is_given_back_and_a_stray_click_loses_nothing():
    async with piloted(window()) as pilot:
        await pilot.type("a", "o", *"4458", "enter")
        await pilot.click(offset=(0, 0))
        assert "Open a game" in pilot.text() and "cannot go in column 8" in pilot.text()
        await pilot.type("backspace", "6", "enter")
        assert pilot.app.stack.top.match.position.moves == "4456"


def test_a_picture_that_is_pasted_into_the_open_box_opens_at_once():
    with Terminal(*BOARD) as game:
        game.see("to play")
        game.type("o", "Open a game")
        game.type(pasted("...o...\r...x...\r"), "Red to play")
