"""Whether memory stays flat over quick rounds of game, hint, review and puzzle (Linux)."""

import argparse
import asyncio
import os
import tempfile
from functools import partial
from pathlib import Path
from random import Random

from common import BUILD
from textual import events

from hillfour.core.rules import GAMES
from hillfour.features.game.in_play import GameInPlay, Request
from hillfour.features.game.opponents import Opponents
from hillfour.features.joins import begin
from hillfour.features.train.puzzle_sets import PuzzleSet
from hillfour.store.profile import Profile
from hillfour.ui.display.view import View
from hillfour.ui.tui import searches
from hillfour.ui.tui.app import Hillfour


def megabytes(field: str) -> float:
    status = Path("/proc/self/status").read_text()
    return int(status.partition(f"{field}:")[2].split()[0]) / 1024


async def rounds(count: int) -> None:
    """Nothing waits for a search to end, so they overlap as they do for a hasty player."""
    session, rng = GameInPlay(Profile(print), Request()), Random(1)
    app = Hillfour(View(begin(session)))
    vars(searches)["PACE"] = 0

    async def press(keys: str) -> None:
        for key in keys:
            app.typed_ahead.put_nowait(events.Key(key, key))  # so fast, they would seem held
        await asyncio.sleep(0.003)
        await app.typed_ahead.join()

    async with app.run_test() as pilot:
        for number in range(1, count + 1):
            rules = list(GAMES.values())[number % 2]
            opponent = rng.choice(["perfect", "rival", rules.levels[1]])
            app.call_later(app.do, partial(Opponents(app.stack, rules).choose, opponent))
            await pilot.pause()
            while not session.match.result:
                if session.match.players_turn:
                    await press(rng.choice(["hy", ""]))
                    await press(str(rng.choice(session.match.position.legal_columns)))
                await asyncio.sleep(0.002)
            await press("vb")
            app.call_later(app.do, partial(PuzzleSet(rules, "hard").open, app.stack))
            await press("hh")
            await pilot.pause()
            if number % 100 == 0:
                print(f"{BUILD}, round {number}: {megabytes('VmRSS'):.0f} MB", flush=True)
    session.profile.close()
    print(f"peak: {megabytes('VmHWM'):.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=500)
    with tempfile.TemporaryDirectory() as config:
        os.environ["XDG_CONFIG_HOME"] = config
        asyncio.run(rounds(parser.parse_args().rounds))


if __name__ == "__main__":
    main()
