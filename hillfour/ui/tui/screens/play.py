"""The game in play."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from hillfour.ai.limit import THINKING_TIME, Limit
from hillfour.core.match import Match
from hillfour.ui.render.canvas import Run, Text
from hillfour.ui.render.layout import Key, View
from hillfour.ui.render.palette import DISCS
from hillfour.ui.tui.screens.board import PACE, BoardPage
from hillfour.ui.words import game as phrases

if TYPE_CHECKING:
    from hillfour.ai.coach.hint import Hint
    from hillfour.session.hints import Coach

OFFER = "New here? Press l for a one-minute lesson."


class PlayPage(BoardPage):
    def __init__(self) -> None:
        super().__init__()
        self._computer = self.background()
        self._coach: Coach | None = None
        """Made at the first hint, so that start-up does not load the solver."""

    @property
    def match(self) -> Match:
        return self.game.session.match

    def on_mount(self) -> None:
        self.call_after_refresh(self._opened)

    def view(self) -> View:
        session, match = self.game.session, self.match
        status, over = phrases.status(match), match.position.outcome is not None
        if over:
            status += f" · v to review · n for {'your game' if session.parked else 'a new game'}"
        keys = [
            Key(f"1-{len(match.rules.columns)}", "drop", "enter", spare=True),
            Key("v", "review") if over else Key("h", "hint"),
            Key("u", "undo", spare=over),
            Key("r", "redo", spare=True),
            Key("n", "your game" if session.parked else "new", spare=not over),
            Key("m", "menu"),
            Key("?", "help", spare=over),
            Key("q", "quit"),
        ]
        offer = session.first_run and not match.position.discs and not match.assisted
        note = self.shown_note(OFFER if offer else "")
        practice = not match.counts and (match.start > 0 or not over)
        title = "Practice" if practice else match.rules.title
        view = View(title, [self._score()], self.scene(), status, note, keys)
        return self._coach.annotated(view) if self._coach else view

    def commands(self) -> dict[str, Callable[[], object]]:
        session = self.game.session
        return {
            "u": lambda: self.changed() if session.undo() else self.say("Nothing to undo", "soft"),
            "r": lambda: self.changed() if session.redo() else self.say("Nothing to redo", "soft"),
            "n": self._new_game,
            "h": self._hint,
            "v": self._review,
            "l": self.lesson,
        }

    def drop(self, column: int) -> None:
        self.game.session.play(column)
        self.changed(dropped=True)

    def changed(self, dropped: bool = False, reply: bool = False) -> None:
        """The session's match is not as it was: forget any search, and start the one now due."""
        self._computer.cancel()
        if self._coach:
            self._coach.follow(self.match)
        self.board_changed(dropped, reply)
        if self.match.computer_to_play:
            self._think()

    def begin(self) -> None:
        """The session has another match: show it, with no help switched on."""
        self.game.open(None)
        self.aim = None
        if self._coach:
            self._coach.overlay = False
        self.changed()

    def lesson(self) -> None:
        from hillfour.ui.tui.screens.lesson import LessonPage

        self.game.session.first_run = False
        self.game.open(LessonPage())
        self.redraw()

    def _opened(self) -> None:
        self.game.session.opened()
        if self.match.computer_to_play:
            self._think()

    def _new_game(self) -> None:
        self.game.session.new_game()
        self.begin()

    def _hint(self) -> None:
        from hillfour.session.hints import Coach

        self._coach = self._coach or Coach(self.background(), self._hinted)
        if self.takes_drops or self._coach.overlay:
            self.game.session.assist()
            self._coach.ask(self.match)
            self.say("")
        elif self.match.position.outcome:
            self.say("The game is over: v reviews it", "soft")

    def _hinted(self, hint: "Hint | None") -> None:
        if hint:
            self.aim = hint.column
        self.redraw()

    def _review(self) -> None:
        from hillfour.ui.tui.screens.review import ReviewPage

        if self.game.session.may_review:
            self.game.open(ReviewPage(self.match, partial(self.game.open, None)))
        else:
            self.say(phrases.NO_REVIEW_YET, "soft")

    def _think(self) -> None:
        session, position, level = self.game.session, self.match.position, self.match.opponent
        due = time.monotonic() + PACE

        def search(limit: Limit) -> Iterator[int]:
            column = session.computer_move(position, level, limit)
            limit.rest(due - time.monotonic())
            yield column

        def reply(column: int) -> None:
            session.play(column)
            self.changed(dropped=True, reply=True)

        self._computer.start(search, reply, Limit(THINKING_TIME))

    def _score(self) -> Text:
        tally, (mine, theirs) = self.game.session.tally, phrases.players(self.match)
        draws = phrases.draws(tally)
        first, second = self.match.rules.colours
        return [
            Run(f"{DISCS[0]} {mine} {tally.wins}", first, bold=True),
            Run(" – ", "soft"),
            Run(f"{tally.losses} {theirs} {DISCS[1]}", second, bold=True),
            Run(f"  {draws}" if draws else "", "soft"),
        ]
