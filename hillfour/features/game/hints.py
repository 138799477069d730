"""The hint cycle: a hint, then the overlay, then neither."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from hillfour.ai.limit import Limit
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.verdict import Verdict
from hillfour.page.text import Words
from hillfour.stack.jobs import Finding, Work
from hillfour.store.profile import Profile

if TYPE_CHECKING:
    from hillfour.ai.coach.hint import Hint
    from hillfour.features.summit.hint import CourseHint


class Hints:
    def __init__(self) -> None:
        self.asked = False
        """A hint has been asked for at this position."""
        self.overlay = False
        """Every column's verdict is shown, at every turn."""
        self.verdicts: dict[int, Verdict] = {}
        """The verdicts that have been proved so far."""
        self.hint: Hint | None = None
        self._is_for_one_turn = False

    def ask(self, for_one_turn: bool = False) -> None:
        """With `for_one_turn`, the overlay ends at the next disc, and gives way to the hint."""
        self._is_for_one_turn = for_one_turn
        if self.overlay:
            self.overlay = False
            self.asked = for_one_turn
        elif self.asked:
            self.overlay = True
        else:
            self.asked = True

    def put_away(self) -> None:
        self.asked = self.overlay = False

    def position_changed(self) -> None:
        self.asked = False
        self.verdicts = {}
        self.hint = None
        if self._is_for_one_turn:
            self.overlay = False

    def on_the_course(self, profile: Profile, match: Match) -> "CourseHint | None":
        """It takes the place of the coach's own."""
        from hillfour.features.summit.hint import course_hint  # start-up does not wait for it

        return course_hint(profile, match, self.hint.verdicts) if self.hint else None

    def beyond_the_course(self, profile: Profile, match: Match) -> list[Words]:
        """What comes before the coach's own hint, where the course has run out."""
        from hillfour.features.summit.hint import if_it_has_run_out

        return if_it_has_run_out(profile, match, self.hint.verdicts) if self.hint else []

    def advised(self, profile: Profile, match: Match) -> list[int]:
        if by_the_course := self.on_the_course(profile, match):
            return list(by_the_course.columns)
        return [self.hint.advised] if self.hint else []

    def work(self, position: Position) -> Work | None:
        """The search for what is wanted and not yet known."""

        def search(limit: Limit) -> Iterator[Finding]:
            from hillfour.ai.coach.hint import hint  # start-up does not wait for these
            from hillfour.ai.solver.oracle import consult

            verdicts = {}
            with consult(position.rules, limit) as oracle:
                for column in position.legal_columns:
                    verdicts[column] = oracle.verdict_of(position, column)
                    yield partial(self._learn, dict(verdicts), None)
                found = hint(position, verdicts, oracle)
            yield partial(self._learn, verdicts, found)

        is_wanted = self.asked or self.overlay
        if is_wanted and not self.hint:
            return search
        return None

    def _learn(self, verdicts: dict[int, Verdict], found: "Hint | None") -> None:
        self.verdicts = self.verdicts | verdicts
        self.hint = found
