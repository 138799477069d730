"""Prints the facts behind the opening lessons and `docs/strategy.md`, for both games.

Results come from the solver. Rates come from seeded games between the two weakest levels, where
a position counts once, together with its mirror image. Run it with a compiled install.
"""

from collections import Counter
from contextlib import redirect_stdout
from functools import cache
from io import StringIO
from itertools import pairwise
from multiprocessing import Pool
from random import Random

from hillfour import Position, Rules
from hillfour.ai.levels import LEVELS, play
from hillfour.ai.limit import Limit
from hillfour.ai.solver.oracle import consult
from hillfour.core.rules import GAMES

GAMES_PLAYED = {"hill": 1000, "classic": 300}
OPENING_DISCS = 10
TURNS = 3
"""How many of the winner's turns measure how hard a reply makes the win."""
RESULTS = {1: "wins", 0: "draws", -1: "loses"}


@cache
def results(position: Position) -> dict[int, int]:
    """By column: 1 if it wins, 0 if it draws, -1 if it loses."""
    return {column: result_of(position, column) for column in position.legal_columns}


def result_of(position: Position, column: int) -> int:
    with consult(position.rules) as oracle:
        if not oracle.achieves(position, column, 0):
            return -1
        return 1 if oracle.achieves(position, column, 1) else 0


def keeping(position: Position) -> list[int]:
    """The columns that keep the position's result."""
    best = max(results(position).values())
    return [column for column, result in results(position).items() if result == best]


def unmirrored(position: Position) -> Position:
    """The same one for a position and its mirror image."""
    return min(position, position.mirrored(), key=lambda p: (p.bits, p.legal_columns))


def luck(position: Position, turns: int) -> float:
    """The chance that random columns keep a win for so many turns, against the hardest replies."""
    chances = []
    for column in keeping(position):
        after = position.play(column)
        if turns == 1 or after.outcome:
            chances.append(1.0)
        else:
            chances.append(min(luck(after.play(reply), turns - 1) for reply in after.legal_columns))
    return sum(chances) / len(position.legal_columns)


def games(rules: Rules) -> list[list[Position]]:
    """The positions of each game. The two weakest levels take turns to open."""
    played = []
    for number in range(GAMES_PLAYED[rules.name]):
        rng, position = Random(f"{rules.name} {number}"), Position.from_moves("", rules)
        while not position.outcome:
            level = LEVELS[rules.levels[(position.discs + number) % 2]]
            position = position.play(play(position, level, rng, Limit()))
        played.append(position.history())
    return played


def described(position: Position) -> str:
    groups = []
    for result, word in RESULTS.items():
        if columns := [str(c) for c, r in results(position).items() if r == result]:
            groups.append(f"{word}: {' '.join(columns)}")
    return "; ".join(groups)


def print_first_discs(empty: Position) -> None:
    print(f"First discs\n  {described(empty)}")
    print(f"Replies, and the chance that random columns keep the opener's win for {TURNS} turns")
    for first in empty.legal_columns[: (len(empty.legal_columns) + 1) // 2]:
        opened = empty.play(first)
        print(f"  after {first}, the second player {described(opened)}")
        if results(empty)[first] == 1:
            for after in map(opened.play, opened.legal_columns):
                print(f"    {after.moves}: {luck(after, TURNS):.1%}; the opener {described(after)}")


def print_mistakes(played: list[list[Position]]) -> None:
    mistakes: Counter[tuple[Position, Position]] = Counter()
    for game in played:
        for before, after in pairwise(game[: OPENING_DISCS + 1]):
            if after.last_column not in keeping(before):
                mistakes[unmirrored(before), unmirrored(after)] += 1
                break
    print(f"The first mistake: {mistakes.total()} of {len(played)} games have an early one")
    for (before, after), times in mistakes.most_common(6):
        column = next(c for c in before.legal_columns if unmirrored(before.play(c)) == after)
        print(f"  {times} games: {column} after '{before.moves}' ({described(before)})")


def print_facts(rules: Rules) -> None:
    print(f"== {rules.title}")
    print_first_discs(Position.from_moves("", rules))
    played = games(rules)
    print_mistakes(played)


def report(game: str) -> str:
    with redirect_stdout(StringIO()) as printed:
        print_facts(GAMES[game])
    return printed.getvalue()


def main() -> None:
    with Pool(len(GAMES)) as pool:
        print(*pool.map(report, GAMES), sep="\n", end="")


if __name__ == "__main__":
    main()
