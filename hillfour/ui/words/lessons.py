"""What the lessons say."""

from typing import NamedTuple

from hillfour.core.rules import Side
from hillfour.session.lesson import Lesson
from hillfour.ui.words.text import Tone, Words, fill, name, words


class Script(NamedTuple):
    """`{you}` and `{they}` stand for the sides' names."""

    title: str
    task: str
    done: str
    wrong: str = ""


SCRIPTS = {
    "drop": Script(
        "Drop a disc",
        "You are {you}. Press a column's number, or click the column.",
        "It falls to the lowest empty cell. Four in a row wins.",
    ),
    "follow": Script(
        "Follow the last disc",
        "{they} played in 6. You must play in that column, or next to it.",
        "Now {they} must follow you. Every disc decides where the next may go.",
    ),
    "edge": Script(
        "Use the edge",
        "Play the column that leaves {they} the fewest replies.",
        "From the edge, {they} has only columns 1 and 2.",
        "That leaves {they} three replies. Try the edge, column 1.",
    ),
    "steer": Script(
        "Steer away from a threat",
        "{they} would win in 3 or in 7. Leave neither within its reach.",
        "Safe! A threat two columns away is out of reach, and need not be blocked.",
        "From 6, {they} could follow with 7 and win. Try two columns away: 5.",
    ),
    "free": Script(
        "The free move",
        "Columns 1 and 2 are full, so you cannot follow. Play anywhere.",
        "Take care not to hand your opponent a free move like that one.",
    ),
    "win": Script(
        "Win",
        "You have three in a row, and one end is within reach. Make four.",
        "That is all there is to it. In a game, h gives a hint.",
        "Look along the floor: 4, 5, 6 and then?",
    ),
}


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
