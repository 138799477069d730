"""A game, a study or a course that the player has thrown away, and may want back."""

from datetime import datetime
from typing import NamedTuple

from hillfour.core.progress import AbandonedCourse
from hillfour.core.record import DatedGame
from hillfour.core.study import Study

MOST_DISCARDED = 50


Discardable = DatedGame | Study | AbandonedCourse


class Discarded(NamedTuple):
    when: datetime
    item: Discardable
