"""The page of the player's progress and record."""

from hillfour.features.activity import Stack
from hillfour.features.boxes import Reading
from hillfour.features.offers import Key, Offer
from hillfour.features.progress.chart import progress_page
from hillfour.features.progress.record_table import record_table
from hillfour.features.progress.standing import standings
from hillfour.features.train.training import Training
from hillfour.session.past_faults import catch_up
from hillfour.ui.render.canvas import Run, Text
from hillfour.ui.render.palette import Palette


class Progress(Reading):
    title = "Progress"
    width = 58

    def __init__(self, stack: Stack) -> None:
        super().__init__(stack)
        catch_up(self.profile)

    def standing(self, chart_width: int, in_ascii: bool = False) -> list[Text]:
        every = standings(self.profile, self.session.match.rules)
        return progress_page(every, self.profile.puzzles.calendar(), chart_width, in_ascii)

    def lines(self, room: int, palette: Palette) -> list[Text]:
        text = self.standing(room - 1, palette.ascii)
        for heading, *rows in record_table(self.profile.record.tallies(), narrow=room < 57):
            text += [[], [Run(heading, bold=True)], *([Run(row)] for row in rows)]
        return text

    def offers(self) -> list[Offer]:
        return [Offer(self._train, Key("t", "train")), *super().offers()]

    def _train(self) -> None:
        self.stack.replace(self, Training(self.stack))
