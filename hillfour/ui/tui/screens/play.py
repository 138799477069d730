"""The game in play."""

from dataclasses import replace

from hillfour.core.match import Match
from hillfour.ui.render.board import Marks
from hillfour.ui.render.canvas import Run, Text
from hillfour.ui.render.page import Page
from hillfour.ui.render.palette import DISCS, SIDE_INKS
from hillfour.ui.tui import messages
from hillfour.ui.tui.keys import AIM, ANALYSE, COPY, DROP, MORE, QUIT, Key, bindings, key
from hillfour.ui.tui.screens.board import PACE, BoardScreen
from hillfour.ui.tui.shell import Shell
from hillfour.ui.words import game
from hillfour.ui.words.text import Tone, Words, words


class PlayScreen(BoardScreen):
    KEYS = (
        DROP,
        AIM,
        key("h", "hint", "hint", "hint; again for more", lambda s: not s.over),
        key("v", "review", "review", "review after the game", lambda s: s.over),
        key("u", "undo", "undo", "undo", spare=1),
        key("r", "redo", "redo", "redo", spare=6),
        key("n", "new", "new", "new game", lambda s: not s.session.parked, spare=2),
        key("n", "back_to_game", "your game", when=lambda s: s.session.parked, spare=2),
        ANALYSE,
        COPY,
        MORE,
        key("l", "lesson", help="the one-minute lesson"),
        Key("m", {"m": "menu", "escape": "menu"}, "menu", "menu; or Escape"),
        key("?", "help", "help"),
        QUIT,
        # Out of season, these two say why.
        key("h", "hint"),
        key("v", "review"),
    )
    BINDINGS = bindings(KEYS)

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.session = shell.session
        self._computer, self._coach, self._student = self.lane(), self.lane(), self.lane()
        self._taken_up = ""

    @property
    def match(self) -> Match:
        return self.session.match

    @property
    def over(self) -> bool:
        return self.match.result is not None

    @property
    def takes_drops(self) -> bool:
        return self.session.players_turn

    def offers(self, row: Key) -> bool:
        # The footer holds still while the computer thinks.
        return not self.over if row is DROP else super().offers(row)

    def page(self, marks: Marks) -> Page:
        session, match = self.session, self.match
        news = game.OFFER if session.offers_lesson else game.PUT_AWAY * session.can_bring_back
        note = game.after_the_game(session, "m, Opponent") or words(news, Tone.QUIET)
        onward = "n for your game" if session.parked else "n for a new game"
        advice = ["v to review", onward] if self.over else []
        page = Page(
            game.title(match), self._score(), match, marks, game.status(match), note, advice
        )
        helping = session.players_turn and (session.hints.asked or session.hints.overlay)
        return self._with_help(page) if helping else page

    def take_up(self) -> None:
        """The screen is in view again, perhaps with another match."""
        if not self.match.id or self.match.id != self._taken_up:
            self._taken_up, self.aim = self.match.id, None
        self._changed()

    def set_aside(self) -> None:
        """Another board covers this one, and the computer must not play on unseen."""
        self.cancel_searches()

    def drop(self, column: int) -> None:
        self.session.play(column)
        self._changed(dropped=True)

    def action_undo(self) -> None:
        self.take_up() if self.session.undo() else self.say(game.NOTHING_TO_UNDO)

    def action_redo(self) -> None:
        self._changed() if self.session.redo() else self.say(game.NOTHING_TO_REDO)

    def action_new(self) -> None:
        self.session.new_game()
        self.take_up()

    action_back_to_game = action_new

    def action_lesson(self) -> None:
        self.app.post_message(messages.OpenLesson())

    def action_hint(self) -> None:
        if self.session.ask_for_help():
            self._coach.start(self.session.help_due(), self._helped)
            self.say("")
        elif self.over:
            self.say(game.NO_HINT_NOW)

    def action_review(self) -> None:
        if self.session.may_review:
            self.app.post_message(messages.OpenAnalysis(self.match, messages.OpenGame(), True))
        else:
            self.say(game.NO_REVIEW_YET)

    def _changed(self, dropped: bool = False, reply: bool = False) -> None:
        """The position is not as it was: forget any search, and start those now due."""
        self.board_changed(dropped, reply)
        self._computer.start(self.session.reply_due(), self._replied, PACE)
        self._coach.start(self.session.help_due(), self._helped)
        if study := self.session.study_due():  # it goes on into the next game
            self._student.start(study, lambda: None)

    def _replied(self) -> None:
        self._changed(dropped=True, reply=True)

    def _helped(self) -> None:
        hints = self.session.hints
        if hints.hint and not hints.overlay:
            self.aim = hints.hint.column
        self.redraw()

    def _with_help(self, page: Page) -> Page:
        from hillfour.ui.render.coach import hint_marks  # these load the solver
        from hillfour.ui.words import coach

        hints = self.session.hints
        page = replace(page, marks=hint_marks(page.marks, self.match.position, hints))
        if hints.overlay:
            return replace(page, note=Words(), legends=coach.LEGENDS)
        said = coach.hint_sentence(hints.hint, self.match) if hints.hint else words(coach.WORKING)
        return replace(page, note=Words(), coach=[said])

    def _score(self) -> Text:
        tally, (mine, theirs) = self.session.tally, game.players(self.match)
        draws, sitting = game.draws(tally), self.session.sitting
        if self.match.two_player and sitting.games:
            narrow = self.app.size.width < 60
            draws = (
                f"now {game.sitting(sitting)}"
                if narrow
                else f"{draws}  this sitting {game.sitting(sitting)}".lstrip()
            )
        return [
            Run(f"{DISCS[0]} {mine} {tally.wins}", SIDE_INKS[0], bold=True),
            Run(" – ", "soft"),
            Run(f"{tally.losses} {theirs} {DISCS[1]}", SIDE_INKS[1], bold=True),
            Run(f"  {draws}" if draws else "", "soft"),
        ]
