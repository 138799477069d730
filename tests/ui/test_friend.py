"""Two profiles play a whole game by copy and paste alone."""

import base64
import json
import re

import pytest
from command import run
from support import BLUE_WINS
from terminal import Terminal

ARRIVALS = "[10:42] Sam: {}.", "```\r{}\r```", "\u200e“{}” 😀", "Copied {} to send to a friend"


def send(sender, receiver, number):
    """What the sender's clipboard holds is pasted, as a chat would deliver it."""
    line = base64.b64decode(re.findall(rb"\x1b\]52;c;([\w+/=]+)", sender.raw)[-1]).decode()
    arrival = ARRIVALS[number % 4].format(line).replace("\n", "\r")
    receiver.type(f"\x1b[200~{arrival}\x1b[201~".encode())


def results(homes):
    games = [json.loads(run("games", "--json", env=home).stdout) for home in homes]
    return [(game["opponent"], game["moves"], game["result"]) for game in games]


@pytest.fixture
def homes(tmp_path):
    return [{"XDG_CONFIG_HOME": str(tmp_path / name)} for name in ("ann", "bob")]


def test_a_game_to_a_resignation_through_chat_messages_alone(homes):
    with Terminal(env=homes[0]) as ann, Terminal(size=(40, 15), env=homes[1]) as bob:
        ann.see("to play"), bob.see("to play")
        ann.type("m", "Your games")
        ann.choose("Opponent", "A friend by message")
        ann.choose("A friend by message", "copies a line")
        mover, other = ann, bob
        for discs, column in enumerate("56543", 1):
            mover.type(column, f"Copied hill:{'56543'[:discs]}/")
            mover.type("\r", "your friend's turn")
            send(mover, other, discs)
            if discs == 1:
                other.see("y/n")
                other.type("y")
            other.see(f"Your friend played {column}")
            mover, other = other, mover
        bob.type("m", "Resign")
        bob.choose("Resign", r"Resign\?")
        bob.type("y", "Copied hill:56543")
        send(bob, ann, 0)
        for player, ending in (ann, "You beat your friend"), (bob, "Your friend beat you"):
            player.see(ending)
            assert player.finish() == 0
    assert results(homes) == [("friend", "56543", "blue")] * 2
    tallies = [json.loads(run("stats", "--json", env=h).stdout)["hill"]["friend"] for h in homes]
    assert [(tally["wins"], tally["losses"]) for tally in tallies] == [(1, 0), (0, 1)]


def test_two_player_boards_play_a_whole_game_by_copy_and_paste(homes):
    with (
        Terminal("--two-player", env=homes[0]) as ann,
        Terminal("--two-player", env=homes[1]) as bob,
    ):
        ann.see("c copy"), bob.see("c copy")
        mover, other = ann, bob
        for discs, column in enumerate(BLUE_WINS, 1):
            mover.type(f"{column}c", f"Copied hill:{BLUE_WINS[:discs]}")
            send(mover, other, discs)
            other.see(f"{'Blue' if discs % 2 else 'Amber'} played {column}")
            mover, other = other, mover
        for player in ann, bob:
            player.see("Blue wins")
            assert player.finish() == 0
    assert results(homes) == [("two-player", BLUE_WINS, "blue")] * 2


@pytest.mark.parametrize("box", ["Menu", "Help"])
def test_a_paste_closes_a_box_and_reaches_the_board(box):
    with Terminal("--two-player") as game:
        game.see("to play")
        game.type({"Menu": "m", "Help": "?"}[box], box)
        game.type("\x1b[200~hill:56\x1b[201~", "Amber played 6")


def test_a_line_on_the_command_line_is_asked_about_on_the_board():
    with Terminal("hill:5/kemuto") as game:
        game.see("y/n")
        game.type("y", "You to play")


def pasted_in_pieces(game, text):
    """A terminal holds only so much, so the game must be let read and draw meanwhile."""
    data = f"\x1b[200~{text}\x1b[201~".encode()
    for at in range(0, len(data), 2000):
        game.type(data[at : at + 2000])
        game.read(0)


@pytest.mark.parametrize("letter", ["я", "😀"])
def test_a_message_is_read_whole_up_to_the_limit_and_refused_past_it(letter):
    def message(length):
        return f"hill:5 {letter * 15_000} hill:56 ".ljust(length, letter)

    with Terminal("--two-player") as game:
        game.see("to play")
        for too_long in 20_001, 100_000:
            pasted_in_pieces(game, message(too_long))
            game.see("longer than 20,000 characters")
            game.type("r", "Nothing to redo")
        pasted_in_pieces(game, message(20_000))
        game.see("Amber played 6")
        game.type("ao", "Open a game")
        pasted_in_pieces(game, message(20_001))
        assert game.see("longer than 20,000") and letter not in game.text


def test_a_paste_that_never_ends_is_reported():
    with Terminal("--two-player") as game:
        game.see("to play")
        game.type("\x1b[200~hill:5", "cut short")
        game.type("4", "column 3, 4 or 5")
