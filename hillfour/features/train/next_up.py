"""What to train next, and why. A suggestion is a row whose note gives the reason."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from functools import partial

from hillfour.ai.coach.topics import Basics, Topic, topic_named
from hillfour.core.lesson import Lesson
from hillfour.core.progress import RECENT
from hillfour.core.rules import Rules
from hillfour.core.words import counted
from hillfour.features.lessons import lessons_in
from hillfour.features.lessons.board import LessonBoard
from hillfour.features.summit.overview import Summit
from hillfour.features.summit.practice import PracticeBoard
from hillfour.features.summit.progress import REVIEW, CourseProgress
from hillfour.features.train.daily import DailyPuzzle
from hillfour.features.train.own import OWN_PUZZLES, OwnMoment, due
from hillfour.features.train.puzzle_sets import SHORTEST, PuzzleSet, by_theme, level
from hillfour.page import sentences
from hillfour.page.coaching import topics
from hillfour.stack.activity import Stack
from hillfour.stack.boxes import Row

DAYS_WORK = 5
"""In minutes. A lesson or a review of cards is taken to last two, and anything else one."""
OWN_FIRST = 2
"""So many of the player's own puzzles come before the daily one, and the rest later."""
HABIT = 2
"""A mistake that has been made this often is taken for a habit."""


def suggest(stack: Stack, rules: Rules) -> Row | None:
    """None once today's work at this game is done, with a daily puzzle for the streak."""
    exercises = stack.profile.puzzles.exercises(date.today(), rules)
    done = Counter(exercise.kind for exercise in exercises)
    if done.total() + done["lesson"] + done[REVIEW] < DAYS_WORK:
        return next(_in_order(stack, rules, done))
    return next(_daily(stack, rules, done), None)


def practise(stack: Stack, rules: Rules, topic: Topic) -> None:
    """Open the topic's lesson until it has been taken, and then its puzzles if it has any."""
    if topic is Basics.OPENING:
        Summit.open(stack, rules)
        return
    lessons, puzzles = ways_to_practise(rules, topic)
    untaken = [lesson for lesson in lessons if lesson.key not in stack.profile.puzzles.lessons()]
    if puzzles and not untaken:
        puzzles.open(stack)
    else:
        LessonBoard.open(stack, (untaken or lessons)[0])


def ways_to_practise(rules: Rules, topic: Topic) -> tuple[list[Lesson], PuzzleSet | None]:
    """There is always one. Threes are in the easy puzzles, and looking ahead in any."""
    if topic is Basics.AHEAD:
        return [], PuzzleSet(rules)
    lessons = [lesson for lesson in lessons_in(rules) if topic.value in lesson.teaches]
    themed = next((puzzles for puzzles in by_theme(rules) if puzzles.theme is topic), None)
    if not themed and not lessons:
        return [], PuzzleSet(rules, "easy")
    return lessons, themed


def _in_order(stack: Stack, rules: Rules, done: Counter[str]) -> Iterator[Row]:
    profile = stack.profile
    taken = profile.puzzles.lessons()
    untaken = [lesson for lesson in lessons_in(rules) if lesson.key not in taken]
    if done["lesson"]:  # one a day is enough
        untaken = []
    played = any(
        tally.games for (game, _), tally in profile.record.tallies().items() if game == rules
    )
    if untaken and not untaken[0].teaches and not played:
        yield _lesson(stack, untaken[0], "You are new to the hill, and its rules take a minute.")

    if done["own"] < OWN_FIRST:
        yield from _own(stack, rules)
    if not done[REVIEW]:
        yield from _cards(stack, rules)
    yield from _daily(stack, rules, done)
    if not done["lesson"] and not done["puzzle"]:
        yield from _for_what_is_missed_most(stack, rules, untaken)

    if not done["lesson"]:
        yield from _the_summit(stack, rules)
    yield from _own(stack, rules)
    yield from _cards(stack, rules)

    suited = level(profile, rules, profile.puzzles.results(rules))
    if suited <= SHORTEST + 1:  # a strong player is taught only what they miss
        why = "It is the next lesson that you have not taken."
        yield from (_lesson(stack, lesson, why) for lesson in untaken if lesson.teaches)
    why = f"By your results, a win in about {2 * suited - 1} discs suits you."
    yield _puzzle(stack, PuzzleSet(rules), why)


