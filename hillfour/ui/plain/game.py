"""The game in play, line by line."""

from collections.abc import Callable, Iterable

from hillfour.core.notation import COLUMN_KEYS, IllegalMove
from hillfour.core.words import quoted
from hillfour.session.session import Session
from hillfour.session.work import finish
from hillfour.ui.plain.lines import say
from hillfour.ui.words import aloud, game

COMMANDS = "u undo, r redo, n new game, h hint, v review, b board, ? help, q quit"


class PlainGame:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._commands: dict[str, Callable[[], None]] = {
            "u": lambda: self._stepped(session.undo(), aloud.UNDONE, game.NOTHING_TO_UNDO),
            "r": lambda: self._stepped(session.redo(), aloud.REDONE, game.NOTHING_TO_REDO),
            "n": self._new_game,
            "h": self._hint,
            "v": self._review,
            "b": lambda: say(*aloud.board(session.match)),
            "?": self._help,
        }

    def run(self, lines: Iterable[str]) -> None:
        say(*aloud.introduction(self.session), f"Type a column number, or {COMMANDS}.")
        self._next_turn()
        for line in lines:
            if line in self._commands:
                self._commands[line]()
            elif line in COLUMN_KEYS:
                self._play(COLUMN_KEYS[line])
            elif line:
                say(f"{quoted(line)} is not a column. Type one, or {COMMANDS}.")
            self._next_turn()

    def _next_turn(self) -> None:
        match = self.session.match
        if reply := self.session.reply_due():
            say(game.free_move(match), game.status(match))
            self.session.profile.save()
            finish(reply)
            say(*aloud.last_disc(self.session))
        more = ". Type v to review it, or n for a new game." if match.position.outcome else ""
        say(game.free_move(match), game.status(match) + more)

    def _play(self, column: int) -> None:
        try:
            self.session.play(column)
        except IllegalMove as refusal:
            say(str(refusal))
        else:
            say(*aloud.last_disc(self.session))

    def _stepped(self, done: bool, if_so: str, if_not: str) -> None:
        say(f"{if_so} {aloud.moves(self.session.match)}" if done else if_not)

    def _new_game(self) -> None:
        self.session.new_game()
        say("New game.", *aloud.introduction(self.session))

    def _hint(self) -> None:
        from hillfour.ui.words import coach  # start-up does not wait for the solver

        session, hints = self.session, self.session.hints
        if not session.ask_for_help():
            say(game.NO_HINT_NOW)
            return
        finish(session.help_due())
        if hints.overlay:
            say(*coach.overlay(session.match, hints.verdicts))
            hints.put_away()  # what has been printed stays in view
        elif hints.hint:
            say(coach.hint_sentence(hints.hint, session.match))

    def _review(self) -> None:
        from hillfour.session.review import Review
        from hillfour.ui.words import coach

        if not self.session.may_review:
            say(game.NO_REVIEW_YET)
            return
        review = Review(self.session.match)
        finish(review.go_over)
        say(*coach.report(review))

    def _help(self) -> None:
        name = self.session.match.rules.name
        say(*game.RULES[name], *game.STRATEGY[name], f"Type a column number, or {COMMANDS}.")
