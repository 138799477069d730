"""Runs the searches that are due, off the UI thread."""

import time
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress

from textual.app import App

from hillfour.ai.limit import Cancelled, Limit
from hillfour.stack.jobs import Finding, Job

PACE = 0.3
"""The least time before a reply, so that it is seen to come, and a stray key falls in its turn."""


class Searches:
    """Each has a thread and a ticket of its own, so cancelling one disturbs no other."""

    def __init__(self, app: App[None], deliver: Callable[[Job, Finding], None]) -> None:
        """`deliver` is called on the UI thread, and never for a search that has been cancelled."""
        self._app = app
        self._deliver = deliver
        self._tickets: dict[Hashable, Limit] = {}

    def run_only(self, jobs: Mapping[Hashable, Job]) -> None:
        """Start those that have not been started, and cancel all others."""
        for name in self._tickets.keys() - jobs.keys():
            self._tickets.pop(name).cancel()
        for name, job in jobs.items():
            if name not in self._tickets:
                self._tickets[name] = self._start(job)

    def _start(self, job: Job) -> Limit:
        ticket = Limit()
        due = time.monotonic() + PACE if job.paced else 0

        def deliver(finding: Finding) -> None:
            if not ticket.cancelled:  # it may have been on its way when the position changed
                self._deliver(job, finding)

        def search() -> None:
            with suppress(Cancelled):
                for finding in job.work(ticket):
                    ticket.rest(due - time.monotonic())
                    self._app.call_later(deliver, finding)

        self._app.run_worker(search, thread=True)
        return ticket
