"""The full-screen program: its theme, its signals, and which screen is showing."""

import asyncio
import signal
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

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
from hillfour.ui.tui.theme import AsciiOnly, theme_of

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
        self._screen_filters = [NoColor()] * self.no_color + [AsciiOnly()] * ascii_only
        self._first = first
        self._early_warnings = warnings
        self._apply_theme()

    @property
    def boards(self) -> list[BoardScreen]:
        """The game in play, then the one that covers it, if any."""
        return [screen for screen in self.screen_stack if isinstance(screen, BoardScreen)]

    def warn(self, message: str) -> None:
        """Safe to call from any thread."""
        self.notify(message, severity="warning", timeout=20, markup=False)

    def get_default_screen(self) -> Screen[None]:
        self._play_screen = PlayScreen(self)
        return self._play_screen

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from hillfour.ui.tui.terminal.internals import UnixDriver

        return UnixDriver

    def get_line_filters(self) -> Sequence[LineFilter]:
        return self._screen_filters

    def exit(self, *args: Any, **options: Any) -> None:
        for board in self.boards:
            board.cancel_searches()
        super().exit(*args, **options)

    def on_load(self) -> None:
        if sys.platform != "win32" and not self.is_headless:
            for number in signal.SIGTERM, signal.SIGHUP, signal.SIGINT:
                asyncio.get_running_loop().add_signal_handler(number, partial(self.exit, None))

    def on_mount(self) -> None:
        self.app_resume_signal.subscribe(self, lambda _: self.screen.refresh(), immediate=True)
        self.post_message(self._first or messages.OpenGame())
        for message in self._early_warnings:
            self.call_after_refresh(self.warn, message)

    def on_quit(self) -> None:
        self.exit()

    def restyle(self) -> None:
        self._apply_theme()
        for board in self.boards:
            board.redraw()

    async def on_open_game(self, message: messages.OpenGame) -> None:
        await self._open(None)
        if message.change:
            message.change()
        self._play_screen.take_up()

    async def on_open_lesson(self) -> None:
        from hillfour.ui.tui.screens.lesson import LessonScreen

        self.session.first_run = False
        await self._open(LessonScreen(self))

    async def on_open_review(self, message: messages.OpenReview) -> None:
        from hillfour.ui.tui.screens.review import ReviewScreen

        await self._open(ReviewScreen(self, message.game, message.back))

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
        if screen:
            await self.push_screen(screen)

    def _apply_theme(self) -> None:
        self.palette = replace(self.palette, theme=self.session.profile.settings.theme)
        theme = theme_of(self.palette)
        self.register_theme(theme)
        self.theme = theme.name
