"""Text is read as the position that it means, or refused: never as another one."""

import json

import pytest
from command import call
from hypothesis import given, settings
from hypothesis import strategies as st
from support import at, keep, played

from hillfour import CLASSIC, HILL, IllegalMove, Position
from hillfour.commands.positions import Positions
from hillfour.core.match import Match
from hillfour.core.notation import read
from hillfour.core.record import DatedGame
from hillfour.features.setup.pasted import read_pasted
from hillfour.features.your_games.descriptions import game_line


def solved(*arguments, stdin=""):
    """The positions that `solve` answered, and its complaints."""
    done = call("solve", "--game", "classic", *arguments, stdin=stdin)
    return [line.split()[0] for line in done.stdout.splitlines()], done.stderr


def in_file(text):
    file = Positions()
    found = [file.on_line(number, line) for number, line in enumerate(text.splitlines(), 1)]
    return [read(moves).moves for moves in found if moves is not None]


@pytest.mark.parametrize(
    ("text", "positions"),
    [
        ("32164625 11 5213 746\n4453,2,17", ["32164625", "4453"]),
        ("id,moves\n1,44\n2,4453", ["44", "4453"]),
        ("1.4 2.4 3.5 4.3 2\n4,1 4,2 5,1 3,1", ["4453"]),
        ("4453 win\n44", ["4453", "44"]),
        ("classic: 4", ["4"]),
    ],
)
def test_solve_answers_the_position_that_a_line_means(text, positions):
    assert solved(stdin=text)[0] == positions


def test_an_argument_that_fits_two_forms_is_refused_with_both():
    positions, complaint = solved("32164625 11")
    assert not positions and "32164625 with a score after it, or 3216462511" in complaint


def test_two_pasted_games_are_not_joined():
    with pytest.raises(IllegalMove, match="could be one game, or a game each"):
        read_pasted("4453\n4455\n", played("", game="classic"))
    done = call("analyze", "--game", "classic", "44\n53")
    assert done.returncode == 1 and "or a game each" in done.stderr


def test_a_listed_game_reads_back_with_its_game_and_opener():
    keep("4455667", "two-player", opener=1, game="classic")
    line = call("games").stdout.strip()
    for text in line, line.split()[-1]:
        assert "Yellow won" in call("review", text).stdout


def test_every_command_takes_a_resigned_game_and_the_review_says_who_gave_up():
    session = keep("56")
    session.resign()
    session.profile.close()
    line = call("games").stdout.strip()
    assert line.endswith(" hill:56") and session.match.shared == "hill:56 blue resigned"
    for text in line, session.match.shared:
        assert "Blue resigned a game that best play would have won" in call("review", text).stdout
        assert call("solve", text).stdout.endswith(" 4\n")
        assert json.loads(call("analyze", "--json", text).stdout)["moves"] == "56"
        assert "Moves so far: 5 6" in call("--moves", text).stdout


def test_a_copied_hill_game_is_the_hill_on_a_classic_board():
    said = call("--two-player", "--moves", "56", stdin="copy\n").stdout
    (copied,) = (line for line in said.splitlines() if line.endswith("56"))
    assert read_pasted(copied, played("", game="classic")).rules is HILL
    assert json.loads(call("analyze", "--json", copied).stdout)["moves"] == "56"


@pytest.mark.parametrize(
    "text",
    [
        *("4453 2", "44 5 3", "44 11 22", "4453 5213", "32164625 746", "4 4 53", "44,53"),
        *("4,1 4,2", "3 3 4 0", "3 0 4", "3,0", "[44, 53]", "44?3", "4-4-1-0", "1. 4453 2. 44"),
        *("1.4 2.4 4 3.5", "ddec ddee", "d1 d2\ne1 c1", "hill:44 hill:55", "1. 2. 4", "1)"),
        "2027-01-31 10:00  classic  casual     won   4455667",
    ],
)
def test_text_that_is_not_clearly_one_game_is_refused(text):
    with pytest.raises(IllegalMove):
        read(text)


@pytest.mark.parametrize(
    ("text", "positions"),
    [
        ('Scores\n;Moves;note\n0;7;\n1;"4, 4";a b', ["7", "44"]),
        ("moves,score\n7,2\n4,4,5", ["7", "445"]),
        ("id,moves,score\n,-,-\n1,-,2", [""]),
        ("id  moves\n1   44", ["44"]),
        ("| id | moves |\n|---|---|\n| 1 | 44 |", ["44"]),
        ("Opening moves\n4453 2", ["4453"]),
        ("4 in a row, 2026-12-26\n4 -1 5213 746\n4 1 5213 746", ["4", "4"]),
        ("classic: 4453 2\nclassic:7 2\n4 4 5 3 -2", ["4453", "7", "4453"]),
        ("1. 4 4 2. 5 3\n44 53 2", ["4453", "44532"]),
    ],
)
def test_files(text, positions):
    assert in_file(text) == positions


