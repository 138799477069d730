"""No one key costs a game, a rating or work: the installed program, in a pseudo-terminal."""

import pytest
from command import call, run
from support import BLUE_WINS, CELL_ABOVE, eventually, keep, listed, saved, stats, window
from terminal import DOWN, ENTER, ESCAPE, LEFT, Terminal

from hillfour import CLASSIC, HILL

PUZZLE = "puzzle", "--date", "2027-01-02"  # 6 and 6 again solve it
TO_RESIGN = "m" + DOWN * 9 + ENTER


def test_a_lesson_is_still_there_after_the_analysis_board():
    with Terminal() as game:
        game.see("to play")
        game.type("l5" + ENTER, "Follow the last disc")
        game.type("a", "Who wins")
        game.settle()  # or the old words could be read from a frame that is half drawn
        game.type(ESCAPE, "Follow the last disc", patience=5)


def test_a_review_is_still_there_after_its_practice():
    with Terminal("analyze", "--open", f"classic:{CELL_ABOVE}") as game:
        game.see("To practise")
        game.type("t", "Lesson")
        game.settle()
        game.type(ESCAPE, "To practise", patience=5)


def test_a_cancelled_setup_returns_to_its_variation_and_the_other_game_wipes_nothing():
    with Terminal("analyze", "--open", "5654") as game:
        game.see("to play")
        game.type("\x1b[H3s", "Blue has 1 disc,")
        game.type("g", "Red has 0 discs")
        game.type("g", "Blue has 1 disc,", patience=5)
        game.type(ESCAPE, "Amber to play: column 2, 3 or 4", patience=5)


def test_plain_mode_can_cancel_a_setup():
    said = call("analyze", "--open", "5654", stdin="start\n3\nsetup\nleave\ncopy\n").stdout
    assert "Type its rows" in said and said.endswith("\nhill:3\n")


def test_a_key_that_comes_with_enter_in_a_setup_freezes_nothing():
    with Terminal("analyze", "--open", "89987887777665554345566554433322321211") as game:
        game.see("Who wins")
        game.type("s", "Placing")
        game.type(ENTER + "?", "Keys", patience=5)
        game.pause(0.5)
        game.type(ESCAPE, "Who wins|played last", patience=5)
        assert game.finish("\x03", patience=5) == 0


def test_resigning_asks_first_and_is_offered_only_on_the_games_board():
    keep("56")
    with Terminal() as game:
        game.see("You to play")
        game.type("m" + DOWN + DOWN + ENTER, "Train:", patience=5)
        game.type("mm" + TO_RESIGN, "▸ No, play on")
        game.type(ENTER, "▸ Resign")
        game.type("mlm", r"Settings.*\n.*Quit")
        game.type("m", "Drop a disc")
        assert stats()["hill"]["easy"]["losses"] == 0
        game.type(ESCAPE, "You to play")
        game.type(TO_RESIGN + "y", "Easy beat you")
        game.type("v", "summary|moment")
    assert stats()["hill"]["easy"]["losses"] == 1


def test_a_game_is_played_resigned_and_reviewed_in_plain_mode():
    said = call("--level", "easy", stdin="5\nresign\nv\nend\n").stdout
    assert "Easy plays column" in said and "You resigned a" in said
    assert stats()["hill"]["easy"]["losses"] == 1


def test_looking_at_an_empty_board_is_free(config):
    with Terminal("--level", "easy") as game:
        game.see("to play")
        game.type("a", "W41")
        game.type(ESCAPE, "h hint")
        game.type("5", "You to play: column")
        assert eventually(lambda: saved(config)["moves"]) and not saved(config)["assisted"]
        assert "●  rated" in game.text


@pytest.mark.parametrize("size", [(80, 24), (40, 15)], ids=str)
@pytest.mark.parametrize("key", ["h", "u"])
def test_the_first_help_says_what_it_costs(key, size):
    keep("5654")
    with Terminal(size=size) as game:
        game.see("●  rated", patience=10)
        game.type(key, r"With help, a win will not be\s+rated")
        game.type("y", "●  with help")


def test_the_analysis_board_shows_no_verdict_of_a_rated_game_until_you_agree(config):
    keep("56")
    with Terminal() as game:
        game.see("You to play")
        game.type("a", "This game is rated", patience=5)
        game.pause(0.3)
        assert "W35" not in game.text and not saved(config)["assisted"]
        game.type("y", "W35")
        game.type(ESCAPE, "with help")


def test_plain_mode_says_the_costs_too():
    keep("56")
    before, _, after = call(stdin="a\nh\nyes\nh\n").stdout.rpartition("Type yes to see them.")
    assert "against easy, rated" in before and "wins in" not in before and "wins in 35" in after
    keep("54")
    assert call(stdin="h\nh\n").stdout.count("a win will not be rated") == 1


