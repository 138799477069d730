"""What there is to practise, and which topic a fault belongs to."""

from enum import Enum

from hillfour.ai.coach.faults import Move
from hillfour.ai.coach.ideas import Idea
from hillfour.core.rules import Side

OPENING_DISCS = 10
_RETIRED = "give least", "most threes", "block most"
"""Stored topics that were only ever named where counting open lines was wrong."""


class Basics(Enum):
    """What there is to practise besides the ideas."""

    THREES = "spotting threes"
    OPEN_LINES = "open lines"
    OPENING = "the opening"
    """The opener's, which the Summit teaches."""
    AHEAD = "looking ahead"


Topic = Idea | Basics


def topic_named(value: str | None) -> Topic:
    """Anything that is not a topic's value is taken for the simplest topic."""
    if value in _RETIRED:
        return Basics.AHEAD
    topics: list[Topic] = [*Idea, *Basics]
    return next((topic for topic in topics if topic.value == value), Basics.THREES)


def topic_of(move: Move) -> Topic:
    """What to practise. It is never counting, if the disc was on the highest count."""
    if move.short_line:
        return move.idea or Basics.THREES
    if move.habit_avoids_it and move.played not in move.habit.highest:
        return Basics.OPEN_LINES
    if move.disc <= OPENING_DISCS and move.before.turn is Side.FIRST:
        return Basics.OPENING
    return Basics.AHEAD
