"""The installed game, played in a pseudo-terminal."""

from support import BLUE_WINS, HILL_DRAW, eventually, saved, stats
from terminal import ENTER, ESCAPE, LEFT, PAGE_DOWN, RIGHT, Terminal


def moves(config):
    return saved(config)["moves"]


def test_whole_games_are_in_the_record_after_a_restart_and_the_menu_resets_it(config):
    with Terminal("--level", "hard") as game:
        game.glimpse("1", "Hard is thinking")
        while "to play" in game.see("You to play|beat|A draw")[0]:
            game.glimpse(ENTER, "Hard is thinking|beat|A draw")
        game.type("m")
        game.choose("Opponent")
        game.choose("Two players", "Blue to play: any column")
        game.type(HILL_DRAW, "The board is full")
        assert game.finish() == 0
    assert sum(stats()["hill"]["hard"].values()) == 1
    with Terminal() as game:
        game.see("Blue 0 – 0 Amber ●  unrated · 1 draw")
        game.type("m")
        game.choose("Reset record", "streaks of 2")
        game.type(ENTER, "Menu")
        assert stats()["hill"]["two-player"]["draws"] == 1
        game.choose("Reset record")
        game.choose("Yes", "The record is reset")
        assert game.finish() == 0
    counts = [count for tally in stats()["hill"].values() for count in tally.values()]
    assert [count for count in counts if count] == [800]  # the rating that everyone starts with


def test_every_way_to_drop_a_disc(config):
    with Terminal("--two-player") as game:
        game.see("▸5◂")
        game.type(LEFT + LEFT + ENTER, "column 2, 3 or 4")
        game.type("\t\t", "▸2◂")  # past 4, and round
        game.type("\x1b[Z ", "column 3, 4 or 5")
        game.click(*game.find(r"\[5\]"))
        x, y = game.find(r"\[6\]")
        game.type(f"\x1b[<35;{x + 2};{y - 5}M", "▸6◂")
        game.click(x + 1, y - 6)
        game.see("column 5, 6 or 7")
        game.type("è_ç", "column 8 or 9")
        assert eventually(lambda: moves(config) == "3456789")
        game.click(*game.find("u undo"))
        game.see("column 7, 8 or 9")


def test_refusals_and_the_free_move_are_spoken():
    with Terminal("--two-player", "--moves", "56") as game:
        game.see("Blue to play: column 5, 6 or 7")
        game.type("9", "Column 9 is out of reach: follow column 6 with 5, 6 or 7")
    with Terminal("--two-player", "--moves", "7767899877898") as game:
        game.see("Free move for Amber: columns 7, 8 and 9 are full")
        game.type("8", "Amber to play: any column *\n *Column 8 is full")


def test_undo_redo_and_the_alternating_opener():
    with Terminal("--two-player") as game:
        game.see("to play")
        game.type(BLUE_WINS, "Blue wins")
        game.type("uu", "Amber to play")
        game.type("rr", "Blue wins")
        game.type("n", "Amber to play: any column")
        game.see("Blue 1 – 0 Amber")


def test_keys_in_the_computers_turn_are_not_queued(config):
    with Terminal("--level", "hard") as game:
        game.see("to play")
        game.glimpse(f"5456{RIGHT}{ENTER}55", "Hard is thinking")
        game.see("You to play")
        game.pause(0.4)
        assert len(moves(config)) == 2


def test_the_unfinished_game_comes_back_and_the_computer_moves(config):
    with Terminal("--level", "sharp") as game:
        game.see("You to play")
        assert game.finish("4q") == 0
    with Terminal() as game:
        game.see("0 Sharp")
        game.see("You to play")
        assert eventually(lambda: moves(config)[0] == "4" and len(moves(config)) == 2)


def test_a_damaged_record_is_announced_and_the_game_goes_on(config):
    config.mkdir(parents=True)
    (config / "record.json").write_text('{"version": 1, "hill": "[/b]\\u001b[2J"}')
    with Terminal("--two-player") as game:
        game.see(r"'\[/b\]\\x1b\[2J'")
        game.type(BLUE_WINS, "Blue wins")
    assert (config / "record.json.damaged-1").exists()


def test_help_is_about_the_present_game():
    with Terminal("--game", "classic") as game:
        game.see("to play")
        game.type("?" + PAGE_DOWN, "only column 4 wins")
        game.type(ESCAPE)
        assert eventually(lambda: game.read() and "only column 4 wins" not in game.text)
        game.see("You to play")
