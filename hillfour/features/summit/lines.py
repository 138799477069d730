"""Which lines make up a chapter, a quick review or a drill."""

from random import Random
from typing import NamedTuple

from hillfour.ai.summit.card import Card, shape
from hillfour.ai.summit.course import Chapter, Course, turns
from hillfour.ai.summit.strategy import BY_HABIT
from hillfour.core.position import Position, replayed
from hillfour.features.summit.progress import CourseProgress

QUICK_REVIEW = 12
"""The most cards at a time. With the habit's positions, they take about two minutes."""
CARDS_TO_A_HABIT = 3
"""One of the habit's positions is mixed in for so many cards, so that each must be recognized."""
LONGEST_GAP = 6
"""Cards that are more discs apart than this are taught in separate lines."""
OPENING = 4
"""A line that would be joined within so many discs is played from the start, as card 1's is."""
NEAR_THE_END = 7
"""A card whose own line has no more discs than this is played out."""


class PracticeLine(NamedTuple):
    """A stretch of one game on the course."""

    moves: str
    first: int
    """How many discs are down at the first turn that it is for."""
    last: int | None = None
    """How many are down at the last. None plays on until the win is plain."""
    is_one_position: bool = False
    """It is asked as it stands, with no discs to lead up to it."""
    is_a_second_try: bool = False


WHOLE_GAME = PracticeLine("", 0)
"""Its replies are left to the sparring partner."""


def of_a_chapter(chapter: Chapter, progress: CourseProgress, rng: Random) -> list[PracticeLine]:
    """Each new card is met in a game, and then asked. With none, all are asked in their games."""
    new = [card for card in chapter.cards if not progress.was_taught(card)]
    runs: list[list[Card]] = []
    for card in new or chapter.cards:
        if runs and _soon_follows(card, runs[-1][-1]):
            runs[-1].append(card)
        else:
            runs.append([card])
    return [_through(run, progress.course) for run in runs] + asking(new, progress, rng)


def of_a_review(progress: CourseProgress, rng: Random) -> list[PracticeLine]:
    """However many are due, the ones that are met most often come first."""
    return asking(progress.due[:QUICK_REVIEW], progress, rng)


def of_a_drill(left_at: Position, progress: CourseProgress, rng: Random) -> list[PracticeLine]:
    """From where a game left the course. A new card is taught, and then asked."""
    card = progress.course.card_at(left_at)
    if card is None:
        return [PracticeLine(left_at.moves, left_at.discs)]
    game = left_at.moves + card.facing(left_at).line
    if progress.was_taught(card):
        return [PracticeLine(game, left_at.discs)]
    return [PracticeLine(game, left_at.discs, left_at.discs), *asking([card], progress, rng)]


def asking(cards: list[Card], progress: CourseProgress, rng: Random) -> list[PracticeLine]:
    """As positions, in any order, with some of the habit's among them."""
    by_habit = _habit_positions(cards, progress.course)
    wanted = min(max(len(cards) // CARDS_TO_A_HABIT, 1), len(by_habit))
    positions = [card.position for card in cards] + rng.sample(by_habit, wanted)
    rng.shuffle(positions)
    return [one_position(position, rng) for position in positions]


def one_position(position: Position, rng: Random) -> PracticeLine:
    """It comes either way round."""
    moves = rng.choice([position.moves, position.rules.mirror_moves(position.moves)])
    return PracticeLine(moves, len(moves), len(moves), is_one_position=True)


def _soon_follows(card: Card, earlier: Card) -> bool:
    gap = card.position.discs - earlier.position.discs
    return card.position.moves.startswith(earlier.position.moves) and gap <= LONGEST_GAP


def _through(run: list[Card], course: Course) -> PracticeLine:
    """If it parts from another line just after a card, it starts with that card."""
    first = run[0].position.discs
    if course.card_at(replayed(run[0].game[: first - 2], course.rules)):
        first -= 2
    if first <= OPENING or run[0].number == 1:
        first = 0
    end = run[-1]
    last = None if len(end.line) <= NEAR_THE_END else end.position.discs
    return PracticeLine(end.game, first, last)


def _habit_positions(cards: list[Card], course: Course) -> list[Position]:
    """Within two turns of these cards, so that they look much the same."""
    found = {}
    for card in cards:
        for position in turns(card.game, course.rules):
            is_near = abs(position.discs - card.position.discs) <= 4
            if is_near and course.choice(position).why in BY_HABIT:
                found[shape(position)] = position
    return list(found.values())
