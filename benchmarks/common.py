"""What the benchmarks share."""

import math
from collections.abc import Sequence
from random import Random

from hillfour import Position, Rules
from hillfour.ai.grid import COMPILED

BUILD = "compiled" if COMPILED else "interpreted"


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]


def spread(seconds: Sequence[float]) -> str:
    marks = {"median": 0.5, "p95": 0.95, "p99": 0.99, "max": 1.0}
    return ", ".join(f"{k} {percentile(seconds, v) * 1000:.1f} ms" for k, v in marks.items())


def random_position(rules: Rules, discs: int, rng: Random) -> Position:
    """Random legal moves, but never to a position with a win in one: that would be no work."""
    while True:
        position = Position.from_moves("", rules)
        while position.discs < discs:
            after = map(
                position.play, rng.sample(position.legal_columns, len(position.legal_columns))
            )
            quiet = next((p for p in after if not p.outcome and not p.winning_columns()), None)
            if quiet is None:
                break
            position = quiet
        else:
            return position


def random_positions(rules: Rules, count: int) -> list[Position]:
    """The same ones every time, spread evenly over 0 to 30 discs."""
    rng = Random(1)
    return [random_position(rules, index % 31, rng) for index in range(count)]
