"""The player's progress and record."""

import asyncio

from hillfour.features.progress import record_table as record
from hillfour.features.progress.chart import progress_page
from hillfour.features.progress.standing import daily_streak, longest_streak, standings
from hillfour.session.past_faults import catch_up
from hillfour.ui.render.canvas import Run, Text
from hillfour.ui.tui.dialogs.dialog import Notice
from hillfour.ui.tui.dialogs.keys import DialogKey, bindings
from hillfour.ui.tui.dialogs.train import train
from hillfour.ui.tui.ordered_input import Shell


class Progress(Notice):
    KEYS = (DialogKey("t", {"t": "train"}, "train"), *Notice.KEYS)  # type: ignore[assignment]
    BINDINGS = bindings(KEYS)
    wants_to_train = False

    def action_train(self) -> None:
        self.wants_to_train = True
        self.action_back()


async def progress(shell: Shell) -> bool:
    profile, first = shell.session.profile, shell.session.match.rules
    await asyncio.to_thread(catch_up, profile)
    width = min(58, shell.usable_width - 6)
    streaks = daily_streak(profile), longest_streak(profile)
    text = progress_page(standings(profile, first), *streaks, width - 2, shell.palette.ascii)
    page = Progress(shell, "Progress", [*text, *record_lines(shell)], width)
    await shell.ask(page)
    if page.wants_to_train:
        return await train(shell)
    return False


def record_lines(shell: Shell) -> list[Text]:
    text: list[Text] = []
    narrow = shell.usable_width < 64
    for heading, *rows in record.record_table(shell.session.profile.record.tallies(), narrow):
        text += [[], [Run(heading, bold=True)], *([Run(row)] for row in rows)]
    return text
