import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import at

from hillfour import IllegalMove
from hillfour.core.notation import moves_on_line


@pytest.mark.parametrize(
    "text", ["5645", "5 6 4 5", "5,6,4,5", "5-6-4-5", " 5, 6, 4, 5\t", "5 - 6 - 4 - 5", "56 45"]
)
def test_ways_to_write_a_game(text):
    assert at(text, "classic").moves == "5645"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("5669", "disc 4 cannot go in column 9: it must follow column 6 (5, 6 or 7)"),
        ("1111", "disc 4 cannot go in column 1: it is full (play 2)"),
        ("10", "disc 2 cannot go in column 0: there is no such column (play 1 or 2)"),
        ("2212123344", "disc 10 cannot go in column 4: the game is over"),
        ("5²", "disc 2 is '²', not a column number"),
        ("5\x1b[2J", r"disc 2 is '\x1b', not a column number"),
        ("565 -4", "disc 4 is '-', not a column number"),
        ("5" * 1001, "that is not a move string: it is longer than 1,000 characters"),
    ],
)
def test_a_bad_move_string_names_the_cause(text, message):
    with pytest.raises(IllegalMove) as refusal:
        at(text)
    assert str(refusal.value) == message


@pytest.mark.parametrize(
    ("line", "moves"),
    [
        ("565 4", "565"),
        ("565\t-21", "565"),
        ("56 22", "5622"),
        ("5 6", "56"),
        ("5, 6", "56"),
        ("5 0", "5"),
        ("5 -2", "5"),
        ("- 2", ""),
        ("-", ""),
        ("5 6 5", "565"),
        ("56 # a note", "56"),
        ("  # a note", None),
        ("", None),
    ],
)
def test_lines_of_a_file(line, moves):
    assert moves_on_line(line) == moves


@given(st.text("0123456789 ,-#\t\x00²[", max_size=12) | st.text())
def test_any_text_is_a_game_or_a_printable_refusal(text):
    try:
        said = at(moves_on_line(text) or "").moves
    except IllegalMove as refusal:
        said = str(refusal)
    assert said.isprintable()
