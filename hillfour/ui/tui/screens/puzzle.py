"""Solving a puzzle."""

from hillfour.core.match import Match
from hillfour.session.attempt import Attempt
from hillfour.ui.render.board import Marks
from hillfour.ui.render.canvas import Run
from hillfour.ui.render.page import Page
from hillfour.ui.tui import messages
from hillfour.ui.tui.keys import (
    AIM,
    ANALYSE,
    COPY,
    DROP,
    HELP,
    MENU,
    MORE,
    QUIT,
    Key,
    bindings,
    key,
)
from hillfour.ui.tui.screens.board import PACE, BoardScreen
from hillfour.ui.tui.shell import Shell
from hillfour.ui.words import puzzles


class PuzzleScreen(BoardScreen):
    KEYS = (
        DROP._replace(label=""),
        AIM,
        Key(
            "Enter",
            {"enter": "take_back", "space": "take_back"},
            "try again",
            "after a miss, try again",
            lambda s: s.attempt.missed,
        ),
        key("right", "see_on", "see on", "after a miss, see why", lambda s: s.attempt.missed),
        key("h", "hint", "hint", "a nudge, then the move", lambda s: s.takes_drops),
        key("u", "try_again", "restart", "start again", spare=2),
        key("n", "next", "next", "the next puzzle", spare=1),
        key("escape", "leave", "back", "back to your game"),
        ANALYSE,
        COPY,
        MORE,
        MENU,
        HELP,
        QUIT._replace(spare=3),
    )
    BINDINGS = bindings(KEYS)

    def __init__(self, shell: Shell, attempt: Attempt) -> None:
        super().__init__(shell)
        self.attempt = attempt
        self._judge = self.lane()

    @property
    def match(self) -> Match:
        return self.attempt.match

    @property
    def takes_drops(self) -> bool:
        return self.attempt.players_turn

    def page(self, marks: Marks) -> Page:
        attempt, match = self.attempt, self.match
        banner = [
            Run(puzzles.heading(attempt), bold=True),
            Run(f" · {puzzles.kind(attempt)}", "soft"),
            Run(" ✓ solved" if attempt.marked else "", "good"),
        ]
        note = puzzles.remark(attempt)
        return Page(
            match.rules.title,
            banner,
            match,
            marks,
            puzzles.status(attempt),
            coach=[note] if note else [],
        )

    def drop(self, column: int) -> None:
        work = self.attempt.play(column)
        self.board_changed(dropped=True)
        discs = self.match.position.discs
        self._judge.start(
            work,
            lambda: self.board_changed(dropped=self.match.position.discs > discs, reply=True),
            0 if self.match.result else PACE,
        )

    def action_see_on(self) -> None:
        self.board_changed(dropped=self.attempt.see_on())

    def action_try_again(self) -> None:
        self._judge.cancel()
        self.attempt.try_again()
        self.board_changed()

    action_take_back = action_try_again

    def action_hint(self) -> None:
        self._judge.start(self.attempt.ask_for_help(), self._point_at_answer)
        self.say("")

    def action_analyse(self) -> None:
        self.attempt.study()
        self.app.post_message(messages.OpenAnalysis(self.match, messages.OpenPuzzle(self.attempt)))

    def action_next(self) -> None:
        if attempt := self.attempt.next():
            self.app.post_message(messages.OpenPuzzle(attempt))
        else:
            self.say(puzzles.NONE_DUE)

    def _point_at_answer(self) -> None:
        self.aim = self.attempt.answer
        self.say("")
