"""Whether the opponents are in order: the panel of pupils plays every level and step of the dial.

The steps also play each other. `tools/calibrate.py` makes the scale from the results.
"""

import argparse
import json
import math
from itertools import pairwise
from multiprocessing import Pool
from pathlib import Path
from random import Random
from statistics import fmean, pvariance

from pupils import PANEL, Computer, Player, points

from hillfour import Rules, Side
from hillfour.ai.levels import DIAL, LEVELS, Level
from hillfour.core.rules import GAMES

GAMES_A_SIDE, WITH_HARD = 200, 10
NOISE = 3
"""Standard errors. Of a thousand level steps, about one would seem to rise by more."""

Results = dict[tuple[Player, Computer], list[list[float]]]
"""The points of the first of a pair in each game: as the opener, and then as the second player."""


def match(rules: Rules, one: Player, other: Computer, seed: str) -> list[list[float]]:
    games = WITH_HARD if other.level == LEVELS["hard"] else GAMES_A_SIDE
    rng = Random(seed)
    return [[points(rules, one, other, side, rng) for _ in range(games)] for side in Side]


def tournament(rules: Rules, names: dict[Player, str]) -> Results:
    """Each step meets the next two, and each pupil meets every step and level."""
    steps = [Computer(step) for step in DIAL]
    opponents = [player for player in names if isinstance(player, Computer)]
    pairs: list[tuple[Player, Computer]] = [*pairwise(steps), *zip(steps, steps[2:], strict=False)]
    pairs += [(pupil, opponent) for pupil in PANEL.values() for opponent in opponents]
    asked = [(rules, one, other, f"{names[one]} {names[other]}") for one, other in pairs]
    with Pool() as pool:
        return dict(zip(pairs, pool.starmap(match, asked, chunksize=1), strict=True))


def rise(below: list[float], above: list[float]) -> float:
    """By how many standard errors a score is higher against the opponent that is a step above."""
    error = math.sqrt(pvariance(below + above) * (1 / len(below) + 1 / len(above)))
    return (fmean(above) - fmean(below)) / error if error else 0.0


def print_ladder(title: str, ladder: list[Level], results: Results) -> None:
    print(f"{title}: percent as opener / second")
    rises = []
    for name, pupil in PANEL.items():
        row = [results[pupil, Computer(level)] for level in ladder]
        figures = (" / ".join(f"{100 * fmean(side):.0f}" for side in sides) for sides in row)
        print(name, *figures, sep=" | ")
        for step, (below, above) in enumerate(pairwise(row), 2):
            for side in Side:
                errors = rise(below[side.value], above[side.value])
                rises.append((errors, f"{name}, {side.name.lower()}, at step {step}"))
    errors, where = max(rises)
    print(
        f"Of {len(rises)} steps, {sum(errors > 0 for errors, _ in rises)} rise, and"
        f" {sum(errors > NOISE for errors, _ in rises)} by more than noise."
        f" The most is {errors:.1f} standard errors: {where}.\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--save", type=Path, help="a file for the results, as JSON")
    args = parser.parse_args()
    rules = GAMES[args.game]
    names: dict[Player, str] = {pupil: name for name, pupil in PANEL.items()}
    names |= {Computer(step): repr(step) for step in DIAL}
    names |= {Computer(LEVELS[level]): repr(LEVELS[level]) for level in rules.levels}
    results = tournament(rules, names)
    if args.save:
        rows = [
            (names[one], names[other], first + second)
            for (one, other), (first, second) in results.items()
        ]
        args.save.write_text(json.dumps({"game": rules.name, "results": rows}))
    print_ladder(", ".join(rules.levels), [LEVELS[level] for level in rules.levels], results)
    print_ladder("the dial", list(DIAL), results)


if __name__ == "__main__":
    main()
