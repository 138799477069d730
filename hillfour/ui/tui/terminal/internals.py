"""The only module that uses private parts of Textual, which is why its version is pinned."""

from typing import Any

from textual import events
from textual._styles_cache import StylesCache
from textual._time import get_time
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.driver import Driver
from textual.geometry import Region
from textual.message import Message
from textual.screen import Screen
from textual.widgets._toast import ToastRack

_WANTED = events.InputEvent, events.AppFocus, events.AppBlur


def now() -> float:
    """The present time, on the clock that `event.time` uses."""
    return get_time()


def is_leaving(app: App[None]) -> bool:
    return app._exit


def driver_of(app: App[None]) -> Driver | None:
    return app._driver


def dismiss_toasts(app: App[None]) -> None:
    if app._notifications:  # clearing none would still cost a refresh
        app.clear_notifications()


def toasts(screen: Screen[Any]) -> list[Region]:
    """Where they are."""
    racks = (child for child in screen.children if isinstance(child, ToastRack))
    return [toast.region for rack in racks for holder in rack.children for toast in holder.children]


def let_closed_screens_go() -> None:
    """Clears a cache in Textual that would keep the last 1,024 widgets' drawn lines alive."""
    StylesCache.get_inner_outer.cache_clear()


def parse(whole: str) -> list[Message]:
    """Textual's event for one whole character or sequence, or nothing if it is unknown.

    Textual turns an unknown sequence into a key for each character, and those are dropped.
    """
    try:
        messages = list(XTermParser(False).feed(whole)) if whole else []
    except (ValueError, OverflowError):
        return []
    return messages if len(messages) == 1 and isinstance(messages[0], _WANTED) else []
