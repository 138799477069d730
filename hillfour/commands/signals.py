"""Ctrl+C and the other signals to leave."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType


@contextmanager
def sure_interrupts() -> Iterator[None]:
    """A KeyboardInterrupt comes out as itself, wherever in an import it was raised."""
    report = sys.unraisablehook

    def at_the_next_call(frame: FrameType, event: str, _: object) -> None:
        if event == "call":
            raise KeyboardInterrupt

    def raise_again(lost: "sys.UnraisableHookArgs") -> None:
        if lost.exc_type is KeyboardInterrupt:  # in a finalizer, where Python would only print it
            sys.setprofile(at_the_next_call)
        else:
            report(lost)

    sys.unraisablehook = raise_again
    try:
        yield
    except RuntimeError as error:
        if isinstance(error.__cause__, KeyboardInterrupt):  # Python 3.11 was making a class
            raise KeyboardInterrupt from None
        raise
    finally:
        sys.unraisablehook = report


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
        with sure_interrupts():
            yield
    finally:
        handle(signal.SIG_IGN)
