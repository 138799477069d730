from pathlib import Path

from hillfour import Position
from hillfour.core.rules import GAMES

TESTS = Path(__file__).parent
BLUE_WINS = "221212334"
HILL_DRAW = "3456667767765655543321112332298888994444557"


def vectors(name):
    return [line.split() for line in (TESTS / "vectors" / name).read_text().splitlines()]


def at(moves, game="hill"):
    return Position.from_moves(moves, GAMES[game])
