"""What there is to practise, and which topic a fault belongs to."""

from enum import Enum

from hillfour.ai.coach.faults import Move
from hillfour.ai.coach.ideas import Idea
from hillfour.ai.coach.plan import RuleOfThumb

OPENING_DISCS = 10


class Basics(Enum):
    """What there is to practise besides the ideas and the rules of thumb."""

    THREES = "spotting threes"
    OPENING = "the opening"
    AHEAD = "looking ahead"


Topic = Idea | RuleOfThumb | Basics


def topic_named(value: str | None) -> Topic:
    """Anything that is not a topic's value is taken for the simplest topic."""
    topics: list[Topic] = [*Idea, *RuleOfThumb, *Basics]
    return next((topic for topic in topics if topic.value == value), Basics.THREES)


def topic_of(move: Move) -> Topic:
    """What to practise. An idea comes before a rule of thumb, as it does in the review's words."""
    if move.idea:
        return move.idea
    if move.is_blunder:
        return Basics.THREES
    if move.plan:
        return move.plan.rule
    return Basics.OPENING if move.disc <= OPENING_DISCS else Basics.AHEAD
