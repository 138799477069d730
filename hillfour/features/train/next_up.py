"""What to train next, and why."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto

from hillfour.ai.coach.topics import Basics, Topic, topic_named
from hillfour.core.progress import RECENT
from hillfour.core.rules import Rules
from hillfour.features.lessons.learning import Lesson
from hillfour.features.train.attempt import Kind
from hillfour.features.train.puzzle_sets import (
    SHORTEST,
    Collection,
    Daily,
    Way,
    asked_today,
    drill,
    lessons_in,
    level,
    practice,
    ways_to_practise,
)
from hillfour.store.profile import Profile

DAYS_WORK = 5
"""In minutes. A lesson is taken to last two, and anything else one."""
OWN_FIRST = 2
"""So many of the player's own puzzles come before the daily one, and the rest later."""
HABIT = 2
"""A mistake that has been made this often is taken for a habit."""


class Why(Enum):
    NEW_HERE = auto()
    OWN_DUE = auto()
    DAILY = auto()
    MISSED_MOST = auto()
    OPENING = auto()
    NEXT_LESSON = auto()
    AT_YOUR_LEVEL = auto()


@dataclass(frozen=True)
class Suggestion:
    way: Way
    why: Why
    count: int = 0
    """The earlier tries, the days of the streak, the times missed or the level, as `why` has it."""
    topic: Topic | None = None


def minutes_today(profile: Profile) -> int:
    done = profile.puzzles.exercises(date.today())
    return sum(2 if exercise.kind == Kind.LESSON.value else 1 for exercise in done)


def suggest(profile: Profile, rules: Rules) -> Suggestion | None:
    """None once the day's work is done. That always includes the daily puzzle, for the streak."""
    if minutes_today(profile) < DAYS_WORK:
        return next(_in_order(profile, rules))
    return _daily(profile, rules)


def _in_order(profile: Profile, rules: Rules) -> Iterator[Suggestion]:
    profile = profile
    today = profile.puzzles.exercises(date.today())
    done = Counter(exercise.kind for exercise in today)
    may_teach = not done[Kind.LESSON.value]  # one lesson a day is enough
    taken = profile.puzzles.lessons()
    untaken = [course for course in lessons_in(rules) if course.key not in taken]
    has_played = any(
        tally.games for (game, _), tally in profile.record.tallies().items() if game == rules
    )
    if may_teach and untaken and not untaken[0].teaches and not has_played:
        yield Suggestion(untaken[0], Why.NEW_HERE)

    own = Collection(rules, own=True)
    due = [
        Suggestion(own, Why.OWN_DUE, puzzle.own.tries)
        for puzzle in own.to_do(profile)
        if puzzle.own
    ]
    if due and done[Kind.OWN.value] < OWN_FIRST:
        yield due[0]
    if daily := _daily(profile, rules):
        yield daily
    if may_teach and not done[Kind.PUZZLE.value]:
        yield from _for_what_is_missed_most(profile, rules, untaken)

    opening = drill(profile, rules)
    if opening and len(opening.games) >= HABIT:
        lesson = practice(profile, rules, Basics.OPENING)
        if may_teach and lesson in untaken:
            yield Suggestion(lesson, Why.OPENING, len(opening.games))
        asked = opening.opening.moves in asked_today(profile, rules)
        if not asked and not done[Kind.DRILL.value]:
            yield Suggestion(opening, Why.OPENING, len(opening.games))
    yield from due

    suited = level(profile, rules, profile.puzzles.results(rules))
    if may_teach and suited <= SHORTEST + 1:  # a strong player is taught only what they miss
        yield from (Suggestion(course, Why.NEXT_LESSON) for course in untaken if course.teaches)
    yield Suggestion(Collection(rules), Why.AT_YOUR_LEVEL, suited)


def _daily(profile: Profile, rules: Rules) -> Suggestion | None:
    """Either game's keeps up the streak, so one a day is all that is asked for."""
    today, calendar = date.today(), profile.puzzles.calendar()
    tried = any(done.kind == Kind.DAILY.value for done in profile.puzzles.exercises(today))
    if tried or today in calendar.days:
        return None
    return Suggestion(Daily(rules, today), Why.DAILY, calendar.streak(today))


def _for_what_is_missed_most(
    profile: Profile, rules: Rules, untaken: list[Lesson]
) -> Iterator[Suggestion]:
    """First the lesson for any habit, since one topic's puzzles could go on for weeks.

    Then each topic in turn, with its lesson if that has not been taken, and its puzzles.
    """
    games = profile.reviews.games(rules)[-RECENT:]
    missed = Counter(topic_named(value) for game in games for value in game.topics or ())
    suggestions = [
        Suggestion(way, Why.MISSED_MOST, times, topic)
        for topic, times in missed.most_common()
        for way in ways_to_practise(rules, topic)
        if not isinstance(way, Lesson) or way in untaken
    ]
    yield from (one for one in suggestions if one.way in untaken and one.count >= HABIT)
    yield from suggestions
