"""The analysis board, which is also the review."""

from functools import partial

from textual import events
from textual.message import Message

from hillfour.core.match import Match
from hillfour.core.notation import IllegalMove
from hillfour.core.rules import Side
from hillfour.session.analysis import Analysis
from hillfour.session.attempt import Attempt
from hillfour.session.collections import practice
from hillfour.session.lesson import Course
from hillfour.session.setup.board import Setup
from hillfour.ui.render.board import Marks
from hillfour.ui.render.canvas import Run
from hillfour.ui.render.coach import analysis_marks
from hillfour.ui.render.page import ListedDisc, Page
from hillfour.ui.tui import messages
from hillfour.ui.tui.dialogs.opponents import choose_opponent
from hillfour.ui.tui.dialogs.prompt import Prompt
from hillfour.ui.tui.keys import COLUMNS, COPY, MENU, MORE, QUIT, Key, bindings, key
from hillfour.ui.tui.screens.board import BoardScreen
from hillfour.ui.tui.shell import Shell
from hillfour.ui.words import analysis as says
from hillfour.ui.words.text import Tone


class AnalysisScreen(BoardScreen):
    KEYS = (
        Key("←→", {"right": "step(1)", "left": "step(-1)"}, "step", "step; or click a move"),
        Key(
            "↑↓",
            {"down": "jump(1)", "up": "jump(-1)"},
            "faults",
            "previous, next fault",
            lambda s: s.analysis.review.faults,
            spare=2,
        ),
        Key("Home End", {"home": "go(0)", "end": "go(99)"}, help="empty board; summary"),
        Key("1-9", COLUMNS, "try", "try a disc; or click", lambda s: s.takes_drops, spare=4),
        Key(
            "Tab",
            {"tab": "other_line(1)", "shift+tab": "other_line(-1)"},
            help="game, or next variation",
        ),
        Key(
            "Tab", {"tab": "other_line(1)"}, "lines", when=lambda s: s.analysis.variations, spare=3
        ),
        Key("x", {"x": "delete", "delete": "delete"}, help="delete this variation"),
        Key("x", {"x": "delete"}, "delete", when=lambda s: s.analysis.fork is not None, spare=5),
        key(
            "t",
            "practise",
            "practise",
            "practise what it showed",
            lambda s: s.analysis.review.has_a_lesson,
            spare=7,
        ),
        key("b", "best_line", "best line", "play out the best line", spare=6),
        key("r", "retry", "retry", "retry from here", spare=1),
        key("p", "play_on", "play on", "play on, against anyone", spare=8),
        key("o", "open", "open", "open a game; or paste", spare=9),
        key("s", "set_up", "set up", "set up a position", spare=10),
        COPY,
        MORE,
        key("?", "help", "help"),
        key("escape", "back", "back", "to the game's line; leave"),
        Key("v", {"v": "leave", "a": "leave"}),
        MENU,
        QUIT._replace(label=""),
    )
    BINDINGS = bindings(KEYS)

    def __init__(self, shell: Shell, analysis: Analysis, back: Message) -> None:
        super().__init__(shell)
        self.analysis, self._back = analysis, back
        self._review, self._coach = self.lane(), self.lane()
        self._shown: tuple[str, int, bool] | None = None

    @property
    def match(self) -> Match:
        return self.analysis.match

    @property
    def takes_drops(self) -> bool:
        return not self.analysis.position.outcome

    @property
    def cursor(self) -> int | None:
        """Where the mouse points, or else the disc that was played."""
        return super().cursor if self.aim else self.analysis.next_column

    @property
    def copied(self) -> Match:
        return self.analysis.whole_line

    def page(self, marks: Marks) -> Page:
        analysis = self.analysis
        return Page(
            self.match.rules.title,
            [Run(says.heading(analysis), bold=True)],
            self.match.at(analysis.position),
            analysis_marks(marks, analysis),
            says.status(analysis),
            coach=says.comment(analysis),
            steps=[self._step(disc) for disc in range(1, len(analysis.line) + 1)],
            present=min(analysis.at + 1, len(analysis.line)),
        )

    def drop(self, column: int) -> None:
        self.analysis.play(column)
        self._moved(dropped=True)

    def on_mount(self) -> None:
        self._review.start(self.analysis.go_over, self._learned)
        self._learned()

    def on_click(self, event: events.Click) -> None:
        if event.button == 1 and (disc := self.board.disc_at(event)):
            self.action_go(disc - 1)

    def on_mouse_scroll_down(self) -> None:
        self.action_step(1)

    def on_mouse_scroll_up(self) -> None:
        self.action_step(-1)

    def action_go(self, at: int) -> None:
        self.analysis.go(at)
        self._moved()

    def action_step(self, by: int) -> None:
        self.action_go(self.analysis.at + by)

    def action_jump(self, by: int) -> None:
        self.analysis.jump(by)
        self._moved()

    def action_other_line(self, by: int) -> None:
        self._moved() if self.analysis.other_line(by) else self.say(says.NO_VARIATION)

    def action_delete(self) -> None:
        self._moved() if self.analysis.delete() else self.say(says.OWN_LINE)

    def action_best_line(self) -> None:
        self._coach.start(self.analysis.best_line(), partial(self._moved, dropped=True))
        self._shown = self._standing  # the review's next finding must not cancel it

    def action_back(self) -> None:
        if self.analysis.fork is None:
            self.action_leave()
        else:
            self.analysis.back_to_the_game()
            self._moved()

    def action_leave(self) -> None:
        self.app.post_message(self._back)

    def action_retry(self, opponent: str | None = None) -> None:
        if match := self.analysis.play_on(opponent):
            self.app.post_message(messages.OpenGame(partial(self.shell.session.retry, match)))
        else:
            self.say(says.NOTHING_TO_PLAY)

    def action_play_on(self) -> None:
        async def ask() -> None:
            if opponent := await choose_opponent(self.shell, self.match.rules, says.PLAY_ON):
                self.action_retry(opponent)

        self.shell.converse(ask) if self.takes_drops else self.say(says.NOTHING_TO_PLAY)

    def action_practise(self) -> None:
        way = practice(self.match.rules, self.analysis.review.to_practise)
        if isinstance(way, Course):
            self.app.post_message(messages.OpenLesson(way))
        elif attempt := Attempt.first_of(self.shell.session.profile, way):
            self.app.post_message(messages.OpenPuzzle(attempt))

    def action_open(self) -> None:
        async def ask() -> None:
            if text := await self.shell.ask(Prompt(self.shell, "Open a game", says.FORMS)):
                self.pasted(text)

        self.shell.converse(ask)

    def action_analyse(self) -> None:
        """This is the analysis board already."""

    def action_set_up(self) -> None:
        self.app.post_message(messages.OpenSetup(Setup(self.match), self._again))

    def pasted(self, text: str) -> None:
        try:
            found = self.analysis.read(text)
        except IllegalMove as refusal:
            self.say(says.refusal(refusal), Tone.BAD)
            return
        if isinstance(found, Setup):
            self.app.post_message(messages.OpenSetup(found, self._again, find=True))
        else:
            self.app.post_message(messages.OpenAnalysis(found, self._back, bool(found.result)))

    @property
    def _again(self) -> messages.OpenAnalysis:
        return messages.OpenAnalysis(self.analysis.game, self._back)

    @property
    def _standing(self) -> tuple[str, int, bool]:
        analysis = self.analysis
        return analysis.line, analysis.at, analysis.finding_its_way

    def _step(self, disc: int) -> ListedDisc:
        analysis, move = self.analysis, self.analysis.move_at(disc)
        game, fork = analysis.game, analysis.fork
        step = ListedDisc(int(analysis.line[disc - 1]), game.seat(Side((disc - 1) % 2)))
        step = step._replace(variation=fork is not None and disc > fork)
        if move is None:
            return step
        leader = game.seat(move.stands_to_win) if move.stands_to_win else None
        return step._replace(
            proved=True,
            leader=leader,
            distance=move.got.moves - (move.got.result > 0),
            mistake=move.is_mistake,
            blunder=move.is_blunder,
        )

    def _learned(self) -> None:
        self.redraw() if self._shown == self._standing else self._moved()

    def _moved(self, dropped: bool = False) -> None:
        self.aim, self._shown = None, self._standing
        self.board_changed(dropped)
        self._coach.start(self.analysis.work(), self.redraw)
