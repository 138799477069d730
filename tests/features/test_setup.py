from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from naive import Board, boards
from support import at, played

from hillfour import CLASSIC, HILL, IllegalMove
from hillfour.core.rules import GAMES
from hillfour.features.setup.order import games_reaching
from hillfour.features.setup.picture import read_picture
from hillfour.features.setup.placing import Setup
from hillfour.stack.jobs import finish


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
        "| | | |O| | | |\n| | |O|X|X| | |",
        "2 . . . O . . .\n1 . . O X X . .",
        "2 . . . O . . . 2\n1 . . O X X . . 1",
        "array([[ 0,  0,  0, -1,  0,  0,  0],\n  [ 0,  0, -1,  1,  1,  0,  0]], dtype=int8)",
        "[[0. 0. 0. 2. 0. 0. 0.]\n [0. 0. 2. 1. 1. 0. 0.]]",
        "...🔵...\n..🔵🔴🔴..",
        "...⚪...\n..⚪⚫⚫..",
        "OOOYOOO\nOOYRROO",
        "...O...\n..OXX..\n-------",
        "---O---\n--OXX--\n-------",
        str([0] * 31 + [2, 0, 0, 0, 0, 0, 2, 1, 1, 0, 0]),
    ],
)
def test_pictures(text):
    (game,) = found(text).values()
    assert (game.position, game.opener) == (at("4453", "classic"), 0)


def test_with_equal_counts_the_opener_is_the_one_that_a_legal_game_allows():
    (game,) = found("...x...\n...o...").values()
    assert (game.position.moves, game.opener) == ("44", 1)
    setup = Setup(played(""))
    setup.paste("...x...\n...o...")
    setup.find_order()
    finish(setup.order_due)
    assert [game.shared for game in setup.games.values()] == ["classic:yellow:44"]


SYMBOLS = (
    ".XO",
    "-12",
    "012",
    "⚪●○",
    ".⚫⚪",
    "⬛⚫⚪",
    "_#@",
    ("0", "1", "-1"),
    ("0.", "1.", "2."),
)
FORMS = {
    "spaced": lambda rows: [" ".join(row) for row in rows],
    "bars": lambda rows: [f"|{'|'.join(' ' if s == '.' else s for s in row)}|" for row in rows],
    "label before": lambda rows: [f"{len(rows) - n} {' '.join(r)}" for n, r in enumerate(rows)],
    "label after": lambda rows: [f"{' '.join(row)} {n}" for n, row in enumerate(rows)],
    "array": lambda rows: ["array([", *(f"[{', '.join(row)}]," for row in rows), "])"],
    "ruled": lambda rows: [*(" ".join(row) for row in rows), "-" * len(rows[0])],
    "one list": lambda rows: [f"[{', '.join(symbol for row in rows for symbol in row)}]"],
}


def printed(board, symbols, form):
    rows = [
        [symbols[board.discs.get((column, row), -1) + 1] for column in GAMES[board.game].columns]
        for row in range(max(board.heights), 0, -1)
    ]
    return "\n".join(FORMS[form](rows))


@pytest.mark.parametrize("form", FORMS)
@given(data=st.data(), symbols=st.sampled_from(SYMBOLS))
def test_any_position_in_any_form_reads_back_as_itself(form, data, symbols):
    board = data.draw(boards(["classic"] if form == "one list" else list(GAMES), fewest=1))
    assert read_picture(printed(board, symbols, form)) == (GAMES[board.game], board.discs)


@given(boards(most=16), st.sampled_from(SYMBOLS), st.sampled_from(list(FORMS)), st.data())
def test_a_damaged_picture_is_refused_or_is_a_legal_game(board, symbols, form, data):
    text = printed(board, symbols, form)
    place = data.draw(st.integers(0, len(text)))
    damage = data.draw(st.text("xo012-.| \n[⚪\x1b", max_size=3))
    games = {}
    with suppress(IllegalMove):
        rules, discs = read_picture(text[:place] + damage + text[place + 1 :])
        games = games_reaching(rules, discs)
    for game in games.values():
        replayed = Board(rules.name, game.position.moves).discs
        assert {cell: side ^ game.opener for cell, side in replayed.items()} == discs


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
        ("X......\nO......", {"opener": 0}, "no legal game reaches it"),
        ("X...O...X", {}, "each following the last"),
        ("OOOO...\nXXXX...", {}, "play went on after four in a row"),
        ("...XO....", {"last": 4, "opener": 0}, "Amber's, and none is on top of column 4"),
        ("..7....", {}, "line 1: '7' is neither"),
        ("..XO?..", {}, "two for discs, not '.', '?', 'o' and 'x'"),
        ("0011100", {}, "the counts are wrong"),
        ("..⚪⚪⚪..", {}, "the counts are wrong"),
        ("0001000\n0000000", {}, "column 4, row 2 is floating"),
        ("##@@%%%", {}, "with '#' as the hole, with '%' as the hole or with '@' as the hole"),
        ("1 0 0 2 1 1 0 0", {}, "a label before each row, or with one after it"),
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
        lasts = set(games_reaching(HILL if board.game == "hill" else CLASSIC, discs, opener=0))
    except IllegalMove:
        lasts = set()
    possible = {int(game.moves[-1]) for game in games}
    assert lasts == possible if board.game == "hill" else bool(lasts) == bool(possible)
