"""Model players: pupils, who see a few discs ahead and then go by habit, and the computer."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from hillfour import Position, Rules, Side
from hillfour.ai.coach.habit import open_lines
from hillfour.ai.levels import LEVELS, Level, play
from hillfour.ai.limit import Limit, OutOfTime
from hillfour.ai.solver.oracle import consult
from hillfour.core.verdict import win_score

Player = Callable[[Position, Random], int]
Liking = Callable[[Position, int], int]
"""How much a habit likes a column."""
HARDS_POLLS = 5000
"""Hard's 800 ms as an amount of work, about 10 million nodes, so that its games repeat."""


def most_lines(position: Position, column: int) -> int:
    return len(open_lines(position, column))


def on_top(position: Position, column: int) -> int:
    return column == position.last_column


def central(position: Position, column: int) -> int:
    return -abs(column - position.rules.centre_first[0])


def most_threes(position: Position, column: int) -> int:
    return len(position.play(column).winning_cells(position.turn))


def most_blocks(position: Position, column: int) -> int:
    lines = open_lines(position, column)
    return sum(position.turn.other in map(position.owner, line) for line in lines)


def own_rows(position: Position, column: int) -> int:
    """Its winning cells in waiting: in odd rows for the opener, and else in even ones."""
    after, parity = position.play(column), 1 if position.turn is Side.FIRST else 0
    cells = after.winning_cells(position.turn)
    return sum(row % 2 == parity and row > after.height(column) + 1 for column, row in cells)


@dataclass(frozen=True)
class Pupil:
    sight: int
    """It wins if it can within this many discs, and else avoids a loss within them."""
    habits: tuple[Liking, ...] = ()
    """Each chooses among the columns that the one before likes best. Chance has the last word."""

    def __call__(self, position: Position, rng: Random) -> int:
        columns = self._sound_columns(position)
        for habit in self.habits:
            likings = {column: habit(position, column) for column in columns}
            columns = [column for column in columns if likings[column] == max(likings.values())]
        return rng.choice(columns)

    def _sound_columns(self, position: Position) -> list[int]:
        columns = list(position.legal_columns)
        with consult(position.rules) as oracle:
            for ahead in *range(1, self.sight + 1, 2), *range(self.sight, 0, -2):
                score = max(win_score(position.rules, position.discs + ahead), 1)
                least = score if ahead % 2 else 1 - score
                if kept := [c for c in columns if oracle.achieves(position, c, least)]:
                    return kept
        return columns


FITTED = {
    "no habit": (),
    "open lines": (most_lines,),
    "on top": (on_top,),
    "most blocks": (most_blocks,),
    "rows, then lines": (own_rows, most_lines, on_top),
}
HELD_OUT = {"most threes": (most_threes,), "the centre": (central,)}
"""Neither the grading nor the dial was chosen with these."""
PANEL = {
    f"{name}, {sight}": Pupil(sight, habits)
    for name, habits in (FITTED | HELD_OUT).items()
    for sight in (2, 4, 6)
}


class Budget(Limit):
    def __init__(self) -> None:
        super().__init__()
        self.polls = 0

    def poll(self) -> None:
        self.polls += 1
        if self.polls > HARDS_POLLS:
            raise OutOfTime


@dataclass(frozen=True)
class Computer:
    level: Level

    def __call__(self, position: Position, rng: Random) -> int:
        limit = Budget() if self.level == LEVELS["hard"] else Limit()
        return play(position, self.level, rng, limit)


def points(rules: Rules, one: Player, other: Player, side: Side, rng: Random) -> float:
    """What `one` scores in a game from the empty board, playing this side."""
    position = Position.from_moves("", rules)
    while not position.outcome:
        player = one if position.turn is side else other
        position = position.play(player(position, rng))
    return {side: 1.0, None: 0.5}.get(position.outcome.winner, 0.0)
