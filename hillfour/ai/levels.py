"""The opponents: each level is a row of data, and so is each step of the rival's dial."""

from bisect import bisect_right
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from hillfour.ai.grid import require_searchable
from hillfour.ai.limit import THINKING_TIME, Limit, OutOfTime
from hillfour.ai.search import DECIDED, Search
from hillfour.ai.solver.oracle import consult
from hillfour.core import scale
from hillfour.core.position import Position
from hillfour.core.rules import CLASSIC
from hillfour.core.words import listed, quoted


@dataclass(frozen=True)
class Level:
    depth: int | None
    """Plies to search; None goes deeper until the time is up."""
    whim: float = 0.0
    """The chance of a random move, whatever is on the board."""
    slip: float = 0.0
    """The chance of a random move that still takes a win in one, and leaves none if it can."""
    blocks: bool = False
    """Blocks a win in one before searching, even when another would follow."""
    sure_from: int | None = None
    """Once the board has this many discs, it asks the solver, and never throws away a win."""
    exact: bool = False
    """Asks the solver for a best column, and searches only if the proof would come too late."""


LEVELS = {
    "easy": Level(2, whim=0.3),
    "medium": Level(4),
    "hard": Level(None),
    "casual": Level(2, blocks=True),
    "sharp": Level(4, blocks=True),
    "ruthless": Level(6, blocks=True),
    "perfect": Level(None, exact=True),
}
DIAL = (
    Level(1, whim=1),
    Level(4, whim=0.65),
    Level(4, whim=0.35),
    Level(4, slip=0.45),
    Level(4, slip=0.25),
    Level(4, slip=0.1),
    Level(4),
    Level(6),
    Level(6, sure_from=20),
    Level(6, sure_from=12),
    Level(6, sure_from=6),
    LEVELS["perfect"],
)
"""Weakest first, rated in `core/scale.py`. Only the first three overlook a three in plain view.

The low steps differ in how often they lapse, because a shallow search that never lapses is an easy
mark for a player with a steady habit. A high step plays as the one below does until it is sure of a
win, so it can be easier for nobody. A deeper search can, and so can a best move now and then.
"""
VARIETY = 20
"""The most that is added at random to a column's estimate, so that no one line always wins."""
SECOND_THOUGHTS = 0.4
"""In classic, the chance that it passes over its favourite column, on each of its first two turns.

There the centre rates too far above the rest for `VARIETY` to move it. Nobody can force those two
discs, so whatever the other side does, no start comes in more than 36% of games.
"""
AVERSION = 10_000
"""More than any estimate, and far less than a win or a loss that the search can see."""
FALLBACK_TIME, MARGIN = 0.04, 0.01
"""Seconds that perfect sets aside: to search for a good move if its proof fails, and to answer."""


def choose(position: Position, name: str, rng: Random, limit: Limit | None = None) -> int:
    """The column that this level plays."""
    rules = position.rules
    if name not in rules.levels:
        raise ValueError(
            f"{rules.name} has no level {quoted(str(name))}: try {listed(rules.levels)}"
        )
    return play(position, LEVELS[name], rng, limit or Limit(THINKING_TIME))


def choose_as_rival(position: Position, rating: int, rng: Random, limit: Limit) -> int:
    """Plays as the dial's step just above or just below this rating, more often the nearer one."""
    ratings = scale.DIAL[position.rules.name]
    above = min(max(bisect_right(ratings, rating), 1), len(DIAL) - 1)
    share = (rating - ratings[above - 1]) / (ratings[above] - ratings[above - 1])
    level = DIAL[above] if rng.random() < share else DIAL[above - 1]
    return play(position, level, rng, limit)


def play(position: Position, level: Level, rng: Random, limit: Limit) -> int:
    require_searchable(position.rules)
    position.require_unfinished()
    if rng.random() < level.whim:
        return rng.choice(position.legal_columns)
    columns = [c for c in position.rules.centre_first if c in position.legal_columns]
    if rng.random() < level.slip:
        return rng.choice(position.winning_columns() or position.safe_columns() or columns)
    if level.exact:
        limit = limit.sooner(MARGIN)
        columns = unrefuted(
            position, rng.sample(columns, len(columns)), limit.sooner(FALLBACK_TIME)
        )
    elif level.sure_from is not None and position.discs >= level.sure_from:
        columns = _winning(position, columns, limit.sooner(MARGIN + FALLBACK_TIME))
    if level.blocks:
        threats = position.winning_cells(position.turn.other)
        blocks = [column for column in columns if position.landing(column) in threats]
        columns = list(position.winning_columns()) or blocks or columns
    leanings = {column: rng.randint(0, VARIETY) for column in sorted(columns)}
    if position.rules == CLASSIC and position.discs < 4 and rng.random() < SECOND_THOUGHTS:
        for favourite in _deepen(position, columns, leanings, level.depth, limit):
            leanings[favourite] -= AVERSION
    return rng.choice(sorted(_deepen(position, columns, leanings, level.depth, limit)))


def unrefuted(position: Position, columns: list[int], limit: Limit) -> list[int]:
    """The first of these columns that is proved best; or, out of time, all that still might be."""
    if len(columns) == 1:
        return columns
    with suppress(OutOfTime), consult(position.rules, limit) as oracle:
        score = oracle.verdict(position).score
        while len(columns) > 1 and not oracle.achieves(position, columns[0], score):
            columns = columns[1:]
        return columns[:1]
    return columns


def _winning(position: Position, columns: list[int], limit: Limit) -> list[int]:
    """Those of these columns that win by force. All of them, if none does or the time runs out."""
    with suppress(OutOfTime), consult(position.rules, limit) as oracle:
        return [column for column in columns if oracle.achieves(position, column, 1)] or columns
    return columns


def _deepen(
    position: Position, columns: list[int], leanings: dict[int, int], most: int | None, limit: Limit
) -> list[int]:
    """The best of these columns at the greatest depth that the limit allows."""
    if len(columns) == 1:
        return columns
    search, best = Search(position, limit), columns
    search.leanings = leanings
    empty = len(position.rules.cells) - position.discs
    with suppress(OutOfTime):
        for depth in range(1, min(most or empty, empty) + 1):
            rating, best = search.best(best + [c for c in columns if c not in best], depth)
            if abs(rating) > DECIDED:
                break
    return best
