"""The coach's screens, in a pseudo-terminal."""

import base64

import pytest
from support import BLUE_WINS, at, eventually, keep, saved, stats
from terminal import DOWN, ENTER, ESCAPE, LEFT, RIGHT, UP, Terminal

from hillfour.features.lessons import LESSONS
from hillfour.store.formats.past_games import PAGE

STEPS = LESSONS[0].tasks
SIZES = pytest.mark.parametrize("size", [(80, 24), (40, 15)], ids=str)


@SIZES
def test_hint_then_overlay(config, size):
    with Terminal("--two-player", size=size) as game:
        game.see("to play")
        game.type("56", "Blue to play: column 5, 6 or 7")
        assert eventually(lambda: saved(config)["moves"] == "56")
        assert not saved(config)["assisted"] and "W35" not in game.text
        game.type("h", r"Column [56] keeps the win")
        game.type("h", "W35 +W37 +L40")
        game.type("7", r"Amber to play[\s\S]*Discs to a Win")
        game.see("W39")
        assert eventually(lambda: saved(config)["moves"] == "567")
        assert not saved(config)["assisted"]  # two players share whatever help there is
        game.type("n", "u\\s+brings it back")


@SIZES
def test_review_retry_and_past_games(config, size):
    with Terminal("--two-player", size=size) as game:
        game.see("to play")
        game.type("4v", "The review opens when")
        game.type("455667", "Blue wins")
        game.type("v", "Find a better column")
        game.type(DOWN, "Disc 6: Amber played 6")
        game.type("h", "Disc 6: Amber played 6, a blunder")
        game.type("a" + UP, "Deciding disc 4: Amber played 5")
        game.type(LEFT, "Disc 3: Blue played 5, a mistake")
        game.type("m", "Menu")
        game.type("m", "Disc 3: Blue played 5")
        game.type(LEFT, "Disc 2: Amber played 4 ")
        game.type(DOWN + "b", "Disc 5: Blue played")
        game.type(RIGHT, "Disc 6: Amber played")
        game.type(ESCAPE, "disc 4: Amber played 5")
        game.type("c", "Copied hill:4455667")
        assert b"]52;c;" + base64.b64encode(b"hill:4455667") in game.raw
        game.type("p" + ENTER, "Amber to play: column 4, 5 or 6")
        game.type("5667", "Blue wins")
        game.type("n1", "Blue to play: column 1 or 2")

        game.type("m")
        game.choose("Your games", "2 players +Blue won")
        game.type(DOWN + ENTER, "Find a better column")  # the game is under its study
        game.type(ESCAPE, "Your games")
        game.settle()
        game.type(ENTER, "Find a better column")
        game.type(DOWN, "Disc 6: Amber played 6")
        game.type("p7", r"Perfect[\s\S]*You to play: column [56], ")
        assert saved(config)["moves"] == "1"  # the unfinished game waits for the retry
        game.type("n", "Blue to play: column 1 or 2")
    assert stats()["hill"]["two-player"] == {"blue": 1, "amber": 0, "draws": 0}


@SIZES
def test_a_puzzle_missed_and_then_solved(config, size):
    miss, first, second = "866"
    with Terminal("puzzle", "--date", "2027-01-02", size=size) as game:
        game.see("You to play and win in 3 discs")
        game.type(miss, "Not that one")
        game.see(r"answers\s+in")
        game.type(ENTER, "win in 3 discs")
        game.type(first, "win now")
        game.type(second, "Solved after a miss")
        game.type("m")
        game.choose("Train", "The Summit")
        game.walk_to("Puzzles", "By grade")
        game.walk_to("Hard", "Puzzle · hard")
        game.type("h", "Look for a|Nothing on")
        game.type("h", r"Play column \d")
        game.type(ESCAPE, "By grade")
        game.type("mmm", "Solved after a miss")
        game.type(ESCAPE, "You 0 – 0")
        game.see("any column")
        assert game.finish() == 0
    assert len(saved(config, "puzzles.json")["hill"]) == 1
    assert not (config / "record.json").exists()


@SIZES
def test_the_lesson_is_offered_once_and_can_be_played_through(size):
    with Terminal("--two-player", size=size) as game:
        game.see(r"Press l for a\s+one-minute")
        game.type("l")
        for step in STEPS:
            game.see(step.title)
            legal = at(step.moves).legal_columns
            for wrong in set(legal) - set(step.right or legal):
                game.type(str(wrong), step.wrong.format(they="Amber")[:20])
            game.type(
                str((step.right or legal)[0]), r"\s+".join(step.done.format(they="Amber").split())
            )
            game.type(ENTER)
        game.see("any column")
        game.settle()
        assert "lesson" not in game.text
        game.type("5", "Amber to play: column")
        game.type("n", "to play: any column")
        assert game.finish() == 0
    with Terminal(size=size) as game:
        game.see("to play: any column")  # a disc on the board would hide the offer anyway
        game.settle()
        assert "lesson" not in game.text


def test_a_long_list_of_past_games_scrolls_and_turns_the_page():
    for opponent in ["hard"] + ["easy"] * (PAGE + 30):
        keep(BLUE_WINS, opponent)
    with Terminal(size=(40, 15)) as game:
        game.see("You 130 – 0 Easy")
        game.type("m")
        game.choose("Your games", r"(.*easy +won.*\n){10}")
        game.type("\x1b[F", "▸ Older games")
        game.type(ENTER, "▸ easy +won")
        game.type("\x1b[F", "▸ Newer games")
        game.type(UP, "▸ hard +won")
        game.type("c", f"Copied hill:{BLUE_WINS}")
