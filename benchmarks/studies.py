"""How fast a large study opens and steps, against a game with none (Linux)."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from random import Random

import pexpect
from common import BUILD
from screen import HILLFOUR, RUNS, compare, drain, running
from train import START_UP

from hillfour import HILL, Position
from hillfour.core.match import Match
from hillfour.core.study import Study
from hillfour.store.profile import Profile

DISCS = 2000
GAME = Match(Position.from_moves("555556676666554344444", HILL), "two-player", id="a")


def fill(config: str, discs: int) -> None:
    """The game is in play, and has a study of this many discs."""
    os.environ["XDG_CONFIG_HOME"] = config
    profile, study, rng = Profile(print), Study(GAME), Random(1)
    while study.discs < discs:
        position = Position.from_moves(rng.choice(list(study.root.walk())).moves, HILL)
        for _ in range(6):
            if position.legal_columns:
                position = position.play(rng.choice(position.legal_columns))
        study.add(position.moves)
    profile.games.keep(GAME, replaces=GAME)
    if discs:
        profile.studies.edit(study, None, lambda stored: stored.take_in(study))
    profile.close()


def open_and_step(config: str) -> tuple[float, float]:
    """From `a` to the analysis board, and the median from Left or Right to the changed board."""
    with running(HILLFOUR, config=config) as child:

        def timed(key: str, shown: bytes) -> float:
            drain(child, 0.3)
            child.expect([b"(?s).+", pexpect.TIMEOUT], timeout=0)  # forget what has been drawn
            began = time.perf_counter()
            child.send(key)
            child.expect(shown)
            return time.perf_counter() - began

        timed("m", b"Settings")  # it loads the coach, which either way would be most of the time
        drain(child, 0.3)
        child.send("m")
        drain(child, 0.5)
        opening = timed("a", b"Who wins")
        child.send("\x1b[F")  # to the end, wherever the last run left it
        steps = [timed(*step) for step in [("\x1b[D", b"Disc 21"), ("\x1b[C", b"to play")] * 4]
        return opening, statistics.median(steps)


def main() -> None:
    with tempfile.TemporaryDirectory() as large, tempfile.TemporaryDirectory() as none:
        fill(none, 0)
        fill(large, DISCS)
        read = subprocess.check_output([sys.executable, "-c", START_UP], text=True, cwd="/")
        print(f"{BUILD}; with a study, start-up reads: {read.strip()}")
        runs = [(*open_and_step(large), *open_and_step(none)) for _ in range(RUNS // 3)]
    opening, step, bare_opening, bare_step = (
        statistics.median(times) * 1000 for times in zip(*runs, strict=True)
    )
    compare(f"a study of {DISCS:,} discs opens", "ms", opening, bare_opening, "a game")
    compare("a step", "ms", step, bare_step, "in a game")


if __name__ == "__main__":
    main()
