"""Ctrl+C and the other signals to leave."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType


@contextmanager
def until_a_signal() -> Iterator[None]:
    """A signal to leave raises KeyboardInterrupt. A second one must not cut the save short."""
    names = "SIGINT", "SIGTERM", "SIGHUP"

    def handle(handler: Callable[[int, FrameType | None], None] | int) -> None:
        for name in names:
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), handler)

    def leave(number: int, frame: FrameType | None) -> None:
        handle(signal.SIG_IGN)
        raise KeyboardInterrupt

    try:
        handle(leave)
        yield
    finally:
        handle(signal.SIG_IGN)
