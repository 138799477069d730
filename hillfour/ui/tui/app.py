"""The full-screen program: its theme, its terminal, and which screen is showing."""

import gc
import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, cast

from textual.app import App
from textual.driver import Driver
from textual.filter import LineFilter, NoColor
from textual.message import Message
from textual.screen import Screen

from hillfour.session.session import Session
from hillfour.ui.render.palette import Palette
from hillfour.ui.tui import messages
from hillfour.ui.tui.screens.board import BoardScreen
from hillfour.ui.tui.screens.play import PlayScreen
from hillfour.ui.tui.shell import Shell
from hillfour.ui.tui.terminal import internals
from hillfour.ui.tui.terminal.reports import Background
from hillfour.ui.tui.theme import AsciiOnly, theme_of
from hillfour.ui.words.game import KEY_HELD

if TYPE_CHECKING:
    from hillfour.ui.tui.terminal.unix import UnixDriver

_LIGHT_BACKGROUNDS = ("7", "9", "10", "11", "12", "13", "14", "15")
_COLOURS = {"standard": 16, "windows": 16, "256": 256}


class Hillfour(Shell):
    """Every screen but the first is imported when it is opened, so that start-up need not wait."""

    CSS_PATH = "app.tcss"

    def __init__(
        self,
        session: Session,
        ascii_only: bool = False,
        first: Message | None = None,
        warnings: Sequence[str] = (),
    ) -> None:
        super().__init__(session)
        colours = 0 if self.no_color else _COLOURS.get(self.console.color_system or "", 1 << 24)
        self.palette = Palette(colours=colours, ascii=ascii_only)
        self.crashed = False
        light = os.environ.get("COLORFGBG", "").rpartition(";")[2] in _LIGHT_BACKGROUNDS
        self._terminals_theme = "light" if light else "dark"
        self._no_colour, self._ascii_only = NoColor(), AsciiOnly()
        self._first = first
        self._early_warnings = warnings
        # Setting `theme` would have every style parsed a second time before the first frame.
        self.set_reactive(App.theme, self._register_theme())
        self.stylesheet.set_variables(self.get_css_variables())

    @property
    def boards(self) -> list[BoardScreen]:
        """The game in play, then the one that covers it, if any."""
        return [screen for screen in self.screen_stack if isinstance(screen, BoardScreen)]

    @property
    def _unix_driver(self) -> "UnixDriver | None":
        if sys.platform == "win32" or self.is_headless:
            return None
        return cast("UnixDriver", internals.driver_of(self))

    def warn(self, message: str) -> None:
        """Safe to call from any thread."""
        self.notify(message, severity="warning", timeout=20, markup=False)

    def get_default_screen(self) -> Screen[None]:
        self._play_screen = PlayScreen(self)
        return self._play_screen

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from hillfour.ui.tui.terminal.unix import UnixDriver

        return UnixDriver

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [self._no_colour] * self.no_color + [self._ascii_only] * self.palette.ascii

    def exit(self, *args: Any, **options: Any) -> None:
        for board in self.boards:
            board.cancel_searches()
        super().exit(*args, **options)

    def panic(self, *renderables: Any) -> None:
        self.crashed = True
        super().panic(*renderables)

    def action_suspend_process(self) -> None:
        if driver := self._unix_driver:
            self.session.profile.close()  # stopped in the middle of a save, it would keep the lock
            driver.stop_job()

    def action_repaint(self) -> None:
        driver.repaint() if (driver := self._unix_driver) else self.screen.refresh()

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
            for board in self.boards:
                board.board.refresh()

    def on_key_held(self) -> None:
        self.boards[-1].say(KEY_HELD)

    def on_mount(self) -> None:
        if (driver := self._unix_driver) and not self.palette.ascii:
            driver.measure_glyphs()
            if not self.session.profile.settings.theme and self.palette.colours:
                driver.ask_background()
        self.on_resize()
        self.post_message(self._first or messages.OpenGame())
        for message in self._early_warnings:
            self.call_after_refresh(self.warn, message)

    def on_ready(self) -> None:
        if not gc.isenabled():  # what start-up made is there for good
            gc.freeze()
            gc.enable()

    def on_quit(self) -> None:
        self.exit()

    def restyle(self) -> None:
        self.theme = self._register_theme()
        for board in self.boards:
            board.redraw()

    async def on_open_game(self, message: messages.OpenGame) -> None:
        await self._open(None)
        if message.change:
            message.change()
        self._play_screen.take_up()

    async def on_open_lesson(self, message: messages.OpenLesson) -> None:
        from hillfour.ui.tui.screens.lesson import LessonScreen

        self.session.first_run = False
        await self._open(LessonScreen(self, message.course))

    async def on_open_analysis(self, message: messages.OpenAnalysis) -> None:
        from hillfour.ui.tui.screens.analysis import AnalysisScreen

        analysis = self.session.analyse(message.game, message.review)
        await self._open(AnalysisScreen(self, analysis, message.back))

    def on_analyse_board(self) -> None:
        self.boards[-1].action_analyse()

    async def on_open_setup(self, message: messages.OpenSetup) -> None:
        from hillfour.ui.tui.screens.setup import SetupScreen

        await self._open(SetupScreen(self, message.setup, message.back, message.find))

    def on_open_words(self, message: messages.OpenWords) -> None:
        from hillfour.ui.tui.dialogs.help import show_words

        self.converse(partial(show_words, self, message.said))

    async def on_open_puzzle(self, message: messages.OpenPuzzle) -> None:
        from hillfour.ui.tui.screens.puzzle import PuzzleScreen

        await self._open(PuzzleScreen(self, message.attempt))

    def on_open_menu(self) -> None:
        from hillfour.ui.tui.dialogs.menu import menu

        self.converse(partial(menu, self))

    async def on_open_past_games(self, message: messages.OpenPastGames) -> None:
        from hillfour.ui.tui.dialogs.menu import menu

        await self.on_open_game(messages.OpenGame())
        self.converse(partial(menu, self, message.chosen))

    def on_open_help(self) -> None:
        from hillfour.ui.tui.dialogs.help import show_help

        board = self.boards[-1]
        self.converse(partial(show_help, self, board.match.rules, board.KEYS))

    async def _open(self, screen: BoardScreen | None) -> None:
        """Show a board in place of any other; None shows the game in play."""
        for board in self.boards[1:]:
            board.cancel_searches()
            self.pop_screen()
        internals.let_closed_screens_go()
        if screen:
            self._play_screen.set_aside()
            await self.push_screen(screen)

    def _register_theme(self) -> str:
        chosen = self.session.profile.settings.theme
        self.palette = replace(self.palette, theme=chosen or self._terminals_theme)
        theme = theme_of(self.palette)
        self.register_theme(theme)
        return theme.name
