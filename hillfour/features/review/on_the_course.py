"""What the review adds about a game that the player opened, and so could have won by the course."""

from hillfour.ai.coach.review import Review
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.rules import CLASSIC, HILL
from hillfour.core.words import counted, listed
from hillfour.features.summit.progress import CourseProgress
from hillfour.features.summit.remarks import ON_YOUR_OWN, where_it_ran_out, where_it_was_left
from hillfour.page.text import Tone, Words, press, words
from hillfour.store.profile import Profile

_INVITATION = "The Summit, in the menu, teaches you to keep that win to the end."
_WINNING_STARTS = {HILL: "any from 3 to 7", CLASSIC: "column 4"}


class OnTheCourse:
    def __init__(self, game: Match, review: Review, profile: Profile) -> None:
        self._game = game
        self._review = review
        self._profile = profile
        self._stored = profile.summits[game.rules]
        record = self._stored.record()
        self._best = record.kept
        progress = CourseProgress(profile, game.rules)
        self._has_begun = progress.has_begun
        self._invites = not (progress.has_begun or record.invited or game.result == "win")
        self._course = progress.course
        self._parted_at = progress.course.left_at(game.position) if progress.has_begun else None

    @property
    def to_drill(self) -> Position | None:
        """Where the course was left. After a win, that matters only if it is a new card."""
        return self._left_at if self._game.result != "win" or self._is_at_a_new_card else None

    def summary(self) -> list[Words]:
        said = []
        if self._game.result != "win":
            said.append(words(self._how_far()))
        if left_at := self.to_drill:
            still_won = self._review.moves[left_at.discs + 1].got.result > 0
            said.append(where_it_was_left(left_at, still_won, self._progress()))
        elif ran_out_at := self._ran_out_at:
            said.append(where_it_ran_out(ran_out_at))
        elif self._has_begun and not self._left_at:
            said.append(words("You stayed on the course."))
        elif self._invites:
            said.append(words(_INVITATION))
        return [words(sentence, Tone.QUIET) for sentence in said]

    def keep_that_it_was_read(self) -> None:
        """The summary is on show. Its invitation is made only once."""
        if self._invites and not self._stored.record().invited:
            self._stored.keep_the_invitation()

    def at_a_moment(self, position: Position, is_answered: bool) -> list[Words]:
        if position == self._ran_out_at:
            return [ON_YOUR_OWN]
        if position != self._left_at:
            return []
        if self._is_at_a_new_card:
            offer = press("d", "drill") + " to learn it now."
            return [words("That is a card that you have not met. " + offer, Tone.GOOD)]
        columns = listed(self._course.choice(position).columns)
        return [words(f"The course plays {columns} here.", Tone.GOOD)] if is_answered else []

    @property
    def _ran_out_at(self) -> Position | None:
        """Where a weaker reply had left the course, while the player was still on it."""
        if not self._has_begun:
            return None
        last = self._parted_at or self._game.position
        for discs in range(0, last.discs + 1, 2):
            move = self._review.moves.get(discs + 1)
            if move and not self._course.wins_by(move.verdicts, move.before):
                return move.before
        return None

    @property
    def _left_at(self) -> Position | None:
        """Where the player left the course, unless it had run out by then."""
        return None if self._ran_out_at else self._parted_at

    @property
    def _is_at_a_new_card(self) -> bool:
        return self._left_at is not None and self._progress().has_a_new_card(self._left_at)

    def _progress(self) -> CourseProgress:
        """As it is now, since a drill may have taught the card."""
        return CourseProgress(self._profile, self._game.rules)

    def _how_far(self) -> str:
        game = self._game
        kept = self._review.kept_the_win
        if not kept:
            return (
                f"Your first column cannot force a win, though {_WINNING_STARTS[game.rules]} can."
            )
        said = f"You were winning for the first {counted(kept, 'disc')}"
        if kept >= self._best and not (game.assisted or game.practice):
            return f"{said}, your longest yet."
        if self._best > kept:
            return f"{said}, and you have managed {self._best} before."
        return f"{said}."
