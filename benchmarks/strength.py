"""Each level against the one below it, and how long it takes to answer."""

import argparse
import time
from itertools import pairwise
from random import Random

from common import BUILD, random_position, spread

from hillfour import Position, best_move
from hillfour.core.rules import GAMES, Rules


def duel(rules: Rules, weaker: str, stronger: str, games: int) -> None:
    rng = Random(1)
    results = {"won": 0, "drew": 0, "lost": 0}
    answers = []
    opening = Position.from_moves("", rules)
    for game in range(games):
        side = game % 2  # each opening is played from both sides
        if side == 0:
            opening = random_position(rules, rng.randint(2, 4), rng)
        position = opening
        while not position.outcome:
            level = stronger if position.turn.value == side else weaker
            began = time.perf_counter()
            position = position.play(best_move(position, level, rng))
            if level == stronger:
                answers.append(time.perf_counter() - began)
        winner = position.outcome.winner
        if winner is None:
            results["drew"] += 1
        elif winner.value == side:
            results["won"] += 1
        else:
            results["lost"] += 1
    score = (results["won"] + results["drew"] / 2) / games
    print(f"{rules.name}, {BUILD}: {stronger} scores {score:.1%} against {weaker} {results}")
    print(f"    {len(answers)} answers: {spread(answers)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", help="the stronger level of each pair (default: all)")
    parser.add_argument("--games", type=int, default=100)
    args = parser.parse_args()
    for rules in GAMES.values():
        for weaker, stronger in pairwise(rules.levels):
            if not args.levels or stronger in args.levels:
                duel(rules, weaker, stronger, args.games)


if __name__ == "__main__":
    main()