@pytest.mark.parametrize("key", [b"x", b"\x1b[3~"], ids=["x", "delete"])
def test_a_held_key_discards_one_game_and_u_brings_it_back(key):
    for moves in "56", "45", "54", BLUE_WINS:
        keep(moves)
    with Terminal() as game:
        game.see("to play")
        game.type("m")
        game.choose("(?:Your|Past) games", "Unfinished")
        game.send(key, 0.25, *[key, 0.03] * 10)
        game.pause(0.3)
        assert eventually(lambda: len(listed()) < 4) and listed() == ["45", "56", BLUE_WINS]
        game.type("u", r"(2 discs.*\s.*){3}\s.*Finished")
    assert listed() == ["54", "45", "56", BLUE_WINS]


@pytest.mark.parametrize(
    ("typed", "locale", "moves"),
    [("-'\"(&_!5", "C.UTF-8", "5"), ("-(", "fr_FR.UTF-8", "65"), ("è-", "C.UTF-8", "76")],
)
def test_punctuation_drops_discs_only_on_azerty(config, typed, locale, moves):
    env = {"LC_ALL": "", "LC_CTYPE": "C.UTF-8", "LC_MESSAGES": locale}
    with Terminal("--two-player", env=env) as game:
        game.see("to play")
        assert game.finish(typed + "q") == 0
    assert saved(config)["moves"] == moves
    run("--two-player", stdin="\n".join(typed), env=env)
    assert saved(config)["moves"] == moves


def held(key):
    return [key, 0.3, *[key, 0.03] * 15]


def test_a_held_u_brings_a_game_back_and_undoes_none_of_it(config):
    keep("5654", "two-player")
    with Terminal() as game:
        game.see("to play")
        game.type("n", "u brings it back")
        game.send(*held(b"u"))
        assert game.finish() == 0
    assert saved(config)["moves"] == "5654"


def test_a_held_x_deletes_one_variation():
    with Terminal("analyze", "--open", "5654") as game:
        game.see("to play")
        game.type("3" + "2" + LEFT + "4" + LEFT + "3", "variation")
        game.send(*held(b"x"))
        assert game.finish() == 0
    assert len(window().profile.studies.newest_first()[0].lines) == 2


def test_a_held_h_stops_at_the_nudge():
    with Terminal(*PUZZLE) as game:
        game.see("to play")
        game.send(*held(b"h"))
        game.see("Look for a", 5)
        game.pause(0.5)
        assert "Look for a" in game.text


def test_a_held_e_types_nothing_in_the_note_that_it_opens_but_a_held_letter_does():
    with Terminal("analyze", "--open", "5654") as game:
        game.see("to play")
        game.send(*held(b"e"))
        game.see("Note on disc")
        game.send(*held(b"o"), *held(b"\r"))
        game.see(r"Note: o{16}\s", 5)


def test_a_held_arrow_goes_on_stepping():
    with Terminal("analyze", "--open", "5654") as game:
        game.see("to play")
        game.send(*held(LEFT.encode()))
        game.see("Disc 1: ", 5)


@pytest.mark.parametrize("gap", [0.08, 0.3, 0.6])
def test_enter_twice_in_train_drops_no_disc_in_the_days_puzzle(gap):
    keep(BLUE_WINS, "two-player")
    keep("", "casual", game="classic")
    with Terminal() as game:
        game.see("to play")
        game.type("m" + DOWN * 2 + ENTER, "▸ Today")
        game.send(1.1, b"\r", gap, b"\r")
        game.pause(1.5)
        assert "h hint" in game.text and game.finish() == 0
    assert not window().profile.puzzles.results(CLASSIC).tries


@pytest.mark.parametrize("gap", [0.08, 0.3, 0.6])
@pytest.mark.parametrize("way", ["m" + DOWN * 5 + ENTER, "u?"], ids=["resuming", "the help"])
def test_enter_twice_plays_no_unchosen_disc_but_a_later_enter_does(config, way, gap):
    keep("56", "two-player")
    with Terminal() as game:
        game.see("to play")
        game.type("n" + way, "Unfinished|Keys")
        game.send(1.1, b"\r", gap, b"\r")
        game.pause(1.5)
        assert eventually(lambda: saved(config)["moves"]) and saved(config)["moves"] == "56"
        game.send(b"\r", 0.3, b"\r")
        assert eventually(lambda: saved(config)["moves"] == "5655")


@pytest.mark.parametrize("then", ["q", "\x03", "nq", "uq", "mq"])
def test_a_puzzles_last_disc_counts_whatever_comes_in_the_same_read(then):
    with Terminal(*PUZZLE) as game:
        game.see("to play")
        game.type("6", "is right")
        game.pause(1.1)
        assert game.finish("6" + then) == 0
    assert len(window().profile.puzzles.results(HILL).clean) == 1
