"""Runs searches off the UI thread."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, TypeVar

from textual.app import App

from hillfour.ai.limit import Cancelled, Limit

T = TypeVar("T")


class Background:
    """One job at a time. Each of these is cancelled on its own, and disturbs no other."""

    def __init__(self, app: App[Any]) -> None:
        self._app = app
        self._limit = Limit()

    def start(
        self,
        job: Callable[[Limit], Iterable[T]],
        on_answer: Callable[[T], None],
        limit: Limit | None = None,
    ) -> None:
        """Hand each answer that the job yields to `on_answer`, on the UI thread."""
        self.cancel()
        self._limit = ticket = limit or Limit()

        def deliver(answer: T) -> None:
            if not ticket.cancelled:  # it may have been on its way when the position changed
                on_answer(answer)

        def work() -> None:
            with suppress(Cancelled):
                for answer in job(ticket):
                    self._app.call_later(deliver, answer)

        self._app.run_worker(work, thread=True)

    def cancel(self) -> None:
        self._limit.cancel()
