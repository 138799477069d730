"""The page of the player's progress in one game."""

from hillfour.core.rules import Rules, other_game
from hillfour.features.game.past_faults import catch_up
from hillfour.features.progress import panels, trends
from hillfour.features.progress.report import report
from hillfour.features.progress.standing import standing
from hillfour.features.summit.progress import CourseProgress
from hillfour.features.train.training import Training
from hillfour.page.text import Run, Text
from hillfour.page.wrapping import side_by_side, wrapped
from hillfour.stack.activity import Stack
from hillfour.stack.boxes import Reading
from hillfour.stack.offers import Key, Offer

RIGHT, GAP = 32, 3
"""The right-hand panels are just wide enough for the Summit's picture."""


class Progress(Reading):
    width = 74

    def __init__(self, stack: Stack, rules: Rules) -> None:
        super().__init__(stack)
        catch_up(self.profile)
        self._show(rules)

    def lines(self, room: int, flat: bool) -> list[Text]:
        profile = self.profile
        yours = standing(profile, self._rules)
        is_wide = room >= 2 * RIGHT + GAP
        left, right = (room - RIGHT - GAP, RIGHT) if is_wide else (room, room)
        above = [
            panels.rating(yours, left, flat),
            panels.summit(CourseProgress(profile, self._rules), right, flat),
        ]
        below = [
            panels.record(profile.record.tallies(), yours, self.stack.game.match.opponent, left),
            panels.daily_puzzle(profile.puzzles.calendar(), yours, right),
        ]
        lines = wrapped([Run(trends.verdict(yours, names_the_game=False), bold=True)], room)
        for row in above, below:
            if is_wide:
                row = [side_by_side(row[0], row[1], left + GAP)]
            for panel in row:
                lines += [[], *panel]
        return lines

    def paragraphs(self) -> list[str]:
        return [*report(self.profile, first=self._rules), "Type train for what to work on next."]

    def offers(self) -> list[Offer]:
        other = other_game(self._rules)
        return [
            Offer(lambda: self._show(other), Key("tab", other.name)),
            Offer(self._train, Key("t", "train")),
            *super().offers(),
        ]

    def _show(self, rules: Rules) -> None:
        self._rules = self.in_colours_of = rules
        self.title = f"Progress: {rules.title}"

    def _train(self) -> None:
        self.stack.replace(self, Training(self.stack, self._rules))
