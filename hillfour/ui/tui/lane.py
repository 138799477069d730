"""Runs searches off the UI thread."""

import time
from collections.abc import Callable
from contextlib import suppress

from hillfour.ai.limit import Cancelled, Limit
from hillfour.session.work import Finding, Work
from hillfour.ui.tui.shell import Shell


class Lane:
    """One search at a time. Each lane is cancelled on its own, and disturbs no other."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._ticket = Limit()

    def start(self, work: Work | None, then: Callable[[], object], pace: float = 0) -> None:
        """In place of any earlier work. `then` follows each finding, none sooner than `pace`."""
        self.cancel()
        if work is None:
            return
        self._ticket = ticket = Limit()
        due = time.monotonic() + pace

        def deliver(finding: Finding) -> None:
            if not ticket.cancelled:  # it may have been on its way when the position changed
                finding()
                then()
                self._shell.save_after_redraw()

        def search() -> None:
            with suppress(Cancelled):
                for finding in work(ticket):
                    ticket.rest(due - time.monotonic())
                    self._shell.call_later(deliver, finding)

        self._shell.run_worker(search, thread=True)

    def cancel(self) -> None:
        self._ticket.cancel()
