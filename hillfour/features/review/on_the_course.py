"""What the review adds about a game that the player opened on the hill."""

from hillfour.ai.coach.review import Review
from hillfour.ai.summit.course import course
from hillfour.core.match import Match
from hillfour.core.rules import Side
from hillfour.core.words import counted
from hillfour.features.summit.remarks import where_it_was_left
from hillfour.page.text import Words, by_key, words
from hillfour.store.profile import Profile

_DRILL = by_key("Press\xa0d to drill it.", "Type drill to play that line.")


class OnTheCourse:
    def __init__(self, game: Match, profile: Profile) -> None:
        self._game = game
        self._best = profile.summit.record().kept
        self.left_at = course().left_at(game.position)

    def summary(self, review: Review) -> Words:
        if self.left_at is None:
            return words(f"{self._how_far(review)} You stayed on the Summit's course.")
        return f"{self._how_far(review)} {where_it_was_left(self.left_at)} " + _DRILL

    def _how_far(self, review: Review) -> str:
        game = self._game
        kept = review.kept_the_win
        if game.result == "win" and not review.mistakes(Side.FIRST):
            return "You kept the win all the way."
        said = f"You kept the win for {counted(kept, 'disc')}"
        if not kept:
            said = "Your first disc let the win go"
        if kept and kept >= self._best and not (game.assisted or game.practice):
            return f"{said}, your best."
        return f"{said}; your best is {self._best}." if self._best else f"{said}."
