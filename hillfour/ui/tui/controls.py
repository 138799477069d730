"""Carries each press to the top activity, and brings the screen and the searches up to date."""

from collections.abc import Callable, Sequence
from functools import partial
from inspect import iscoroutinefunction

from hillfour.features.game import typed_line
from hillfour.page.text import Words
from hillfour.stack.boxes import Box
from hillfour.stack.jobs import Finding, Job
from hillfour.stack.offers import Action, Offer, offer_for_key
from hillfour.ui.display.view import COPY, HELP, MENU, MORE, QUIT
from hillfour.ui.tui.ordered_input import OrderedInput
from hillfour.ui.tui.screen import BoardScreen
from hillfour.ui.tui.searches import Searches
from hillfour.ui.tui.terminal import internals


class Controls:
    """Boxes are imported when they are opened, so that start-up need not wait for them."""

    def __init__(self, app: OrderedInput, open_settings: Action) -> None:
        self._app, self._stack, self._open_settings = app, app.view.stack, open_settings
        self.screen = BoardScreen(app, self._press, self.do)
        self._searches = Searches(app, self._found)
        self._replied_at = 0.0
        self._last_key = ""
        self._stack.clipboard = self._copy

    def do(self, action: Action, may_fall: bool = False) -> None:
        self._change(partial(self._stack.do, action), may_fall)

    def catch_up(self) -> None:
        """Run the searches that are due, and show the top activity if it is a box."""
        if internals.is_leaving(self._app):
            return
        self._searches.run_only(self._stack.jobs())
        if isinstance(self._stack.top, Box) and not self._app.conversing:
            self._app.converse(self._show_the_boxes)

    def stop(self) -> None:
        self._searches.run_only({})
        for activity in self._stack.activities:
            activity.wind_up()

    def _copy(self, text: str, report: Callable[[bool], None]) -> None:
        def then(is_copied: bool) -> None:
            report(is_copied)
            self.screen.redraw()

        self._app.system_clipboard.copy(text, then)

    def _press(self, name: str) -> None:
        last_two = self._last_key + name
        self._last_key = name
        if typed_line.begins_a_line(last_two):
            self.do(partial(typed_line.ask_for_the_rest, self._stack, last_two))
            return
        offers = [
            *self._app.view.offers(),
            Offer(self._stack.board.copy, COPY),
            Offer(partial(self._read_on, self.screen.board.cut), MORE),
            Offer(self._open_the_menu, MENU),
            Offer(self._open_the_help, HELP),
            Offer(self._app.exit, QUIT),
        ]
        if (offer := offer_for_key(offers, name)) is None:
            return
        if offer.drops_a_disc and self._app.input_time < self._replied_at:
            return  # it was pressed in the other side's turn, and has waited in the queue
        self._change(partial(self._stack.take, offer), may_fall=offer.drops_a_disc)

    async def _show_the_boxes(self) -> None:
        from hillfour.ui.tui.dialogs.choose import dialog_for

        while isinstance(box := self._stack.top, Box) and not internals.is_leaving(self._app):
            action = await self._app.ask(dialog_for(self._app, box))
            if iscoroutinefunction(action):  # it waits for the terminal
                await action()
            elif action:
                self.do(action)

    def _found(self, job: Job, finding: Finding) -> None:
        if job.paced:
            self._replied_at = internals.now()
        self._change(finding, may_fall=True)
        self._app.save_after_redraw()

    def _change(self, change: Action, may_fall: bool) -> None:
        board, before = self._stack.board, self._stack.board.match.position.moves
        change()
        after = self._stack.board.match.position.moves
        if self._stack.board is not board or after != before:
            one_more = self._stack.board is board and after[:-1] == before
            self.screen.position_changed(dropped=may_fall and one_more)
        else:
            self.screen.redraw()
        self.catch_up()

    def _open_the_menu(self) -> None:
        from hillfour.features.menu import Menu

        self._stack.open(Menu(self._stack, self._open_settings, self._app.exit))

    def _open_the_help(self) -> None:
        from hillfour.ui.tui.help import Help

        self._stack.open(Help(self._app.view))

    def _read_on(self, cut: Sequence[Words]) -> None:
        from hillfour.ui.tui.help import CoachInFull

        if cut:
            self._stack.open(CoachInFull(self._stack, cut))
