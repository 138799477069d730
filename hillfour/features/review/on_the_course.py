"""What the review adds about a game that the player opened on the hill, and did not win."""

from hillfour.ai.coach.review import Review
from hillfour.ai.summit.course import course
from hillfour.core.match import Match
from hillfour.core.words import counted
from hillfour.features.summit.remarks import where_it_was_left
from hillfour.page.text import Tone, Words, by_key, words
from hillfour.store.profile import Profile

_DRILL = by_key("Press\xa0d to drill it.", "Type drill to play that line.")


class OnTheCourse:
    def __init__(self, game: Match, profile: Profile) -> None:
        self._game = game
        self._best = profile.summit.record().kept
        self.left_at = course().left_at(game.position)

    def summary(self, review: Review) -> Words:
        how_far = self._how_far(review)
        if self.left_at is None:
            return words(f"{how_far} You stayed on the Summit's course.", Tone.QUIET)
        return words(f"{how_far} {where_it_was_left(self.left_at)} " + _DRILL, Tone.QUIET)

    def _how_far(self, review: Review) -> str:
        game = self._game
        kept = review.kept_the_win
        if not kept:
            return "Your first column cannot force a win, though any from 3 to 7 can."
        said = f"You were winning for the first {counted(kept, 'disc')}"
        if kept >= self._best and not (game.assisted or game.practice):
            return f"{said}, your longest yet."
        if self._best > kept:
            return f"{said}, and you have managed {self._best} before."
        return f"{said}."
