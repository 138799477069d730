import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import at

from hillfour import CLASSIC, IllegalMove, Position
from hillfour.commands.positions import Positions
from hillfour.core.match import Match
from hillfour.core.notation import read


def moves_on_line(*lines):
    """Of the last."""
    file = Positions()
    *_, text = (file.on_line(number, line) for number, line in enumerate(lines, 1))
    return text if text is None else read(text).moves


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
        ("10", "disc 2 cannot go in column 0: columns and rows count from 1"),
        ("2212123344", "disc 10 cannot go in column 4: the game is over"),
        ("5²", "disc 2 is '²', not a column number"),
        ("5\x1b[2J", r"disc 2 is '\x1b', not a column number"),
        ("565 -40", "disc 4 is '-', not a column number"),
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
        ("44,1", "44"),
        ("4453;-2;;", "4453"),
        ('"4453","2"', "4453"),
        ('"4, 4, 5, 3",2', "4453"),
        ("[4, 4, 5, 3] 2", "4453"),
        ("4 4 5 3\t2", "4453"),
        ("4\t4\t5", "445"),
        ("4,4,5", "445"),
        ("D1 D2 E1 C1 2", "4453"),
        ("classic:4453,2", "4453"),
        ("4453,−2.0", "4453"),
        ("```", None),
        ("moves,score", None),
        ("Test set 2", None),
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


@pytest.mark.slow
@given(st.text("0123456789 ,-#\t\x00²[", max_size=12) | st.text())
def test_any_text_is_a_game_or_a_printable_refusal(text):
    try:
        said = at(moves_on_line(text) or "").moves
    except IllegalMove as refusal:
        said = str(refusal)
    assert said.isprintable()


def test_a_line_that_could_be_either_is_read_as_the_last_clear_one():
    for either in "7 2", "7,2":
        assert moves_on_line(either) == moves_on_line("44 1", "445", either) == "72"
        assert moves_on_line("44 1", "5 6", "", either) == "7"


def test_words_below_the_first_position_or_a_slip_in_it_are_not_a_header():
    for lines in ["44", "moves"], ["44x3"], ["clasic:44"], ["about 4453,2"]:
        with pytest.raises(IllegalMove):
            moves_on_line(*lines)


@pytest.mark.parametrize(
    "text",
    [
        "[4, 4, 5, 3]",
        '"4453"',
        '["4", "4", "5", "3"]',
        "d d e c",
        "ddec",
        "D1 D2 E1 C1",
        "D6 D5 E6 C6",
        "1. d1 d2 2. e1 c1",
        "1.4 2.4 3.5 4.3",
        "1. 4 4 2. 5 3",
        "classic:4453",
        "Classic:Yellow:4453",
        "https://example.org/?pos=4453",
    ],
)
def test_games_as_people_share_them(text):
    assert at(text, "classic").moves == "4453"


def test_a_name_or_an_address_gives_the_game_and_a_copy_carries_it():
    assert Position.from_moves("https://example.org/?pos=4453&x=1").rules is CLASSIC
    for text in "hill:56", "hill:amber:56", "classic:4453", "classic:yellow:4453", "classic:-":
        assert Match.from_text(text).shared == text


@pytest.mark.parametrize(
    ("text", "game", "cause"),
    [
        ("D1 D5 E1", "classic", "rows must all count from the floor, or all from the top"),
        ("3342031", "classic", "count from 1"),
        ("1.4 3.4", "classic", "numbered 1 and then 3"),
        ("classic:44", "hill", "a game of classic, not hill"),
        ("classic:blue:44", None, "classic has no colour 'blue'"),
        ("chess:44", None, "there is no game 'chess'"),
        ("4453", None, "add --game classic"),
    ],
)
def test_a_shared_game_that_cannot_be_read(text, game, cause):
    with pytest.raises(IllegalMove, match=cause):
        at(text, game) if game else Position.from_moves(text)


@pytest.mark.parametrize(
    ("text", "shared"),
    [
        ("hill:565 amber resigned", "hill:565 amber resigned"),
        ("Hill:Amber:56  Amber Resigned\n", "hill:amber:56 amber resigned"),
        ("classic:44, red resigned", "classic:44 red resigned"),
        ("2027-01-31 10:00  hill     easy       lost, resigned  hill:56", "hill:56 blue resigned"),
        ("hill     two-player Blue won, resigned  hill:5", "hill:5 amber resigned"),
        ("classic  two-player Yellow won, resigned  classic:44", "classic:44 red resigned"),
    ],
)
def test_a_resignation_travels_with_the_game(text, shared):
    assert Match.from_text(text).shared == shared
    assert moves_on_line(text) == Position.from_moves(text).moves == read(shared).moves


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("565 amber resigned", "must be named"),
        ("hill:565 red resigned", "hill has no colour 'red'"),
        ("hill:221212334 blue resigned", "it has ended already"),
        ("hill:- blue resigned", "it has no disc"),
    ],
)
def test_a_resignation_that_cannot_be(text, cause):
    with pytest.raises(IllegalMove, match=cause):
        Match.from_text(text)
