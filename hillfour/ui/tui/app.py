"""The full-screen program: its theme and its terminal."""

import gc
import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, cast

from textual.app import App
from textual.driver import Driver
from textual.filter import LineFilter, NoColor
from textual.screen import Screen

from hillfour.session.activities.commands import Command
from hillfour.session.activities.sitting import Sitting
from hillfour.ui.render.palette import Palette
from hillfour.ui.tui.controls import Controls
from hillfour.ui.tui.screen import BoardScreen
from hillfour.ui.tui.shell import Shell
from hillfour.ui.tui.terminal import internals
from hillfour.ui.tui.terminal.reports import Background
from hillfour.ui.tui.theme import AsciiOnly, theme_of
from hillfour.ui.words.game import KEY_HELD
from hillfour.ui.words.text import Tone, words

if TYPE_CHECKING:
    from hillfour.ui.tui.terminal.unix import UnixDriver

_LIGHT_BACKGROUNDS = ("7", "9", "10", "11", "12", "13", "14", "15")
_COLOURS = {"standard": 16, "windows": 16, "256": 256}


class Hillfour(Shell):
    CSS_PATH = "app.tcss"

    def __init__(
        self, sitting: Sitting, ascii_only: bool = False, warnings: Sequence[str] = ()
    ) -> None:
        super().__init__(sitting)
        colours = 0 if self.no_color else _COLOURS.get(self.console.color_system or "", 1 << 24)
        self.palette = Palette(colours=colours, ascii=ascii_only)
        self.crashed = False
        light = os.environ.get("COLORFGBG", "").rpartition(";")[2] in _LIGHT_BACKGROUNDS
        self._terminals_theme = "light" if light else "dark"
        self._no_colour, self._ascii_only = NoColor(), AsciiOnly()
        self._early_warnings = warnings
        # Setting `theme` would have every style parsed a second time before the first frame.
        self.set_reactive(App.theme, self._register_theme())
        self.stylesheet.set_variables(self.get_css_variables())

    @property
    def board_screen(self) -> BoardScreen:
        return self._controls.screen

    @property
    def _unix_driver(self) -> "UnixDriver | None":
        if sys.platform == "win32" or self.is_headless:
            return None
        return cast("UnixDriver", internals.driver_of(self))

    def warn(self, message: str) -> None:
        """Safe to call from any thread."""
        self.notify(message, severity="warning", timeout=20, markup=False)

    def get_default_screen(self) -> Screen[None]:
        self._controls = Controls(self)
        return self._controls.screen

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from hillfour.ui.tui.terminal.unix import UnixDriver

        return UnixDriver

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters: list[LineFilter] = [self._no_colour] if self.no_color else []
        if self.palette.ascii:
            filters.append(self._ascii_only)
        return filters

    def exit(self, *args: Any, **options: Any) -> None:
        self._controls.stop()
        super().exit(*args, **options)

    def panic(self, *renderables: Any) -> None:
        self.crashed = True
        super().panic(*renderables)

    def action_suspend_process(self) -> None:
        if driver := self._unix_driver:
            self.session.profile.close()  # stopped in the middle of a save, it would keep the lock
            driver.stop_job()

    def action_repaint(self) -> None:
        if driver := self._unix_driver:
            driver.repaint()
        else:
            self.screen.refresh()

    def on_wide_glyphs(self) -> None:
        self.palette = replace(self.palette, ascii=True)
        self.restyle()

    def on_background(self, event: Background) -> None:
        self._terminals_theme = "light" if event.light else "dark"
        if self._terminals_theme != self.palette.theme:
            self.restyle()

    def on_resize(self) -> None:
        aspect = driver.aspect() if (driver := self._unix_driver) else None
        if aspect and aspect != self.palette.aspect:
            self.palette = replace(self.palette, aspect=aspect)
            self.board_screen.board.refresh()

    def on_key_held(self) -> None:
        self.board_screen.say(words(KEY_HELD, Tone.QUIET))

    def on_mount(self) -> None:
        if (driver := self._unix_driver) and not self.palette.ascii:
            driver.measure_glyphs()
            if not self.session.profile.settings.theme and self.palette.colours:
                driver.ask_background()
        self.on_resize()
        self._controls.catch_up()
        for message in self._early_warnings:
            self.call_after_refresh(self.warn, message)

    def on_ready(self) -> None:
        if not gc.isenabled():  # what start-up made is there for good
            gc.freeze()
            gc.enable()

    def do(self, command: Command, *arguments: object) -> None:
        self._controls.do(command, *arguments)

    def restyle(self) -> None:
        self.theme = self._register_theme()
        self.board_screen.redraw()

    def _register_theme(self) -> str:
        chosen = self.session.profile.settings.theme
        self.palette = replace(self.palette, theme=chosen or self._terminals_theme)
        theme = theme_of(self.palette)
        self.register_theme(theme)
        return theme.name
