"""Prints the facts behind the opening lessons and `docs/strategy.md`, for both games.

Results come from the solver. Rates come from seeded games between the two weakest levels, where
a position counts once, together with its mirror image. Run it with a compiled install.
"""

from collections import Counter
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache
from io import StringIO
from itertools import pairwise
from multiprocessing import Pool
from random import Random
from statistics import mean

from hillfour import Position, Rules
from hillfour.ai.coach.thumb import count
from hillfour.ai.levels import LEVELS, play
from hillfour.ai.limit import Limit
from hillfour.ai.solver.oracle import consult
from hillfour.core.rules import GAMES, Side
from hillfour.core.verdict import win_score

GAMES_PLAYED = {"hill": 1000, "classic": 300}
OPENING_DISCS = 10
TURNS = 3
"""How many of the winner's turns measure how hard a reply makes the win."""
IN_SIGHT = 4
"""A win within this many of the winner's discs is a matter of tactics."""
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


def nothing_in_sight(position: Position) -> bool:
    """Whether neither side can force a quick win."""
    rules, columns = position.rules, position.legal_columns
    last_in_sight = position.discs + 2 * IN_SIGHT
    quick_win = max(win_score(rules, last_in_sight - 1), 1)
    quick_loss = -max(win_score(rules, last_in_sight), 1)
    with consult(rules) as oracle:
        if any(oracle.achieves(position, column, quick_win) for column in columns):
            return False
        return any(oracle.achieves(position, column, quick_loss + 1) for column in columns)


def on_top(position: Position) -> list[int]:
    return [column for column in position.legal_columns if column == position.last_column]


def nearest_the_centre(position: Position) -> list[int]:
    offsets = {c: abs(c - position.rules.mirror(c)) for c in position.legal_columns}
    return [column for column, offset in offsets.items() if offset == min(offsets.values())]


def most_open_lines(position: Position) -> list[int]:
    counts = {column: count(position, column) for column in position.legal_columns}
    return [column for column, lines in counts.items() if lines == max(counts.values())]


def any_column(position: Position) -> list[int]:
    return list(position.legal_columns)


HABITS: dict[str, Callable[[Position], list[int]]] = {
    "at random": any_column,
    "nearest the centre": nearest_the_centre,
    "on top of the last disc": on_top,
    "on the most open lines": most_open_lines,
}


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


def print_habits(title: str, positions: set[Position]) -> None:
    """Where the last disc filled its column, the habit of playing on top picks at random."""
    quiet = filter(nothing_in_sight, positions)
    choices = [p for p in quiet if len(keeping(p)) < len(p.legal_columns)]
    print(f"Keeping the result, {title}: {len(choices)} positions where a column is a mistake")
    for name, habit in HABITS.items():
        rate = mean(mean(c in keeping(p) for c in habit(p) or any_column(p)) for p in choices)
        print(f"  {name}: {rate:.0%}")


def has_a_waiting_cell(position: Position) -> bool:
    """Whether the board has just one winning cell, which is not playable yet."""
    cells = [cell for side in Side for cell in position.winning_cells(side)]
    if len(cells) != 1:
        return False
    column, _ = cells[0]
    return position.landing(column) != cells[0] and nothing_in_sight(position)


def print_rows(played: list[list[Position]]) -> None:
    """Takes one position from a game, since its later ones tell the same story."""
    firsts = (next(filter(has_a_waiting_cell, game[:-1]), None) for game in played)
    wins: dict[tuple[str, str], list[bool]] = {}
    for position in {unmirrored(first) for first in firsts if first}:
        for side in Side:
            for _, row in position.winning_cells(side):
                won = max(results(position).values()) == (1 if side is position.turn else -1)
                wins.setdefault((side.name.lower(), "odd" if row % 2 else "even"), []).append(won)
    print("The owner of the only winning cell, not yet playable, stands to win")
    for (seat, parity), sample in sorted(wins.items()):
        print(f"  {seat} player, {parity} row: {mean(sample):.0%} of {len(sample)}")


def print_facts(rules: Rules) -> None:
    print(f"== {rules.title}")
    print_first_discs(Position.from_moves("", rules))
    played = games(rules)
    print_mistakes(played)
    distinct = {position for game in played for position in game[1:-1]}
    positions = {unmirrored(position) for position in distinct}
    early = {position for position in positions if position.discs < OPENING_DISCS}
    print_habits(f"discs 2 to {OPENING_DISCS}", early)
    print_habits("later", positions - early)
    print_rows(played)


def report(game: str) -> str:
    with redirect_stdout(StringIO()) as printed:
        print_facts(GAMES[game])
    return printed.getvalue()


def main() -> None:
    with Pool(len(GAMES)) as pool:
        print(*pool.map(report, GAMES), sep="\n", end="")


if __name__ == "__main__":
    main()
