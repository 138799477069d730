import pytest
from hypothesis import given
from hypothesis import strategies as st
from naive import Board, boards
from support import at

from hillfour import CLASSIC, HILL, IllegalMove
from hillfour.core.rules import GAMES
from hillfour.session.setup.order import games_reaching
from hillfour.session.setup.picture import read_picture


def found(text, **options):
    return games_reaching(*read_picture(text), **options)


@pytest.mark.parametrize(
    "text",
    [
        ". . . O . . .\n. . O X X . .",
        "1 2 3 4 5 6 7\n|-|-|-|Y|-|-|-|\n|-|-|y|R|r|-|-|\n+-+-+-+-+-+-+-+\n",
        "0,0,0,0,0,0,0\r\n0,0,0,2,0,0,0\r\n0,0,2,1,1,0,0\r\n",
        "⚪⚪⚪🟡⚪⚪⚪\n⚪️⚪🟡🔴🔴⚪⚪\n1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣",
        "___o___\n__oxx__",
    ],
)
def test_pictures(text):
    (game,) = found(text).values()
    assert (game.position, game.opener) == (at("4453", "classic"), 0)


def test_the_hills_upper_rows_may_be_short_or_padded():
    tower = "....X....\n....A....\n....B....\n"
    for top in "...O...\n", "....O....\n":
        assert found(top + tower)[5].position.moves == "5555"


def test_the_opener_is_whoever_has_more_or_is_named():
    assert found("..OXO..")[3 if 3 in found("..OXO..") else 5].opener == 1
    (game,) = found("..OX...", opener=1).values()
    assert (game.position.moves, game.opener) == ("34", 1)


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("X......\n.O.....", {}, "column 1, row 2 is floating"),
        ("XXX.O..", {}, "the counts are wrong: Red has 3 discs and Yellow 1"),
        ("XOX....", {"opener": 1}, "the counts are wrong"),
        ("X......\nO......", {}, "no legal game reaches it"),
        ("X...O...X", {}, "each following the last"),
        ("OOOO...\nXXXX...", {}, "play went on after four in a row"),
        ("...XO....", {"last": 4}, "the last disc is Amber's, and none is on top of column 4"),
        ("..?....", {}, "line 1: '?' is neither"),
        ("....\n.......", {}, "line 1 has 4 cells"),
        (".......\n" * 7, {}, "it has 7 rows"),
        ("O........\nX........\nO........\nX........", {}, "column 1, row 4 is off the board"),
        ("", {}, "empty"),
    ],
)
def test_refusals(text, options, cause):
    with pytest.raises(IllegalMove) as refusal:
        found(text, **options)
    assert cause in str(refusal.value)


@given(boards(fewest=1, finish=True))
def test_every_position_of_a_real_game_is_reached_again(board):
    last = int(board.moves[-1])
    game = games_reaching(GAMES[board.game], board.discs, last=last)[last]
    assert Board(board.game, game.position.moves).discs == board.discs
    assert game.position == at(board.moves, board.game)


@given(boards(fewest=2, most=7), st.randoms(use_true_random=True))
def test_an_order_is_found_exactly_when_there_is_one(board, rng):
    discs = dict(
        zip(board.discs, rng.sample([*board.discs.values()], len(board.discs)), strict=True)
    )
    games = [Board(board.game)]
    for _ in discs:
        games = [g.after(c) for g in games for c in g.legal()]
        games = [game for game in games if game.discs.items() <= discs.items()]
    try:
        lasts = set(games_reaching(HILL if board.game == "hill" else CLASSIC, discs))
    except IllegalMove:
        lasts = set()
    possible = {int(game.moves[-1]) for game in games}
    assert lasts == possible if board.game == "hill" else bool(lasts) == bool(possible)
