"""Two profiles play a whole game by copy and paste alone."""

import base64
import json
import re

from support import BLUE_WINS, run
from terminal import Terminal


def test_a_whole_game_by_copy_and_paste(tmp_path):
    homes = [{"XDG_CONFIG_HOME": str(tmp_path / name)} for name in ("ann", "bob")]
    with (
        Terminal("--two-player", env=homes[0]) as ann,
        Terminal(size=(40, 15), env=homes[1]) as bob,
    ):
        ann.see("c copy"), bob.see("to play")
        mover, other = ann, bob
        for discs, column in enumerate(BLUE_WINS, 1):
            mover.type(f"{column}c", f"Copied hill:{BLUE_WINS[:discs]}")
            clipboard = re.findall(rb"\x1b\]52;c;([\w+/=]+)", mover.raw)[-1]
            other.type(b"\x1b[200~" + base64.b64decode(clipboard) + b"\x1b[201~")
            if discs == 1:
                other.see("y/n")
                other.type("y")
            other.see(f"{'Blue' if discs % 2 else 'Amber'} played {column}")
            mover, other = other, mover
        for player in ann, bob:
            player.see("Blue wins")
            assert player.finish() == 0
    for home in homes:
        lines = run("games", "--json", env=home).stdout.splitlines()
        assert [json.loads(line)["moves"] for line in lines] == [BLUE_WINS]
