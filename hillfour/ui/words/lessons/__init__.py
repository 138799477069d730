"""What the lessons say."""

from hillfour.core.rules import Side
from hillfour.features.lessons.learning import Course, Lesson
from hillfour.ui.words.lessons import basics, openings, strategy
from hillfour.ui.words.text import Tone, Words, fill, name, words

NAMES = basics.NAMES | strategy.NAMES | openings.NAMES
SCRIPTS = basics.SCRIPTS | strategy.SCRIPTS | openings.SCRIPTS


def name_of(course: Course) -> str:
    return NAMES[course.key]


def title(lesson: Lesson) -> str:
    return SCRIPTS[lesson.step.key].title


def remark(lesson: Lesson) -> Words:
    script, match = SCRIPTS[lesson.step.key], lesson.match
    if not lesson.players_turn:
        text, tone = script.done, Tone.GOOD
    else:
        text, tone = (script.wrong, Tone.BAD) if lesson.missed else (script.task, Tone.PLAIN)
    you = Side(match.opener)
    return words(fill(text, you=name(match, you), they=name(match, you.other)), tone)
