"""One go at the course, and what is said at its end."""

from collections import Counter
from random import Random

from hillfour.ai.summit.card import Card
from hillfour.ai.summit.course import PERFECT
from hillfour.core.progress import VARIED
from hillfour.core.words import counted
from hillfour.features.summit.line import LineExercise
from hillfour.features.summit.lines import PracticeLine, one_position
from hillfour.features.summit.progress import CourseProgress
from hillfour.page.text import Tone, Words, words

SECOND_TRIES = 2
"""After so many, a card is left until tomorrow."""


class Sitting:
    """The lines of one go at the course, and how the player has done at them."""

    def __init__(
        self, name: str, planned: list[PracticeLine], progress: CourseProgress, counts_as: str = ""
    ) -> None:
        """`counts_as` is its kind among the day's work."""
        self.name = name
        self.ending = f"{name.capitalize()} done"
        """The title of its closing card."""
        self.lines = planned
        self.at = 0
        self._counts_as = counts_as
        self._shares_before = {one: progress.share(against=one) for one in progress.course.losses}
        self._lapses = Counter[Card]()
        """For each card that has been asked, how often it was not recalled."""

    @property
    def is_on_its_last_line(self) -> bool:
        return self.at + 1 == len(self.lines)

    def take_in(self, exercise: LineExercise, rng: Random) -> None:
        """A card that was not recalled comes again at the end."""
        for card, recalled in exercise.tries.items():
            self._lapses[card] += not recalled
            if not recalled and self._lapses[card] <= SECOND_TRIES:
                self.lines.append(one_position(card.position, rng)._replace(is_a_second_try=True))

    def keep(self, progress: CourseProgress) -> None:
        """Each sitting of a day has a key of its own, so that they can be counted."""
        if self._counts_as:
            number = len(progress.done_today(self._counts_as)) + 1
            progress.keep_done(self._counts_as, str(number))

    def summary(self, progress: CourseProgress) -> list[Words]:
        said = []
        if rise := self._rise(progress):
            said.append(words(rise, Tone.GOOD))
        asked = len(self._lapses)
        missed = sum(map(bool, self._lapses.values()))
        if missed:
            said.append(words(f"Tomorrow you get another look at {counted(missed, 'card')}."))
        elif asked:
            said.append(words("You knew every card." if asked > 1 else "You knew the card."))
        if due := len(progress.due):
            said.append(words(f"Still due: {counted(due, 'card')}.", Tone.QUIET))
        return said

    def _rise(self, progress: CourseProgress) -> str:
        """One sentence, since the closing card has little room."""
        before = self._shares_before
        now = {defender: progress.share(against=defender) for defender in before}
        if PERFECT in now and now[PERFECT] > before[PERFECT]:
            varied = f"{now[VARIED]:g}% of varied ones"
            return f"You now beat {now[PERFECT]:g}% of perfect's defences, and {varied}."
        if now[VARIED] > before[VARIED]:
            return f"You now beat {now[VARIED]:g}% of varied defences, up from {before[VARIED]:g}%."
        return ""
