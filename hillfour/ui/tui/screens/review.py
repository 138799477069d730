"""The review of a game."""

from functools import partial

from textual.message import Message

from hillfour.core.match import Match
from hillfour.session.review import Review
from hillfour.ui.render.board import Marks
from hillfour.ui.render.coach import review_marks, strip, strip_legend, verdict_list
from hillfour.ui.render.layout import Page
from hillfour.ui.tui.keys import HELP, MENU, QUIT, Key, bindings, key
from hillfour.ui.tui.messages import OpenGame
from hillfour.ui.tui.screens.board import BoardScreen
from hillfour.ui.tui.shell import Shell
from hillfour.ui.words import coach
from hillfour.ui.words.text import Tone


class ReviewScreen(BoardScreen):
    KEYS = (
        Key("←→", {"right": "step(1)", "left": "step(-1)"}, "step", "step through the game"),
        Key(
            "↑↓",
            {"down": "jump(1)", "tab": "jump(1)", "up": "jump(-1)", "shift+tab": "jump(-1)"},
            "mistakes",
            "previous, next mistake",
            spare=1,
        ),
        Key("Home End", {"home": "go(0)", "end": "go(99)"}, help="first, last disc"),
        key("b", "best_line", "best line", "play out the best line", spare=2),
        key("r", "retry", "retry", "retry from here"),
        key("c", "copy", "copy", "copy the moves", spare=3),
        key("escape", "back", "back", "back"),
        key("v", "leave"),
        MENU,
        HELP,
        QUIT._replace(label=""),
    )
    BINDINGS = bindings(KEYS)

    def __init__(self, shell: Shell, game: Match, back: Message) -> None:
        super().__init__(shell)
        self.review, self._back = Review(game), back
        self._analysis, self._line_search = self.lane(), self.lane()

    @property
    def match(self) -> Match:
        return self.review.match

    @property
    def takes_drops(self) -> bool:
        return False

    def page(self, marks: Marks) -> Page:
        review = self.review
        move = None if review.along else review.moves.get(review.at)
        return Page(
            "Review",
            strip(review, self.app.size.width - 2),
            self.match,
            review_marks(review, marks),
            *coach.review_words(review),
            advice=[line] if (line := coach.best_line(review)) else [],
            aside=[*strip_legend(review), [], *verdict_list(move.verdicts if move else {})],
        )

    def on_mount(self) -> None:
        self._analysis.start(self.review.go_over, self._learned)

    def action_go(self, at: int) -> None:
        self.review.go(at)
        self._moved()

    def action_step(self, by: int) -> None:
        self.review.step(by)
        self._moved(dropped=by > 0 and self.review.along > 0)

    def action_jump(self, by: int) -> None:
        self.review.jump(by)
        self._moved()

    def action_best_line(self) -> None:
        if self.review.along:
            self.action_go(self.review.at)
        else:
            self._line_search.start(self.review.find_line(show=True), lambda: self._moved(True))

    def action_back(self) -> None:
        self.action_go(self.review.at) if self.review.along else self.action_leave()

    def action_leave(self) -> None:
        self.app.post_message(self._back)

    def action_retry(self) -> None:
        if retry := self.review.retry():
            self.app.post_message(OpenGame(partial(self.shell.session.retry, retry)))
        else:
            self.say(coach.NOTHING_TO_RETRY, Tone.PLAIN)

    def action_copy(self) -> None:
        moves = self.review.game.position.moves
        self.app.copy_to_clipboard(moves)
        self.say(f"Copied {moves}", Tone.PLAIN)

    def _learned(self) -> None:
        self._moved() if self.review.complete else self.redraw()

    def _moved(self, dropped: bool = False) -> None:
        self.board_changed(dropped)
        review = self.review  # until it is complete, the review comes before any line
        self._line_search.start(review.find_line() if review.complete else None, self.redraw)
