"""A game or a study that the player has thrown away, and may want back."""

from datetime import datetime
from typing import NamedTuple

from hillfour.core.record import DatedGame
from hillfour.core.study import Study

MOST_DISCARDED = 50


class Discarded(NamedTuple):
    when: datetime
    item: DatedGame | Study
