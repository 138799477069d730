"""Rates the levels and the rival's dial, and writes `core/scale.py`.

It reads the tournaments that `benchmarks/ladder.py GAME --save FILE` plays, and finds the Elo
ratings that best fit their results (Bradley-Terry). A game with no tournament keeps its ratings.
"""

import argparse
import json
import math
from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path

from hillfour.ai.levels import DIAL, LEVELS
from hillfour.core import scale
from hillfour.core.rules import GAMES

RANDOM = DIAL[0]
ANCHORS = {
    "hill": {
        RANDOM: 417,
        LEVELS["easy"]: 800,
        LEVELS["medium"]: 1036,
        LEVELS["hard"]: 1527,
        LEVELS["perfect"]: 1527,
    },
    "classic": {RANDOM: -157, LEVELS["perfect"]: 1488},
}
"""Stored ratings were earned against these, so each keeps its rating while it plays as it does."""

Result = tuple[str, str, list[float]]
"""Two players, and the first one's points in each of their games."""


def fit(results: list[Result], anchors: dict[str, int]) -> dict[str, float]:
    """The ratings that best fit the results. An extra draw for each pair keeps them finite."""
    totals = [(one, other, sum(scores) + 0.5, len(scores) + 1) for one, other, scores in results]
    ratings = {name: float(anchors.get(name, 800)) for result in results for name in result[:2]}
    for _ in range(20_000):
        for one, other, points, games in totals:
            expected = 1 / (1 + math.pow(10, (ratings[other] - ratings[one]) / 400))
            surprise = (points - games * expected) / 1000
            ratings[one] += 0 if one in anchors else surprise
            ratings[other] -= 0 if other in anchors else surprise
    return ratings


def written(name: str, by_game: Mapping[str, object]) -> str:
    rows = "".join(f"    {game!r}: {ratings},\n" for game, ratings in by_game.items())
    return f"{name} = {{\n{rows}}}\n".replace("'", '"')


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tournaments", nargs="+", type=Path, metavar="FILE")
    saved = [json.loads(path.read_text()) for path in parser.parse_args().tournaments]
    levels = dict(scale.LEVELS)
    dials: dict[str, tuple[int, ...]] = dict(scale.DIAL)
    for tournament in saved:
        game = tournament["game"]
        rules = GAMES[game]
        results = tournament["results"]
        fitted = fit(results, {repr(level): at for level, at in ANCHORS[game].items()})
        levels[game] = {level: round(fitted[repr(LEVELS[level])]) for level in rules.levels}
        dials[game] = tuple(round(fitted[repr(step)]) for step in DIAL)
        games = sum(len(scores) for _, _, scores in results)
        print(f"{game}, {games:,} games: {levels[game]} {dials[game]}")
    if any(low >= high for dial in dials.values() for low, high in pairwise(dial)):
        raise SystemExit("a dial does not rise at every step")
    (Path(__file__).resolve().parent.parent / "hillfour/core/scale.py").write_text(
        '"""Ratings of the levels and the dial\'s steps. tools/calibrate.py writes this."""\n\n'
        + written("LEVELS", levels)
        + written("DIAL", dials)
    )


if __name__ == "__main__":
    main()
