"""Whether the rival matches its player, and whether a line that has won once wins again."""

import argparse
from random import Random

from hillfour import Position, Rules, Side
from hillfour.ai.levels import LEVELS, Level, choose, choose_as_rival, play
from hillfour.ai.limit import THINKING_TIME, Limit
from hillfour.core.rating import Rating
from hillfour.core.rules import GAMES

STAND_INS = {
    "careless": Level(1, whim=0.6),
    "hasty": Level(3, whim=0.2),
    "steady": Level(3),
    "strong": Level(7, slip=0.03),
    "nearly perfect": Level(5, exact=0.93),
}
"""None of them is a step of the dial."""
SETTLING = 20


def rival(rules: Rules, games: int) -> None:
    for name, stand_in in STAND_INS.items():
        rng, rating, scores = Random(name), Rating(), []
        for number in range(SETTLING + games):
            strength, position = rating.rival(rules), Position.from_moves("", rules)
            while not position.outcome:
                limit = Limit(THINKING_TIME)
                if position.discs % 2 == number % 2:
                    position = position.play(play(position, stand_in, rng, limit))
                else:
                    position = position.play(choose_as_rival(position, strength, rng, limit))
            winner = position.outcome.winner
            if winner is None:
                scores.append(0.5)
            else:
                scores.append(1.0 if winner.value == number % 2 else 0.0)
            rating = rating.after(strength, scores[-1])
        share = sum(scores[SETTLING:]) / games
        print(f"{rules.name}: {name} scores {share:.0%}, and ends at {rating.points}", flush=True)


def replayed(rules: Rules, level: str, columns: str, rng: Random) -> Position:
    """The opener repeats these columns for as long as they are legal."""
    position = Position.from_moves("", rules)
    for column in map(int, columns):
        if column not in position.legal_columns:
            break
        position = position.play(column)
        if not position.outcome:
            position = position.play(choose(position, level, rng))
    return position


def opener_won(position: Position) -> bool:
    return position.outcome is not None and position.outcome.winner is Side.FIRST


def lines(rules: Rules, level: str, count: int, replays: int) -> None:
    """The lines are found by a player that is nearly always right."""
    rng, wins, found = Random(1), 0, 0
    while found < count:
        position = Position.from_moves("", rules)
        while not position.outcome:
            mover = LEVELS[level] if position.discs % 2 else STAND_INS["nearly perfect"]
            position = position.play(play(position, mover, rng, Limit(THINKING_TIME)))
        if opener_won(position):
            found += 1
            again = (replayed(rules, level, position.moves[::2], rng) for _ in range(replays))
            wins += sum(map(opener_won, again))
    print(
        f"{rules.name}, {level}: {count} lines won {wins / count / replays:.0%} of their replays",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["rival", "lines"])
    parser.add_argument("--levels", nargs="*", help="for lines (default: all)")
    args = parser.parse_args()
    for rules in GAMES.values():
        if args.what == "rival":
            rival(rules, 200)
            continue
        for level in rules.levels:
            if not args.levels or level in args.levels:
                count, replays = (12, 3) if level == "hard" else (40, 10)
                lines(rules, level, count, replays)


if __name__ == "__main__":
    main()
