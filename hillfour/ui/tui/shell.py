"""What every screen shares."""

import asyncio
from typing import TYPE_CHECKING, cast

from textual.screen import Screen

from hillfour.ui.render.layout import SMALLEST
from hillfour.ui.tui.lane import Background
from hillfour.ui.tui.terminal.presses import Press

if TYPE_CHECKING:
    from hillfour.ui.tui.app import Hillfour


class Page(Screen[None]):
    ALLOW_SELECT = False
    AUTO_FOCUS = ""

    def __init__(self) -> None:
        super().__init__()
        self.ready = asyncio.Event()
        """Set once the page can take keys."""
        self._backgrounds: list[Background] = []

    @property
    def game(self) -> "Hillfour":
        return cast("Hillfour", self.app)

    @property
    def cramped(self) -> bool:
        """The window is too small to show the page, so keys would act unseen."""
        width, height = self.app.size
        return width < SMALLEST.width or height < SMALLEST.height

    def background(self) -> Background:
        """A new lane for searches, which ends with the page."""
        self._backgrounds.append(Background(self.app))
        return self._backgrounds[-1]

    def cancel_searches(self) -> None:
        for background in self._backgrounds:
            background.cancel()

    def on_unmount(self) -> None:
        self.cancel_searches()

    def on_mount(self) -> None:
        self.ready.set()

    def press(self, press: Press) -> None:
        raise NotImplementedError
