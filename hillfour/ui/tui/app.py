"""The full-screen program: its theme, its signals, and the route that keys take."""

import asyncio
import signal
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.app import App
from textual.color import Color
from textual.driver import Driver
from textual.filter import LineFilter, NoColor
from textual.screen import Screen
from textual.theme import Theme

from hillfour.session.session import Session
from hillfour.store.formats import Settings
from hillfour.ui.render.palette import ASCII, Look
from hillfour.ui.tui.screens.board import BoardPage
from hillfour.ui.tui.screens.play import PlayPage
from hillfour.ui.tui.shell import Page
from hillfour.ui.tui.terminal.presses import REPEAT_GAP, Press, Presses

QUIT_KEYS = ("q", "ctrl+c", "ctrl+q")
_COLOURS = {"standard": 16, "windows": 16, "256": 256}


class AsciiOnly(LineFilter):
    """Everything on every screen passes through here, Textual's own borders included."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [s if s.text.isascii() else s._replace(text=_ascii(s.text)) for s in segments]


def _ascii(text: str) -> str:
    """Of the same width. Any other block, as in a scroll bar, is drawn solid."""
    return "".join(
        char if char.isascii() else "#" if "▀" <= char <= "▟" else "?" * cell_len(char)
        for char in text.translate(ASCII)
    )


class Hillfour(App[None]):
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False

    def __init__(
        self,
        session: Session,
        ascii_only: bool = False,
        first_page: Callable[[], BoardPage] | None = None,
        warnings: Sequence[str] = (),
    ) -> None:
        super().__init__()
        self.session = session
        self.presses = Presses()
        self.settings = session.store.settings()
        colours = 0 if self.no_color else _COLOURS.get(self.console.color_system or "", 1 << 24)
        self.look = Look(self.settings.theme, colours, ascii_only)
        self._screen_filters = [NoColor()] * self.no_color + [AsciiOnly()] * ascii_only
        self._first_page = first_page
        self._early_warnings = warnings
        self._apply_theme()

    @property
    def animated(self) -> bool:
        return self.settings.animation and self.animation_level != "none"

    def warn(self, message: str) -> None:
        """Safe to call from any thread."""
        self.notify(message, severity="warning", timeout=20, markup=False)

    def change_settings(self, settings: Settings) -> None:
        self.settings = settings
        self.session.store.keep_settings(settings)
        self.look = replace(self.look, theme=settings.theme)
        self._apply_theme()
        for page in self.screen_stack:
            if isinstance(page, BoardPage):
                page.redraw()

    def open(self, page: BoardPage | None) -> None:
        """Show a page in place of any other; None shows the game in play."""
        while isinstance(self.screen, Page) and self.screen is not self.play_page:
            self.screen.cancel_searches()
            self.pop_screen()
        if page:
            self.push_screen(page)

    def show(self, dialog: Page | None) -> None:
        """Lay a dialog over the board that is showing, in place of any other; None closes it."""
        if not isinstance(self.screen, BoardPage):
            self.pop_screen()
        if dialog:
            self.push_screen(dialog)

    def get_default_screen(self) -> Screen[None]:
        self.play_page = PlayPage()
        return self.play_page

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from hillfour.ui.tui.terminal.internals import UnixDriver

        return UnixDriver

    def get_line_filters(self) -> Sequence[LineFilter]:
        return self._screen_filters

    def on_load(self) -> None:
        if sys.platform != "win32" and not self.is_headless:
            for number in signal.SIGTERM, signal.SIGHUP, signal.SIGINT:
                asyncio.get_running_loop().add_signal_handler(number, partial(self.exit, None))

    def on_mount(self) -> None:
        self.app_resume_signal.subscribe(self, lambda _: self.screen.refresh(), immediate=True)
        if self._first_page:
            self.open(self._first_page())
        for message in self._early_warnings:
            self.call_after_refresh(self.warn, message)

    def exit(self, *args: Any, **options: Any) -> None:
        for page in self.screen_stack:
            if isinstance(page, Page):
                page.cancel_searches()
        super().exit(*args, **options)

    async def on_event(self, event: events.Event) -> None:
        # Keys go straight to the page on top. Through widgets' queues and bindings they could
        # overtake each other, or reach a page that an earlier key has closed.
        if not isinstance(event, events.Key):
            await super().on_event(event)
            return
        key = event.character if event.is_printable and event.character else event.key
        key = "space" if key == " " else key.lower()
        if key == "ctrl+z":
            self.action_suspend_process()
            return
        if self._notifications:
            self.clear_notifications()
        press = Press(key, event.time)
        await self._deliver(self.presses.add(press))
        if self.presses.waiting:
            self.set_timer(REPEAT_GAP[1] + 0.01, partial(self._after_quiet, press))

    async def _after_quiet(self, press: Press) -> None:
        if press == self.presses.last:
            await self._deliver(self.presses.release())

    async def _deliver(self, presses: list[Press]) -> None:
        for press in presses:
            if press.key in QUIT_KEYS:
                self.exit()
            elif isinstance(page := self.screen, Page) and not self._exit:
                await page.ready.wait()
                if not page.cramped:
                    page.press(press)

    def _apply_theme(self) -> None:
        inks = self.look.inks
        theme = Theme(
            name=f"hillfour-{self.look.theme}",
            dark=self.look.theme == "dark",
            primary=inks["Blue"],
            warning=inks["Amber"],
            foreground=inks["text"],
            background=inks["sky"],
            surface=inks["panel"],
            panel=inks["panel"],
            variables={"soft": inks["soft"], "faint": inks["faint"]},
        )
        self.register_theme(theme)
        self.theme = theme.name
