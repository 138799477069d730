"""What the Summit's tests share."""

from datetime import date, timedelta

import pytest
from support import do, window

from hillfour import HILL
from hillfour.ai.grid import COMPILED
from hillfour.ai.summit.card import shape
from hillfour.ai.summit.course import course_of
from hillfour.core.progress import Memory, ShownCard
from hillfour.features.joins import begin
from hillfour.features.summit.lines import PracticeLine
from hillfour.features.summit.practice import PracticeBoard
from hillfour.features.summit.progress import CourseProgress
from hillfour.features.summit.sitting import Sitting

needs_speed = pytest.mark.skipif(not COMPILED, reason="it solves many early positions of classic")
DAY = date(2027, 1, 2)
COURSE = course_of(HILL)
CARDS = list(COURSE.cards.values())
FIRST, SECOND = CARDS[:2]
"""At 5555 and 555567."""
WINS_TOO = CARDS[3]
"""At 5555677676, where the habit's 6 wins too."""


def learn(profile, known=(), due_in=5, rules=HILL):
    profile.puzzles.keep_lesson(course_of(rules).teaching.lesson.key)
    for card in known:
        memory = Memory(10.0, 5.0, DAY - timedelta(5))
        profile.summits[rules].keep_card(
            ShownCard(card.position, DAY + timedelta(due_in), memory, True)
        )
    profile.close()


def summit(known=(), due_in=5, **options):
    """The course's page, for a player who has taken the lesson and knows these cards."""
    stack = begin(window(**{"seed": 1} | options))
    learn(stack.profile, known, due_in, stack.game.match.rules)
    do(stack, "summit")
    return stack


def up_to(chapter):
    return [card for one in COURSE.chapters[:chapter] for card in one.cards]


def progress(stack, rules=HILL):
    return CourseProgress(stack.profile, rules)


def row(stack, label):
    return next(one for one in stack.top.rows() if label in one.label)


def suggested(stack):
    return next(one for one in stack.top.rows() if one.is_suggested)


def start(stack, *labels):
    """The rows with these labels in turn, or else the one that the page has chosen."""
    for label in labels:
        do(stack, lambda _, label=label: row(stack, label).action())
    return stack.top if labels else do(stack, lambda _: suggested(stack).action())


def page(stack):
    return stack.board.page()


def said(stack):
    shown = page(stack)
    card = shown.end_card.lines if shown.end_card else ()
    return " ".join(map(str, [shown.status, *shown.coach, *card]))


def right(stack):
    position = stack.top.match.position
    return do(stack, str(course_of(position.rules).choice(position).columns[0]))


def play_it_out(stack):
    """Up to the closing card. Gives each position that a disc was typed at, and if it was shown."""
    turns = []
    while not page(stack).end_card:
        if stack.top.takes_drops:
            turns.append((stack.top.match.position, "★" in str(page(stack).marks.labels)))
            right(stack)
        else:
            do(stack, "<enter>")
    return turns


def play_it_all(stack):
    turns = play_it_out(stack)
    do(stack, "<enter>")
    return turns


def open_a_line(stack, line):
    return do(stack, lambda _: stack.open(PracticeBoard(stack, HILL, _alone(stack, line))))


def _alone(stack, line):
    return Sitting("a line", [line], progress(stack))


def at_the_turn(stack, moves):
    """In a line that goes on until the win is plain."""
    game = next((card.game for card in CARDS if card.game.startswith(moves)), moves)
    open_a_line(stack, PracticeLine(game, len(moves)))
    while stack.top.match.position.moves != moves:
        do(stack, moves[stack.top.match.position.discs])
    return stack.top.exercise


def stored(stack, card):
    cards = stack.profile.summits[HILL].record().cards
    return next(one for one in cards if shape(one.position) == shape(card.position))
