"""What is said of the game in play, and of what help or resigning would cost it."""

from hillfour.features.game.in_play import GameInPlay
from hillfour.page.page import Rated
from hillfour.page.sentences import ASSISTED, ASSISTED_ANOTHER, milestone, provisional
from hillfour.page.text import Tone, Words, words


def resigning(in_play: GameInPlay) -> str:
    """What it would cost."""
    match = in_play.match
    if match.hotseat:
        return f"{match.colour(match.position.turn)} gives up, and loses the game."
    if match.by_message:
        return "You give up this game. The line that is copied tells your friend."
    if in_play.rated is Rated.NO:
        return "You give up this game. It is not rated."
    return "You give up this game. It counts as a loss, and lowers your rating."


def cost_of_a_hint(in_play: GameInPlay) -> str:
    """Empty if it is free."""
    match = in_play.match
    if in_play.help_marks_it and match.counts:
        return "With help, a win will be marked as assisted." if match.by_message else ASSISTED
    return ASSISTED_ANOTHER if in_play.others.rated_at_this_position() else ""


def after_the_game(in_play: GameInPlay, the_way: str) -> Words:
    """`the_way` says how to choose the rival."""
    if not in_play.score.rating_change:
        return Words()
    before, after = in_play.score.rating_change
    change = "unchanged: assisted" if after == before else f"{after.points - before.points:+}"
    said = f"Rating {after.points} ({change}){provisional(after)}."
    if in_play.score.milestone:
        return words(f"{milestone(in_play.score.milestone)} {said}", Tone.GOOD)
    if in_play.score.suggests_the_rival(in_play.match):
        said += f" For an even game, try the rival: {the_way}."
    return words(said, Tone.QUIET)
