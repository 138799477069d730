"""The full screen as a front end: it finds each key's offer, and shows what came of it."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from inspect import iscoroutinefunction

from hillfour.features.game.board import ask_for_the_rest, begins_a_line
from hillfour.page.text import Words
from hillfour.stack.boxes import Box
from hillfour.stack.front_end import FrontEnd
from hillfour.stack.jobs import Finding, Job
from hillfour.stack.offers import Action, Offer, offer_for_key
from hillfour.ui.display.view import COPY, HELP, MENU, MORE, QUIT
from hillfour.ui.tui.ordered_input import OrderedInput
from hillfour.ui.tui.screen import BoardScreen
from hillfour.ui.tui.searches import Searches
from hillfour.ui.tui.terminal import internals


class Controls(FrontEnd):
    """Boxes are imported when they are opened, so that start-up need not wait for them."""

    def __init__(self, app: OrderedInput, open_settings: Action) -> None:
        super().__init__(app.view.stack)
        self._app = app
        self._open_settings = open_settings
        self.screen = BoardScreen(app, self._press, self.do)
        self._searches = Searches(app, self._found)
        self._replied_at = 0.0
        self._last_key = ""
        self.stack.clipboard = self._copy

    def start(self) -> None:
        """Catch up with whatever the command line has opened."""
        self._open_any_box()
        self.run_searches(self.stack.jobs())
        self.once_drawn(self.stack.profile.save)

    def redraw(self, may_fall: bool) -> None:
        self.screen.show_the_board(may_fall)
        self._open_any_box()

    def run_searches(self, jobs: Mapping[Hashable, Job]) -> None:
        if not internals.is_leaving(self._app):
            self._searches.run_only(jobs)

    def once_drawn(self, save: Action) -> None:
        if self.stack.profile.unsaved:
            self._app.after_redraw(save)

    def stop(self) -> None:
        self._searches.run_only({})
        for activity in self.stack.activities:
            activity.wind_up()

    def _copy(self, text: str, report: Callable[[bool], None]) -> None:
        def then(is_copied: bool) -> None:
            report(is_copied)
            self.screen.redraw()

        self._app.system_clipboard.copy(text, then)

    def _press(self, name: str) -> None:
        last_two = self._last_key + name
        self._last_key = name
        if begins_a_line(last_two):
            self.do(partial(ask_for_the_rest, self.stack, last_two))
            return
        offers = [
            *self._app.view.offers(),
            Offer(self.stack.board.copy, COPY),
            Offer(partial(self._read_on, self.screen.board.cut), MORE),
            Offer(self._open_the_menu, MENU),
            Offer(self._open_the_help, HELP),
            Offer(self._app.exit, QUIT),
        ]
        if (offer := offer_for_key(offers, name)) is None:
            return
        if offer.drops_a_disc and self._app.input_time < self._replied_at:
            return  # it was pressed in the other side's turn, and has waited in the queue
        self.take(offer)

    def _open_any_box(self) -> None:
        if self._app.conversing or internals.is_leaving(self._app):
            return
        if isinstance(self.stack.top, Box):
            self._app.converse(self._show_the_boxes)

    async def _show_the_boxes(self) -> None:
        from hillfour.ui.tui.dialogs.choose import dialog_for

        while isinstance(box := self.stack.top, Box) and not internals.is_leaving(self._app):
            action = await self._app.ask(dialog_for(self._app, box))
            if iscoroutinefunction(action):  # it waits for the terminal
                await action()
            elif action:
                self.do(action)

    def _found(self, job: Job, finding: Finding) -> None:
        if job.paced:
            self._replied_at = internals.now()
        self.carry_out(finding, may_fall=True)

    def _open_the_menu(self) -> None:
        from hillfour.features.menu import Menu

        self.stack.open(Menu(self.stack, self._open_settings, self._app.exit))

    def _open_the_help(self) -> None:
        from hillfour.ui.tui.help import Help

        self.stack.open(Help(self._app.view))

    def _read_on(self, cut: Sequence[Words]) -> None:
        from hillfour.ui.tui.help import CoachInFull

        if cut:
            self.stack.open(CoachInFull(self.stack, cut))
