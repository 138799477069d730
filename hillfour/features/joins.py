"""Where one feature leads to another that is built on it, as the game does to its review.

Each is imported when it is opened, so that start-up does not wait for it.
"""

from functools import partial

from hillfour.features.game.board import GameBoard
from hillfour.features.game.in_play import GameInPlay
from hillfour.page import sentences
from hillfour.page.text import Tone, by_key, words
from hillfour.stack.activity import Activity, Stack
from hillfour.stack.offers import Key, Offer


def begin(game: GameInPlay) -> Stack:
    """A stack with this game's board on it."""
    stack = Stack(game.profile, game.seed)
    review = partial(_open_the_review, stack)
    lesson = partial(_open_the_first_lesson, stack)
    stack.open(GameBoard(stack, game, review, lesson))
    return stack


def mention_due_cards(stack: Stack) -> None:
    """At the start, unless the board has something more pressing to say."""
    has_cards = any(stored.record().cards for stored in stack.profile.summits.values())
    if stack.board.match.by_message or not has_cards:
        return
    from hillfour.features.summit.progress import due_in_each

    if due := due_in_each(stack.profile).total():
        way = by_key("Press\xa0m for The\xa0Summit.", "Type summit for a quick review.")
        stack.answer(words(f"{sentences.due_cards(due)} " + way, Tone.GOOD))


def offers(activity: Activity) -> list[Offer]:
    """The activity's own, and then those that can be taken from anywhere."""
    stack = activity.stack
    found = [*activity.offers(), Offer(partial(_open_train, stack), words="train")]
    if activity is stack.board and stack.board.can_be_analysed:
        key = Key("a", help="the analysis board")
        found.append(Offer(partial(_open_the_analysis, stack), key, "analysis, a"))
    return found


def _open_train(stack: Stack) -> None:
    from hillfour.features.train.training import Training

    stack.open(Training(stack))


def _open_the_analysis(stack: Stack) -> None:
    from hillfour.features.review.board import ReviewBoard

    stack.open(ReviewBoard(stack, stack.board.match))


def _open_the_review(stack: Stack) -> None:
    from hillfour.features.review.board import ReviewBoard

    ReviewBoard.review(stack, stack.game.match)


def _open_the_first_lesson(stack: Stack) -> None:
    from hillfour.features.lessons import lessons_in
    from hillfour.features.lessons.board import LessonBoard

    LessonBoard.open(stack, lessons_in(stack.game.match.rules)[0])
