"""What can be asked for from any activity. Start-up does not wait for what these import."""

from hillfour.stack.activity import Activity, Stack
from hillfour.stack.offers import Key, Offer


def offers(activity: Activity) -> list[Offer]:
    """Its own come first."""
    stack = activity.stack
    found = [*activity.offers(), Offer(lambda: train(stack), words="train")]
    if activity is stack.board and stack.board.can_be_analysed:
        key = Key("a", help="the analysis board")
        found.append(Offer(lambda: _analyse(stack), key, "analysis, a"))
    return found


def _analyse(stack: Stack) -> None:
    from hillfour.features.review.board import ReviewBoard

    stack.open(ReviewBoard(stack, stack.board.match))


def train(stack: Stack) -> None:
    from hillfour.features.train.training import Training

    stack.open(Training(stack))