@pytest.mark.parametrize(
    "text",
    ["4453 good", "Game 1: 4453", "d1 d2 oops", "id,moves\n1,4,4", "id,moves\n1,", "44 1 2"],
)
def test_a_doubtful_line_is_neither_dropped_nor_guessed(text):
    with pytest.raises(IllegalMove):
        in_file(text)


ROWS = ["4 red", "4,first", "5\tmy best one", "4;a long note", "4 | red", '"4" red', "4 0 red"]
ROWS += ["- start", "ddec good", "4: red", "4 (my best)", "4 red, first", "classic:- start"]
ROWS += ["moves,score\n#N/A,4", "#REF!"]


@pytest.mark.parametrize("row", ROWS)
def test_a_row_above_the_first_position_is_never_taken_for_a_title(row):
    with pytest.raises(IllegalMove):
        in_file(f"{row}\n56")


@pytest.mark.parametrize(
    "title",
    ["4 in a row: my openings", "4-in-a-row", "5 openings to learn", "Bad openings", "id,name"],
)
def test_a_title_stays_a_title(title):
    done = call("solve", stdin=f"{title}\n56\n")
    assert (done.returncode, done.stdout, done.stderr) == (0, "56 4\n", "")


@pytest.mark.parametrize(
    "rows", ["4 red\n4,first\n5 blue", "4 good move\n5 bad move\n6 not so sure"]
)
def test_solve_reports_each_row_that_it_cannot_read(rows):
    done = call("solve", stdin=f"{rows}\n56\n")
    assert (done.returncode, done.stdout) == (1, "56 4\n")
    reported = sorted(line.partition(":")[0] for line in done.stderr.splitlines())
    assert reported == ["line 1", "line 2", "line 3"]


@st.composite
def games(draw):
    position = Position.from_moves("", draw(st.sampled_from([HILL, CLASSIC])))
    for _ in range(draw(st.integers(1, 43))):
        if not position.outcome:
            position = position.play(draw(st.sampled_from(position.legal_columns)))
    return Match(position, draw(st.sampled_from(["two-player", "rival"])), draw(st.integers(0, 1)))


def numbered(discs, size, mark, between=" "):
    turns = [" ".join(discs[at : at + size]) for at in range(0, len(discs), size)]
    return between.join(f"{number}{mark}{turn}" for number, turn in enumerate(turns, 1))


def forms(position):
    moves = position.moves
    cells = [f"{' abcdefghi'[p.last_column]}{p.last_cell[1]}" for p in position.history()[1:]]
    lists = [between.join(moves) for between in ("", " ", ",", ", ", "-")]
    lists += [" ".join(cells), "".join(cell[0] for cell in cells), "!? ".join(cells).upper()]
    for discs in moves, cells:
        lists += [numbered(discs, size, mark) for size in (1, 2) for mark in (".", ") ")]
    lists += [str([int(column) for column in moves]), f'"{moves}"']
    ends = "", " 1-0", " draw", " -13"
    logs = [f"{moves} 11 5213 746", f"{moves},-2,17"]
    return [text + end for text in lists for end in ends] + logs


@settings(max_examples=10)
@given(games())
def test_any_position_in_any_form_reads_back_as_itself(game):
    moves = game.position.moves
    for text in forms(game.position):
        assert read(text).moves == moves, text
        assert in_file(text) == [moves], text
    assert at(numbered(moves, 2, ". ", "\n"), game.rules.name).moves == moves


@given(games(), st.none() | st.datetimes(), st.sampled_from(["hill", "classic"]))
def test_a_game_that_is_printed_or_copied_reads_back_whole(game, date, board):
    if date:
        date = date.replace(year=2028)
    for text in game.shared, f"{game_line(DatedGame(date, game)):58}  {game.shared}":
        assert read_pasted(text, played("", game=board)).shared == game.shared
        assert in_file(text) == [game.position.moves]


@given(games(), st.data())
def test_mutated_text_is_read_or_refused(game, data):
    text = data.draw(st.sampled_from([game.shared, *forms(game.position)]))
    start = data.draw(st.integers(0, len(text)))
    noise = data.draw(st.text("0149adx .,;:-)[]\"'!#|\t\n\x00²", max_size=4))
    text = text[:start] + noise * data.draw(st.sampled_from([1, 200])) + text[start + 1 :]
    for reader in in_file, lambda text: [read(text).moves]:
        try:
            said = "".join(reader(text))
        except IllegalMove as refusal:
            said = str(refusal)
        assert said.isprintable()


def test_a_resigned_game_is_copied_and_listed_with_its_resignation_but_a_variation_is_not():
    typed = "5\n6\n5\nresign\nreview\nanalysis\nc\nstart\nc\n4\nc\n"
    said = call("--two-player", stdin=typed).stdout.splitlines()
    copied = [line for line in said if line.startswith("hill:")]
    assert copied == ["hill:565 amber resigned", "hill:565 amber resigned", "hill:4"]
    assert call("studies").stdout.endswith(" hill:565 amber resigned\n")
