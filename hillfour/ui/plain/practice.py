"""Puzzles, lessons and progress, line by line."""

from datetime import date

from hillfour.core.notation import COLUMN_KEYS, IllegalMove
from hillfour.core.rules import GAMES, Rules
from hillfour.core.words import listed
from hillfour.session.attempt import Attempt
from hillfour.session.collections import Collection, by_grade, by_theme
from hillfour.session.lesson import COURSES, Course, Lesson
from hillfour.session.profile import Profile
from hillfour.session.progress import catch_up, daily_streak, standing
from hillfour.session.work import finish
from hillfour.ui.plain.lines import Lines, say
from hillfour.ui.words import aloud, lessons, progress, puzzles


def solve_puzzle(attempt: Attempt, lines: Lines) -> None:
    """Until it is solved, or the player leaves."""
    title = f"{attempt.puzzle.rules.title} puzzle, {puzzles.kind(attempt)}."
    say(title, *aloud.board(attempt.match), puzzles.USAGE)
    _prompt(attempt)
    for line in lines:
        if line == "leave":
            return
        if line in ("u", "undo"):
            attempt.try_again()
        elif line in ("b", "board"):
            say(*aloud.board(attempt.match))
        elif attempt.players_turn and (line in ("h", "hint") or line in COLUMN_KEYS):
            try:
                finish(
                    attempt.play(COLUMN_KEYS[line])
                    if line in COLUMN_KEYS
                    else attempt.ask_for_help()
                )
                say(puzzles.remark(attempt))
            except IllegalMove as refusal:
                say(str(refusal))
        else:
            say(puzzles.USAGE)
        if attempt.finished and not attempt.helped:
            say(puzzles.status(attempt))
            return
        if attempt.missed:
            attempt.try_again()
        _prompt(attempt)


def take_lesson(course: Course, lines: Lines) -> None:
    lesson = Lesson(course)
    say(f"Lesson: {lessons.name_of(course)}. Type a column number, b board, or leave.")
    say(f"{lessons.title(lesson)}.", *aloud.board(lesson.match), lessons.remark(lesson))
    for line in lines:
        if line == "leave":
            return
        try:
            lesson.play(COLUMN_KEYS[line]) if line in COLUMN_KEYS else say(
                *aloud.board(lesson.match)
            )
            say(lessons.remark(lesson))
        except IllegalMove as refusal:
            say(str(refusal))
        if not lesson.players_turn:
            if lesson.at_last_step:
                return
            lesson.next()
            say(f"{lessons.title(lesson)}.", *aloud.board(lesson.match), lessons.remark(lesson))


def practise(way: Course | Collection, profile: Profile, lines: Lines) -> None:
    if isinstance(way, Course):
        take_lesson(way, lines)
    elif attempt := Attempt.first_of(profile, way):
        solve_puzzle(attempt, lines)
    else:
        say(puzzles.NONE_DUE)


def choose_puzzle(number: str, rules: Rules, profile: Profile, lines: Lines) -> None:
    """With no number, or one that is not in the list, it reads the list out."""
    catch_up(profile)
    sets = {
        str(at): c
        for at, c in enumerate([Collection(rules), *by_grade(rules), *by_theme(rules)], 2)
    }
    if number == "1":
        solve_puzzle(Attempt.daily(profile, rules, date.today()), lines)
    elif number in sets:
        practise(sets[number], profile, lines)
    else:
        named = (
            f"{at}. {puzzles.name_of(c)}: {puzzles.count(c, profile)}" for at, c in sets.items()
        )
        say("Type puzzle and a number.", "1. Today's", *named)


def choose_lesson(number: str, lines: Lines) -> None:
    courses = {str(at): course for at, course in enumerate(COURSES, 1)}
    if number in courses:
        take_lesson(courses[number], lines)
    else:
        named = (f"{at}. {lessons.name_of(c)} ({c.rules.name})" for at, c in courses.items())
        say("Type lesson and a number.", *named)


def tell_progress(profile: Profile) -> None:
    catch_up(profile)
    for now in (standing(profile, rules) for rules in GAMES.values()):
        say(f"{now.rules.title}. {progress.rating(now)}", *progress.details(now))
    say(progress.streak(daily_streak(profile)))


def _prompt(attempt: Attempt) -> None:
    if attempt.players_turn:
        say(puzzles.status(attempt) + f": column {listed(attempt.match.position.legal_columns)}")
