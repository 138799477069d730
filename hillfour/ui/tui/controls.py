"""Carries each press to the top activity, and brings the screen and the searches up to date."""

from collections.abc import Callable
from functools import partial

from hillfour.features.game.message import News
from hillfour.features.offers import Command
from hillfour.session.work import Finding, Job
from hillfour.ui.pages import keys
from hillfour.ui.pages.keys import Own
from hillfour.ui.tui.ordered_input import Shell
from hillfour.ui.tui.screen import BoardScreen
from hillfour.ui.tui.searches import Searches
from hillfour.ui.tui.terminal import internals
from hillfour.ui.words import game, remarks
from hillfour.ui.words.text import Words, words

_ASKED_FIRST = Command.OPEN, Command.PLAY_ON, Command.NOTE
_ANIMATED = Command.DROP, Command.TRY, Command.SEE_ON


class Controls:
    """Dialogs are imported when they are opened, so that start-up need not wait for them."""

    def __init__(self, shell: Shell) -> None:
        self._shell, self._sitting = shell, shell.sitting
        self.screen = BoardScreen(shell, self.press)
        self._searches = Searches(shell, self._found)
        self._replied_at = 0.0

    def press(self, name: str) -> None:
        meant = keys.meaning(name, self._sitting.commands())
        if meant is None:
            return
        command, arguments = meant
        if isinstance(command, Own):
            self._do_own(command)
        elif command in _ASKED_FIRST and self._sitting.takes(command):
            from hillfour.features.game.opponents import QUESTIONS

            self._shell.converse(partial(QUESTIONS[command], self._shell))
        elif command is Command.DROP and self._shell.input_time < self._replied_at:
            return  # it was pressed in the other side's turn, and has waited in the queue
        else:
            self.do(command, *arguments)

    def do(self, command: Command, *arguments: object) -> None:
        if command in self._sitting.commands():
            self._shell.view.remark = Words()
            self._change(partial(self._sitting.do, command, *arguments), command in _ANIMATED)

    def catch_up(self) -> None:
        """Run the top activity's searches, and show its list if it is one."""
        if internals.is_leaving(self._shell):
            return
        self._searches.run_only(self._sitting.jobs())
        if not self._sitting.top.has_a_board and not self._shell.conversing:
            self._do_own(Own.MENU)

    def stop(self) -> None:
        self._searches.run_only({})
        for activity in self._sitting.activities:
            activity.wind_up()

    def _found(self, job: Job, finding: Finding) -> None:
        if job.paced:
            self._replied_at = internals.now()
            if not self._sitting.takes(Command.ACCEPT):  # a question outlasts the reply
                self._sitting.remark = None
        self._change(finding, may_fall=True)
        self._shell.save_after_redraw()

    def _change(self, change: Callable[[], object], may_fall: bool) -> None:
        sitting, screen = self._sitting, self.screen
        activity, before = screen.activity, screen.activity.match.position.moves
        said = sitting.remark
        change()
        news = sitting.remark if sitting.remark is not said else None
        after = screen.activity.match.position.moves
        moved = screen.activity is not activity or after != before
        if moved or sitting.remark:
            self._shell.view.remark = remarks.remark(sitting.remark)
        if isinstance(news, News) and news.added:
            screen.position_changed(dropped=True)  # it may be another game, or several discs on
        elif moved:
            one_more = screen.activity is activity and after[:-1] == before
            screen.position_changed(dropped=may_fall and one_more)
        else:
            screen.redraw()
        self.catch_up()

    def _do_own(self, own: Own) -> None:
        shell, match = self._shell, self._sitting.top.to_copy
        if own is Own.QUIT:
            shell.exit()
        elif own is Own.COPY and match:
            shell.copy_to_clipboard(match.shared)
            self.screen.say(words(game.copied(match, self._sitting.top.can_be_sent)))
        elif own is Own.MENU:
            from hillfour.features.menu import menu

            shell.converse(partial(menu, shell))
        elif own is Own.HELP:
            from hillfour.ui.tui.help import show_help

            shell.converse(partial(show_help, shell))
        elif own is Own.MORE and (cut := self.screen.board.cut):
            from hillfour.ui.tui.help import show_words

            shell.converse(partial(show_words, shell, cut))
