"""The exam's defender, which steers into the cards that the player knows least."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from random import Random

from hillfour.ai import levels
from hillfour.ai.limit import Limit
from hillfour.ai.summit.card import CardKey, shape
from hillfour.ai.summit.course import course
from hillfour.core.position import Position


def steer(
    position: Position, weaknesses: Mapping[CardKey, float], rng: Random, limit: Limit
) -> int:
    """With none of those cards ahead, it takes the longest defence."""

    def worst_ahead(column: int) -> float:
        ahead = _cards_ahead().get(shape(position.play(column)), ())
        return max((weaknesses.get(card, 0) for card in ahead), default=0)

    columns = rng.sample(position.legal_columns, len(position.legal_columns))
    column = max(columns, key=worst_ahead)
    return column if worst_ahead(column) else levels.choose(position, "perfect", rng, limit)


@cache
def _cards_ahead() -> dict[CardKey, set[CardKey]]:
    """For each of the opener's positions in a line, the cards that are taught there or later."""
    ahead: dict[CardKey, set[CardKey]] = defaultdict(set)
    for cards in course().lines.values():
        for card in cards:
            for position in card.position.history()[::2]:
                ahead[shape(position)].add(shape(card.position))
    return ahead
