"""Which habits win games: model pupils, each with one habit, play the computer's levels."""

import argparse
from multiprocessing import Pool
from random import Random

from common import BUILD
from pupils import Computer, Pupil, most_lines, on_top, own_rows, points

from hillfour import Position, Side
from hillfour.ai.levels import LEVELS
from hillfour.core.rules import GAMES

OPPONENTS = {"hill": ("easy", "medium"), "classic": ("casual", "sharp", "ruthless")}


def first_disc(position: Position, column: int) -> int:
    """Opens in the centre, and answers the first disc on top."""
    if position.discs == 0:
        return column == position.rules.centre_first[0]
    return position.discs == 1 and on_top(position, column)


PUPILS = {
    "sees 4 discs": Pupil(4),
    "4, and the first disc": Pupil(4, (first_disc,)),
    "4, and open lines": Pupil(4, (most_lines,)),
    "4, and open lines with ties on top": Pupil(4, (most_lines, on_top)),
    "4, and odd and even rows before that": Pupil(4, (own_rows, most_lines, on_top)),
    "4, and on top before that": Pupil(4, (on_top, most_lines)),
}


def score(game: str, pupil: Pupil, level: str, side: Side, games: int) -> float:
    """The pupil's share of the points."""
    rng, computer = Random(1), Computer(LEVELS[level])
    return sum(points(GAMES[game], pupil, computer, side, rng) for _ in range(games)) / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each figure")
    games = parser.parse_args().games
    pairings = [(game, level) for game, levels in OPPONENTS.items() for level in levels]
    print(f"{BUILD}; percent as opener / second, against", *(level for _, level in pairings))
    with Pool() as pool:
        for name, pupil in PUPILS.items():
            asked = [(game, pupil, level, side, games) for game, level in pairings for side in Side]
            scores = [round(100 * share) for share in pool.starmap(score, asked, chunksize=1)]
            pairs = zip(scores[::2], scores[1::2], strict=True)
            print(name, *(f"{first} / {second}" for first, second in pairs), sep=" | ", flush=True)


if __name__ == "__main__":
    main()