def _lesson(stack: Stack, lesson: Lesson, why: str) -> Row:
    return Row(f"Lesson: {lesson.name}", partial(LessonBoard.open, stack, lesson), note=why)


def _puzzle(stack: Stack, among: PuzzleSet, why: str) -> Row:
    is_any = among == PuzzleSet(among.rules)
    title = "A puzzle at your level" if is_any else f"Puzzle: {among.name.capitalize()}"
    return Row(title, partial(among.open, stack), note=why)


def _own(stack: Stack, rules: Rules) -> Iterator[Row]:
    for own in due(stack.profile, rules):
        why = "You went wrong in this position. Find what you missed."
        if own.tries:
            why = "It is due again, until you have solved it cleanly twice."
        yield Row(OWN_PUZZLES, partial(OwnMoment.open, stack, own), note=why)


def _the_summit(stack: Stack, rules: Rules) -> Iterator[Row]:
    """Its lesson, for an opener who keeps going wrong early."""
    every = stack.profile.progress.games(rules)
    games = sum(Basics.OPENING.value in (game.topics or ()) for game in every)
    if games < HABIT:
        return
    progress = CourseProgress(stack.profile, rules)
    if not progress.has_begun:
        why = (
            f"You went wrong early in {games} games. The Summit teaches a win from the first disc."
        )
        start = partial(Summit.open_at_the_lesson, stack, rules)
        yield Row(f"Lesson: {progress.course.teaching.lesson.name}", start, note=why)


def _cards(stack: Stack, rules: Rules) -> Iterator[Row]:
    if count := len(CourseProgress(stack.profile, rules).due):
        why = f"{sentences.due_cards(count)} Two minutes now will keep your cards fresh."
        start = partial(PracticeBoard.open_a_review, stack, rules)
        yield Row("A quick review of your cards", start, note=why)


def _daily(stack: Stack, rules: Rules, done: Counter[str]) -> Iterator[Row]:
    """Either game's keeps up the streak, so one a day is all that is asked for."""
    today = date.today()
    calendar = stack.profile.puzzles.calendar()
    if today in calendar.days:
        return
    why = "Solve it today to start a streak."
    if streak := calendar.streak(today):
        why = f"It keeps up your streak of {counted(streak, 'day')}."
    if done["daily"]:
        why = "You had help today, so the streak is not kept yet. Solve it without."
    yield Row("Today's puzzle", partial(DailyPuzzle.open, stack, rules), note=why)


def _for_what_is_missed_most(stack: Stack, rules: Rules, untaken: list[Lesson]) -> Iterator[Row]:
    """First the lesson for any habit, since one topic's puzzles could go on for weeks.

    Then each topic in turn, with its lesson if that has not been taken, and its puzzles.
    """
    games = stack.profile.progress.games(rules)[-RECENT:]
    missed = Counter(topic_named(value) for game in games for value in game.topics or ())
    del missed[Basics.OPENING]  # the Summit has a suggestion of its own
    later = []
    for topic, count in missed.most_common():
        times = {1: "once", 2: "twice"}.get(count, f"{count} times")
        why = f"{topics.name_of(topic).capitalize()} came up {times} in your recent mistakes."
        lessons, puzzles = ways_to_practise(rules, topic)
        to_take = [_lesson(stack, lesson, why) for lesson in lessons if lesson in untaken]
        if count >= HABIT:
            yield from to_take
        later += to_take
        if puzzles:
            later.append(_puzzle(stack, puzzles, why))
    yield from later
