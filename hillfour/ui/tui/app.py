"""The full-screen program: its theme and its terminal."""

import asyncio
import gc
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any, cast

from textual.app import App
from textual.driver import Driver
from textual.filter import LineFilter, NoColor
from textual.geometry import Region
from textual.screen import Screen

from hillfour.page.sentences import KEY_HELD, WEZTERM
from hillfour.stack.offers import Action
from hillfour.ui.display.gallery import around
from hillfour.ui.display.view import View
from hillfour.ui.render.geometry import Area
from hillfour.ui.tui.controls import Controls
from hillfour.ui.tui.ordered_input import OrderedInput
from hillfour.ui.tui.screen import BoardScreen
from hillfour.ui.tui.terminal import internals
from hillfour.ui.tui.terminal.reports import Answer
from hillfour.ui.tui.theme import AsciiOnly, console_for, theme_of

if TYPE_CHECKING:
    from hillfour.ui.display.tty import Tty
    from hillfour.ui.tui.terminal.unix import UnixDriver

ANSWER_PATIENCE = 2.0
SECOND_FRAME = 0.15
"""Seconds after a terminal has taken fresh pictures. kitty shows them only from the next frame."""


class Hillfour(OrderedInput):
    CSS_PATH = "app.tcss"

    def __init__(self, view: View, tty: "Tty | None" = None, warnings: Sequence[str] = ()) -> None:
        """With no `tty`, as on Windows, Textual's own driver runs the terminal."""
        self._tty = tty
        super().__init__(view)
        self.console, self.no_color = console_for(self.palette), not self.palette.colours
        self.crashed = False
        self._receipt = asyncio.Event()
        self._no_colour = NoColor()
        self._ascii_only = AsciiOnly()
        self._early_warnings = warnings
        # Setting `theme` would have every style parsed a second time before the first frame.
        self.set_reactive(App.theme, self._register_theme())
        self.stylesheet.set_variables(self.get_css_variables())

    @property
    def board_screen(self) -> BoardScreen:
        return self._controls.screen

    @property
    def _unix_driver(self) -> "UnixDriver | None":
        return cast("UnixDriver", internals.driver_of(self)) if self._tty else None

    def warn(self, message: str) -> None:
        """Safe to call from any thread."""
        self.notify(message, severity="warning", timeout=20, markup=False)

    def get_default_screen(self) -> Screen[None]:
        self._controls = Controls(self, self._open_settings)
        return self._controls.screen

    def get_driver_class(self) -> type[Driver]:
        if not self._tty:
            return super().get_driver_class()
        from hillfour.ui.tui.terminal.unix import UnixDriver

        return cast(type[Driver], partial(UnixDriver, self._tty, self._framed))

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters: list[LineFilter] = [self._no_colour] if self.no_color else []
        if not self.look.unicode:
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
            self.profile.close()  # stopped in the middle of a save, it would keep the lock
            driver.stop_job()

    def action_repaint(self) -> None:
        if driver := self._unix_driver:
            driver.repaint()
        else:
            self.screen.refresh()

    def on_answer(self, answer: Answer) -> None:
        before = self.palette
        was_wezterm = self.look.abilities.wezterm
        self.look.hear(answer.sequence)
        if not was_wezterm:
            self._refuse_pixels_in_wezterm()
        if self.palette != before:
            self.restyle()
        if self._tty and self._tty.is_a_receipt(answer.sequence):
            self._receipt.set()
            self._ask_the_terminal(self.look.picture_question())
            if self._tty.gallery.in_use:
                self.set_timer(SECOND_FRAME, self._draw_again)

    def on_resize(self) -> None:
        if self._tty and self._tty.cell() != self.look.abilities.cell:
            self.look.resize(self._tty.cell())
            self.board_screen.redraw()
        self._ask_the_terminal(self.look.picture_question())

    def on_key_held(self) -> None:
        self._controls.carry_out(partial(self.stack.answer, KEY_HELD))

    def on_mount(self) -> None:
        self._controls.start()
        for message in self._early_warnings:
            self.call_after_refresh(self.warn, message)
        self.call_after_refresh(self._refuse_pixels_in_wezterm)

    def on_ready(self) -> None:
        if not gc.isenabled():  # what start-up made is there for good
            gc.freeze()
            gc.enable()

    def do(self, action: Action) -> None:
        self._controls.do(action)

    def _open_settings(self) -> None:
        from hillfour.ui.tui.settings import SettingsList

        self.stack.open(SettingsList(self.view, self.restyle, self._switch_pixels))

    def restyle(self) -> None:
        self.theme = self._register_theme()
        self.board_screen.redraw()
        self._ask_the_terminal(self.look.picture_question())

    async def _switch_pixels(self) -> None:
        self._receipt.clear()
        if self._ask_the_terminal(self.look.picture_question(about_to_switch=True)):
            with suppress(TimeoutError):
                await asyncio.wait_for(self._receipt.wait(), ANSWER_PATIENCE)
            self.action_repaint()  # some terminals print what they do not understand
        if not self.look.abilities.pictures:
            self.look.give_up_on_pictures()
            self.warn("This terminal cannot show pixels.")
        if self.look.may_have_pixels:
            self._controls.carry_out(self.look.switch_pixels)
            self.restyle()

    def _ask_the_terminal(self, question: str) -> bool:
        driver = self._unix_driver
        if not (question and self._tty and driver):
            return False
        driver.write(question + self._tty.ask_for_receipt())
        return True

    def _refuse_pixels_in_wezterm(self) -> None:
        if self.look.flags.pixels and self.look.abilities.wezterm:
            self.warn(f"Pixels stay off. {WEZTERM}")

    def _framed(self, text: str) -> str:
        assert self._tty
        frame = self.board_screen.board.frame
        holes = []
        for region in self._in_front_of_the_board() if frame.pictures else ():
            on_the_canvas = region - frame.origin
            holes.append(Area(*on_the_canvas.corners))
        return self._tty.frame(text, around(frame.pictures, holes), frame.origin)

    def _draw_again(self) -> None:
        self.board_screen.board.refresh(Region(0, 0, 1, 1))

    def _in_front_of_the_board(self) -> list[Region]:
        """A dialog's box, and any toasts."""
        if not self.screen_stack:
            return []
        boxes = [box.region for box in self.screen.children if box.id == "box"]
        return boxes + internals.toasts(self.screen)

    def _register_theme(self) -> str:
        theme = theme_of(self.palette)
        self.register_theme(theme)
        return theme.name
