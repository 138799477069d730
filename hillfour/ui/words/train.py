"""What Train says of its suggestion."""

from hillfour.core.words import counted
from hillfour.features.lessons.learning import Lesson
from hillfour.features.progress.standing import daily_streak
from hillfour.features.train.next_up import Suggestion, Why
from hillfour.features.train.puzzle_sets import Collection, Daily, Drill, Way
from hillfour.store.profile import Profile
from hillfour.ui.words import puzzles
from hillfour.ui.words.coaching import topics

BACK = "Back to the board"


def title(way: Way) -> str:
    if isinstance(way, Lesson):
        return f"Lesson: {way.name}"
    if isinstance(way, Daily):
        return "Today's puzzle"
    if isinstance(way, Drill):
        return "Drill your opening"
    if way.own:
        return "A puzzle from your games"
    if way == Collection(way.rules):
        return "A puzzle at your level"
    return f"Puzzle: {puzzles.name_of(way)}"


def reason(suggestion: Suggestion) -> str:
    count = suggestion.count
    match suggestion.why:
        case Why.NEW_HERE:
            return "You are new to the hill, and its rules take a minute."
        case Why.OWN_DUE if count:
            return "It is due again, until you have solved it cleanly twice."
        case Why.OWN_DUE:
            return "You went wrong in this position. Find what you missed."
        case Why.DAILY if count:
            return f"It keeps up your streak of {counted(count, 'day')}."
        case Why.DAILY:
            return "Solve it today to start a streak."
        case Why.MISSED_MOST if suggestion.topic:
            times = {1: "once", 2: "twice"}.get(count, f"{count} times")
            topic = topics.name_of(suggestion.topic).capitalize()
            return f"{topic} came up {times} in your recent mistakes."
        case Why.OPENING:
            return f"In {count} games you first went wrong in the same position."
        case Why.NEXT_LESSON:
            return "It is the next lesson that you have not taken."
        case _:
            return f"By your results, a win in about {2 * count - 1} discs suits you."


def done(profile: Profile) -> str:
    days = daily_streak(profile)
    streak = f" Your streak is {counted(days, 'day')}." if days > 1 else ""
    more = " Play a game: its mistakes become tomorrow's puzzles."
    return f"Today's work is done.{streak}{more}"
