"""Which habits win games: model pupils, each with one habit, play the computer's levels."""

import argparse
from collections.abc import Callable
from multiprocessing import Pool
from random import Random

from common import BUILD

from hillfour import Position, Side, best_move
from hillfour.ai.coach.habit import Habit
from hillfour.ai.solver.oracle import consult
from hillfour.core.rules import GAMES
from hillfour.core.verdict import win_score

OPPONENTS = {"hill": ("easy", "medium"), "classic": ("casual", "sharp", "ruthless")}
Narrowing = Callable[[Position, list[int]], list[int]]
"""Keeps some of these columns. If it keeps none, it has no opinion."""


def seeing(discs: int) -> Narrowing:
    """Wins if it can within this many discs, and else avoids a loss within them."""

    def narrow(position: Position, columns: list[int]) -> list[int]:
        with consult(position.rules) as oracle:
            for ahead in *range(1, discs + 1, 2), *range(discs, 0, -2):
                score = max(win_score(position.rules, position.discs + ahead), 1)
                least = score if ahead % 2 else 1 - score
                if kept := [c for c in columns if oracle.achieves(position, c, least)]:
                    return kept
        return []

    return narrow


def most_lines(position: Position, columns: list[int]) -> list[int]:
    return Habit.among(position, columns).highest


def habit(position: Position, columns: list[int]) -> list[int]:
    return Habit.among(position, columns).picks


def on_top(position: Position, columns: list[int]) -> list[int]:
    return [column for column in columns if column == position.last_column]


def first_disc(position: Position, columns: list[int]) -> list[int]:
    """Opens in the centre, and answers the first disc on top."""
    if position.discs == 0:
        return [position.rules.centre_first[0]]
    return on_top(position, columns) if position.discs == 1 else []


def own_rows(position: Position, columns: list[int]) -> list[int]:
    """The most winning cells in waiting: in odd rows for the opener, and else in even ones."""
    parity = 1 if position.turn is Side.FIRST else 0

    def waiting(after: Position) -> int:
        cells = after.winning_cells(position.turn)
        return sum(row % 2 == parity and row > after.height(column) + 1 for column, row in cells)

    found = {column: waiting(position.play(column)) for column in columns}
    return [column for column in columns if found[column] == max(found.values())]


PUPILS: dict[str, list[Narrowing]] = {
    "sees 2 discs": [seeing(2)],
    "sees 4 discs": [seeing(4)],
    "sees 6 discs": [seeing(6)],
    "4, and the first disc": [seeing(4), first_disc],
    "4, and open lines": [seeing(4), most_lines],
    "4, and open lines with ties on top": [seeing(4), habit],
    "4, and odd and even rows before that": [seeing(4), own_rows, habit],
    "4, and on top before that": [seeing(4), on_top, habit],
}


def score(game: str, pupil: str, level: str, side: Side, games: int) -> float:
    """The pupil's share of the points."""
    rng, points = Random(1), 0.0
    for _ in range(games):
        position = Position.from_moves("", GAMES[game])
        while not position.outcome:
            if position.turn is side:
                columns = list(position.legal_columns)
                for narrow in PUPILS[pupil]:
                    columns = narrow(position, columns) or columns
                position = position.play(rng.choice(columns))
            else:
                position = position.play(best_move(position, level, rng))
        points += {side: 1, None: 0.5}.get(position.outcome.winner, 0)
    return points / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each figure")
    games = parser.parse_args().games
    pairings = [(game, level) for game, levels in OPPONENTS.items() for level in levels]
    print(f"{BUILD}; percent as opener / second, against", *(level for _, level in pairings))
    with Pool() as pool:
        for pupil in PUPILS:
            asked = [(game, pupil, level, side, games) for game, level in pairings for side in Side]
            scores = [round(100 * share) for share in pool.starmap(score, asked, chunksize=1)]
            pairs = zip(scores[::2], scores[1::2], strict=True)
            print(pupil, *(f"{first} / {second}" for first, second in pairs), sep=" | ", flush=True)


if __name__ == "__main__":
    main()
