"""The opponents: each is a row of data."""

from contextlib import suppress
from dataclasses import dataclass
from random import Random

from hillfour.ai.grid import require_searchable
from hillfour.ai.limit import THINKING_TIME, Limit, OutOfTime
from hillfour.ai.search import DECIDED, Search
from hillfour.ai.solver.oracle import consult
from hillfour.core.position import Position
from hillfour.core.words import listed, quoted


@dataclass(frozen=True)
class Level:
    depth: int | None
    """Plies to search; None goes deeper until the time is up."""
    whim: float = 0.0
    """The chance of a random move."""
    blocks: bool = False
    """Blocks a win in one before searching, even when another would follow."""
    exact: bool = False
    """Asks the solver, and searches only if the proof would come too late."""


LEVELS = {
    "easy": Level(2, whim=0.3),
    "medium": Level(4),
    "hard": Level(None),
    "casual": Level(2, blocks=True),
    "sharp": Level(4, blocks=True),
    "ruthless": Level(6, blocks=True),
    "perfect": Level(None, exact=True),
}
FALLBACK_TIME, MARGIN = 0.04, 0.01
"""What perfect keeps back from the proof: to search for a good move instead, and to answer."""


def choose(position: Position, name: str, rng: Random, limit: Limit | None = None) -> int:
    """The column that this level plays."""
    limit = limit or Limit(THINKING_TIME)
    rules = position.rules
    if name not in rules.levels:
        raise ValueError(
            f"{rules.name} has no level {quoted(str(name))}: try {listed(rules.levels)}"
        )
    require_searchable(rules)
    position.require_unfinished()
    level = LEVELS[name]
    if rng.random() < level.whim:
        return rng.choice(position.legal_columns)
    columns = [column for column in rules.centre_first if column in position.legal_columns]
    if level.exact:
        limit = limit.sooner(MARGIN)
        columns = unrefuted(
            position, rng.sample(columns, len(columns)), limit.sooner(FALLBACK_TIME)
        )
    if level.blocks:
        threats = position.winning_cells(position.turn.other)
        blocks = [column for column in columns if position.landing(column) in threats]
        columns = list(position.winning_columns()) or blocks or columns
    return rng.choice(sorted(_deepen(position, columns, level.depth, limit)))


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


def _deepen(position: Position, columns: list[int], most: int | None, limit: Limit) -> list[int]:
    """The best of these columns at the greatest depth that the limit allows."""
    if len(columns) == 1:
        return columns
    search, best = Search(position, limit), columns
    empty = len(position.rules.cells) - position.discs
    with suppress(OutOfTime):
        for depth in range(1, min(most or empty, empty) + 1):
            rating, best = search.best(best + [c for c in columns if c not in best], depth)
            if abs(rating) > DECIDED:
                break
    return best
