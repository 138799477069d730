"""Rates the levels and the rival's dial by a seeded tournament, and writes `core/scale.py`.

Games start from the empty board, and the opener alternates, as in real play. The ratings are the
Elo ratings that best fit all the results (Bradley-Terry), with each game's first level at 800.
Run it with a compiled install.
"""

import math
from itertools import pairwise
from multiprocessing import Pool
from pathlib import Path
from random import Random

from hillfour import Position, Rules
from hillfour.ai.levels import DIAL, LEVELS, Level, play
from hillfour.ai.limit import Limit, OutOfTime
from hillfour.core.rules import GAMES

GAMES_A_PAIR, GAMES_WITH_HARD = 200, 80
ANCHOR = 800
HARDS_POLLS = 5000
"""Hard's 800 ms as an amount of work, about 10 million nodes, so that the tournament repeats."""

Pair = tuple[Level, Level]


class Budget(Limit):
    def __init__(self) -> None:
        super().__init__()
        self.polls = 0

    def poll(self) -> None:
        self.polls += 1
        if self.polls > HARDS_POLLS:
            raise OutOfTime


def score(game: str, pair: Pair, number: int) -> float:
    """Plays one game, and returns the score of the pair's first level."""
    rng, position = Random(f"{game} {pair} {number}"), Position.from_moves("", GAMES[game])
    while not position.outcome:
        level = pair[(position.discs + number) % 2]
        limit = Budget() if level == LEVELS["hard"] else Limit()
        position = position.play(play(position, level, rng, limit))
    winner = position.outcome.winner
    if winner is None:
        return 0.5
    return 1.0 if winner.value == number % 2 else 0.0


def schedule(rules: Rules) -> dict[Pair, int]:
    """Each step meets the next two, and each level the steps that search as it does."""
    pairs = dict.fromkeys([*pairwise(DIAL), *zip(DIAL, DIAL[2:], strict=False)], GAMES_A_PAIR)
    for level in (LEVELS[name] for name in rules.levels if LEVELS[name] not in DIAL):
        if level.depth is None:
            pairs |= {(level, step): GAMES_WITH_HARD for step in DIAL[-4:]}
        else:
            pairs |= {(level, step): GAMES_A_PAIR for step in DIAL if step.depth == level.depth}
    return pairs


def fit(results: dict[Pair, list[float]]) -> dict[Level, float]:
    """The ratings that best fit the results. An extra draw for each pair keeps them finite."""
    ratings = {level: 0.0 for pair in results for level in pair}
    for _ in range(20_000):
        for (one, other), scores in results.items():
            expected = 1 / (1 + math.pow(10, (ratings[other] - ratings[one]) / 400))
            surprise = (sum(scores) + 0.5 - (len(scores) + 1) * expected) / 50
            ratings[one], ratings[other] = ratings[one] + surprise, ratings[other] - surprise
    return ratings


def main() -> None:
    levels, dials = {}, {}
    with Pool() as pool:
        for name, rules in GAMES.items():
            results = {
                pair: pool.starmap(score, [(name, pair, number) for number in range(games)], 2)
                for pair, games in schedule(rules).items()
            }
            fitted = fit(results)
            shift = ANCHOR - fitted[LEVELS[rules.levels[0]]]
            levels[name] = {level: round(fitted[LEVELS[level]] + shift) for level in rules.levels}
            dials[name] = tuple(round(fitted[step] + shift) for step in DIAL)
            print(
                name,
                sum(map(len, results.values())),
                "games",
                levels[name],
                dials[name],
                flush=True,
            )
    if any(low >= high for dial in dials.values() for low, high in pairwise(dial)):
        raise SystemExit("a dial does not rise at every step")
    (Path(__file__).resolve().parent.parent / "hillfour/core/scale.py").write_text(
        '"""Ratings of the levels and the dial\'s steps. tools/calibrate.py writes this."""\n\n'
        f"LEVELS = {levels}\nDIAL = {dials}\n".replace("'", '"')
    )


if __name__ == "__main__":
    main()
