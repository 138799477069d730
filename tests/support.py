import json
import os
import subprocess
import sys
from pathlib import Path

from hillfour import Position
from hillfour.core.match import Match
from hillfour.core.rules import GAMES

HILLFOUR = str(Path(sys.executable).with_name("hillfour"))
TESTS = Path(__file__).parent
BLUE_WINS = "221212334"
HILL_DRAW = "3456667767765655543321112332298888994444557"


def vectors(name):
    return [line.split() for line in (TESTS / "vectors" / name).read_text().splitlines()]


def at(moves, game="hill"):
    return Position.from_moves(moves, GAMES[game])


def run(*args, stdin="", env=None, **options):
    """The installed command, with no terminal."""
    done = subprocess.run(
        [HILLFOUR, *args],
        input=stdin if isinstance(stdin, bytes) else stdin.encode(),
        capture_output=True,
        env=os.environ | (env or {}),
        timeout=120,
        **{"cwd": "/", **options},
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr, done.stderr
    return done


def stats():
    return json.loads(run("stats", "--json").stdout)


def saved(config, name="game.json"):
    return json.loads((config / name).read_text())


def played(moves, opponent="easy", opener=0, game="hill"):
    return Match(at(moves, game), opponent, opener)
