"""The completion scripts, in the real shells."""

import os
import shutil
from pathlib import Path

import pytest
from command import HILLFOUR
from terminal import Terminal

SHELLS = {"bash": (["--norc", "-i"], ""), "zsh": (["-f"], "autoload compinit; compinit -D -u; ")}
"""How to start each with none of the user's files, and what it needs before any completion."""
COMPLETED = {
    "tr": "train",
    "--lev\tru": "--level ruthless",
    "summit --g\tc": "summit --game classic",
    "stats --r": "stats --reset",
    "analyze --grid boa": "analyze --grid board.txt",
}


@pytest.mark.parametrize("shell", SHELLS)
def test_tab_completes_commands_options_their_values_and_files(shell, tmp_path):
    if not shutil.which(shell):
        pytest.skip(f"it needs {shell}")
    (tmp_path / "board.txt").touch()
    arguments, first = SHELLS[shell]
    path = f"{Path(HILLFOUR).parent}{os.pathsep}{os.environ['PATH']}"
    env = {"PATH": path, "PS1": "ready> ", "HISTFILE": ""}
    with Terminal(*arguments, command=shell, env=env) as terminal:
        terminal.see("ready>")
        load = f'{first}eval "$(hillfour --completion {shell})"'
        terminal.type(f"{load}; cd {tmp_path}; echo $((6 * 7))\n", r"(?m)^42 *\nready>")
        for typed, whole in COMPLETED.items():
            terminal.type(f"\x15hillfour {typed}\t", f"ready> hillfour {whole} ")
