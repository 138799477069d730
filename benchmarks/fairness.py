"""Whether the rival matches its player, and whether a level can be beaten by rote."""

import argparse
from collections import Counter
from functools import partial
from multiprocessing import Pool
from random import Random
from statistics import fmean

from pupils import PANEL, Computer, Player, points

from hillfour import Position, Rules, Side
from hillfour.ai.levels import LEVELS, Level, choose, choose_as_rival
from hillfour.ai.limit import THINKING_TIME, Limit
from hillfour.ai.summit.defenders import opener_won
from hillfour.core.rating import Rating
from hillfour.core.rules import GAMES

NEARLY_PERFECT = Computer(Level(5, slip=0.01, sure_from=0))
STAND_INS: dict[str, Player] = {
    "careless": Computer(Level(1, whim=0.6)),
    **PANEL,
    "nearly perfect": NEARLY_PERFECT,
}
"""The panel, with a player below it and one above it. None is a step of the dial."""
SETTLING, SCORED = 20, 200
START, ASKED = 6, 100
"""The discs of a start, and how often a level is asked at each of its turns."""


def as_rival(strength: int, position: Position, rng: Random) -> int:
    return choose_as_rival(position, strength, rng, Limit(THINKING_TIME))


def against_the_rival(rules: Rules, name: str) -> str:
    rng, rating, scores = Random(name), Rating(), []
    for number in range(SETTLING + SCORED):
        strength = rating.rival(rules)
        rival = partial(as_rival, strength)
        scores.append(points(rules, STAND_INS[name], rival, Side(number % 2), rng))
        rating = rating.after(strength, scores[-1])
    share = fmean(scores[SETTLING:])
    return f"{rules.name}: {name} scores {share:.0%}, and ends at {rating.points}"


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


def lines(rules: Rules, level: str, count: int, replays: int) -> None:
    """The lines are found by a player that is nearly always right."""
    rng = Random(1)
    wins: list[int] = []
    while len(wins) < count:
        position = Position.from_moves("", rules)
        while not position.outcome:
            mover = Computer(LEVELS[level]) if position.discs % 2 else NEARLY_PERFECT
            position = position.play(mover(position, rng))
        if opener_won(position):
            again = (replayed(rules, level, position.moves[::2], rng) for _ in range(replays))
            wins.append(sum(map(opener_won, again)))
    print(
        f"{rules.name}, {level}: {count} lines won {fmean(wins) / replays:.0%} of their replays,"
        f" and the best won {max(wins)} of {replays}",
        flush=True,
    )


def commonest_start(rules: Rules, level: str, side: Side) -> str:
    """Against the worst of all the strategies that a player could repeat."""
    rng = Random(1)

    def worst(position: Position) -> tuple[float, str]:
        if position.discs == START:
            return 1, position.moves
        if position.turn is not side:
            return max(worst(position.play(column)) for column in position.legal_columns)
        answers = Counter(choose(position, level, rng) for _ in range(ASKED))
        ways = []
        for column, times in answers.most_common(2):
            share, moves = worst(position.play(column))
            ways.append((share * times / ASKED, moves))
        return max(ways)

    share, moves = worst(Position.from_moves("", rules))
    return f"{rules.name}, {level}, playing {side.name.lower()}: {moves} in {share:.0%} of games"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["rival", "lines", "starts"])
    parser.add_argument("--levels", nargs="*", help="for lines and starts (default: all)")
    args = parser.parse_args()
    for rules in GAMES.values():
        if args.what == "rival":
            with Pool() as pool:
                print(*pool.map(partial(against_the_rival, rules), STAND_INS, 1), sep="\n")
            continue
        for level in rules.levels:
            if args.levels and level not in args.levels:
                continue
            if args.what == "lines":
                count, replays = (12, 10) if level == "hard" else (40, 20)
                lines(rules, level, count, replays)
            elif LEVELS[level].depth:  # hard would take hours, and perfect has no choice
                print(*(commonest_start(rules, level, side) for side in Side), sep="\n")


if __name__ == "__main__":
    main()
