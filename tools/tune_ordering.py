"""Fits the solver's move-ordering weights, and prints them for `hillfour/ai/solver/ordering.py`.

It follows the slope of the logarithm of the node count, estimated by nudging every weight at once
(SPSA), on random classic positions. Run it with a compiled install.
"""

import argparse
import math
from random import Random

from hillfour import CLASSIC, Position
from hillfour.ai.solver.exact import Solver
from hillfour.ai.solver.ordering import WEIGHTS

NODES = range(2_000, 200_000)
"""Positions outside this range are too easy to matter, or too slow to tune on."""
RATE = 0.25


def nodes(position: Position, weights: list[float]) -> int:
    for index, name in enumerate(WEIGHTS):
        WEIGHTS[name] = round(weights[2 * index]), round(weights[2 * index + 1])
    solver = Solver(CLASSIC, 17, [])
    solver.score(position)
    return solver.nodes


def sample(rng: Random, weights: list[float]) -> Position:
    while True:
        position, discs = Position.from_moves("", CLASSIC), rng.randint(11, 18)
        while position.discs < discs and not position.winning_columns():
            position = position.play(rng.choice(position.legal_columns))
        if nodes(position, weights) in NODES:
            return position


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=10_000)
    steps, rng = parser.parse_args().steps, Random(1)
    weights = [float(weight) for pair in WEIGHTS.values() for weight in pair]
    sizes = [6 if "line" in name or "centre" in name else 30 for name in WEIGHTS for _ in range(2)]
    positions = [sample(rng, weights) for _ in range(steps // 10 + 1)]
    for step in range(steps):
        position, nudges = rng.choice(positions), [rng.choice((-size, size)) for size in sizes]
        up, down = (
            math.log(
                10_000
                + nodes(position, [w + sign * n for w, n in zip(weights, nudges, strict=True)])
            )
            for sign in (1, -1)
        )
        rate = RATE * (1 - step / steps) * (up - down)
        weights = [weight - rate * nudge for weight, nudge in zip(weights, nudges, strict=True)]
    nodes(positions[0], weights)
    for name, pair in WEIGHTS.items():
        print(f'    "{name}": {pair},')


if __name__ == "__main__":
    main()
