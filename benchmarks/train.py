"""How soon Train and the Summit open, and what start-up reads, with a long history (Linux)."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from datetime import date
from pathlib import Path
from random import Random

from common import BUILD, random_position
from screen import HILLFOUR, RUNS, compare, drain, running

from hillfour import HILL, best_move
from hillfour.ai.summit.course import course_of
from hillfour.ai.summit.hill import LESSON
from hillfour.core.match import Match
from hillfour.core.progress import Memory, OwnPuzzle, ShownCard
from hillfour.features.game.past_faults import catch_up
from hillfour.store.formats.past_games import PAGE
from hillfour.store.formats.progress import MOST_PUZZLES
from hillfour.store.profile import Profile

HISTORY = 10_000
STEPS = {
    "Train": ("m\x1b[B\x1b[B", b"Lessons"),
    "The Summit": ("\x1b[A", b"The exam"),
    "Its next line": ("", b"drop"),
}
"""The keys that lead to each from the one before, and words that show that it is open."""
START_UP = """
import sys
read = set()
sys.addaudithook(lambda event, args: event == "open" and read.add(str(args[0])))
from hillfour.features.joins import begin, mention_due_cards
from hillfour.store.profile import Profile
from hillfour.features.game.in_play import Request, GameInPlay
stack = begin(GameInPlay(Profile(print), Request()))
mention_due_cards(stack)
stack.board.page(), stack.profile.settings.chosen
print(*sorted(path.rpartition("/")[2] for path in read if ".json" in path))
"""


def fill(config: str) -> None:
    """A page of real games, gone over and then copied; the most own puzzles; and every card."""
    os.environ["XDG_CONFIG_HOME"] = config
    profile, rng = Profile(print), Random(1)
    for number in range(PAGE):
        match = Match(Match.new(HILL, "medium").position, "medium", id=str(number))
        while not match.result:
            match = match.play(best_move(match.position, rng.choice(HILL.levels[:2]), rng))
        profile.record.add(match)
        profile.games.keep(match, replaces=match)
        catch_up(profile, 60)
        profile.close()
    for number in range(MOST_PUZZLES):
        position = random_position(HILL, 8 + number % 20, rng)
        played, better = position.legal_columns[0], position.legal_columns[-1:]
        own = OwnPuzzle(HILL.name, position.moves, played, better, None, date.today())
        profile.progress.keep_own_puzzle(own)
    profile.puzzles.keep_lesson(LESSON.key)
    for card in course_of(HILL).cards.values():
        memory = Memory(2.0, 5.0, date.today())
        profile.summits[HILL].keep_card(ShownCard(card.position, date.today(), memory, True))
    profile.close()
    folder = Path(config, "hillfour", "games")
    page = json.loads((folder / "000001.json").read_text())
    for number in range(2, HISTORY // PAGE + 1):
        (folder / f"{number:06}.json").write_text(json.dumps(page, indent=1))


def opening(config: str) -> list[float]:
    """From Enter to what it opens being on the screen, the first time in a run."""
    times = []
    with running(HILLFOUR, config=config) as child:
        for keys, words in STEPS.values():
            child.send(keys)
            drain(child, 1)
            began = time.perf_counter()
            child.send("\r")
            child.expect(words)
            times.append(time.perf_counter() - began)
    return times


def main() -> None:
    with tempfile.TemporaryDirectory() as full, tempfile.TemporaryDirectory() as empty:
        fill(full)
        read = subprocess.check_output([sys.executable, "-c", START_UP], text=True, cwd="/")
        print(f"{BUILD}; with {HISTORY:,} past games, start-up reads: {read.strip()}")
        runs = [(opening(full), opening(empty)) for _ in range(RUNS // 2)]
    for at, step in enumerate(STEPS):
        long, none = (statistics.median(run[which][at] for run in runs) * 1000 for which in (0, 1))
        compare(f"{step} opens with {HISTORY:,} past games", "ms", long, none, "with none")


if __name__ == "__main__":
    main()
