"""The game in play, line by line."""

from collections.abc import Callable

from hillfour.core.match import Match
from hillfour.core.notation import COLUMN_KEYS, IllegalMove
from hillfour.core.words import quoted
from hillfour.session.session import Session
from hillfour.session.work import finish
from hillfour.ui.plain.lines import Lines, say
from hillfour.ui.words import aloud, game, record

COMMANDS = "u undo, r redo, n new game, h hint, v review, b board, ? help, q quit"
MORE = (
    "The words work too. There is also a analysis, c copy, resign, games, resume NUMBER,"
    " discard NUMBER, play OPPONENT, puzzles, lessons and progress."
)
STUDY_TIME = 1.0
"""The most seconds that going over a finished game may keep the player waiting."""
_LETTERS = {"u": "undo", "r": "redo", "n": "new", "h": "hint", "v": "review", "b": "board"}
_LETTERS |= {"?": "help", "new game": "new", "a": "analysis", "c": "copy"}


class PlainGame:
    def __init__(self, session: Session, lines: Lines) -> None:
        self.session, self._lines = session, lines
        self._commands: dict[str, Callable[[], None]] = {
            "undo": self._undo,
            "redo": lambda: self._stepped(session.redo(), aloud.REDONE, game.NOTHING_TO_REDO),
            "new": self._new_game,
            "hint": self._hint,
            "review": self._review,
            "board": lambda: say(*aloud.board(session.match)),
            "help": self._help,
            "resign": self._resign,
            "games": self._games,
            "analysis": self._analyse,
            "copy": lambda: say(session.match.shared),
        }
        self._with_a_word = {
            "resume": self._resume,
            "discard": self._discard,
            "play": self._play_against,
        }

    def run(self) -> None:
        say(*aloud.introduction(self.session), f"Type a column number, or {COMMANDS}.")
        self._next_turn()
        for line in self._lines:
            word, _, rest = line.partition(" ")
            if command := self._commands.get(_LETTERS.get(line, line)):
                command()
            elif word in self._with_a_word:
                self._with_a_word[word](rest.strip())
            elif word in ("puzzle", "puzzles", "lesson", "lessons", "progress"):
                self._practise(word, rest.strip())
            elif line in COLUMN_KEYS:
                self._play(COLUMN_KEYS[line])
            elif line:
                say(f"{quoted(line)} is not a column. Type one, or {COMMANDS}.")
            if not self._lines.ended:
                self._next_turn()

    def _next_turn(self) -> None:
        match = self.session.match
        if reply := self.session.reply_due():
            say(game.free_move(match), game.status(match))
            self.session.profile.save()
            finish(reply)
            say(*aloud.last_disc(self.session))
        more = ". Type v to review it, or n for a new game." if match.result else ""
        say(game.free_move(match), game.status(match) + more)
        if self.session.rated:
            from hillfour.session.progress import catch_up

            catch_up(self.session.profile, STUDY_TIME)

    def _resign(self) -> None:
        say(*aloud.ending(self.session)) if self.session.resign() else say(game.NOTHING_TO_RESIGN)

    def _play_against(self, opponent: str) -> None:
        session, rules = self.session, self.session.match.rules
        if opponent in rules.opponents:
            session.choose_opponent(rules, opponent)
            say(*aloud.introduction(session))
            return
        rating = session.profile.rating(rules)
        choices = (
            f"{o}: {game.opponent_rating(rules, o, rating).strip()}" for o in rules.opponents
        )
        say(f"{game.your_rating(rating)} Type play and one of these.", *choices)

    def _practise(self, word: str, number: str) -> None:
        from hillfour.ui.plain import practice

        profile = self.session.profile
        if word == "progress":
            practice.tell_progress(profile)
        elif word in ("lesson", "lessons"):
            practice.choose_lesson(number, self._lines)
        else:
            practice.choose_puzzle(number, self.session.match.rules, profile, self._lines)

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
        waits = aloud.PUT_AWAY if self.session.can_bring_back else ""
        say("New game.", waits, *aloud.introduction(self.session))

    def _undo(self) -> None:
        match, done = self.session.match, self.session.undo()
        if self.session.match.id == match.id:
            self._stepped(done, aloud.UNDONE, game.NOTHING_TO_UNDO)
        else:
            say(aloud.RESUMED, *aloud.introduction(self.session))

    def _games(self) -> None:
        lines = [
            f"{at}. {' '.join(record.game_line(one).split())}: {one.match.position.moves}"
            for at, one in enumerate(self.session.waiting(), 1)
        ]
        say(*([f"{record.WAITING}:", *lines] if lines else [record.NONE_WAITING]))

    def _resume(self, number: str) -> None:
        if match := self._waiting(number, "Resume which?"):
            self.session.resume(match)
            say(aloud.RESUMED, *aloud.introduction(self.session))

    def _discard(self, number: str) -> None:
        if match := self._waiting(number, "Discard which?"):
            self.session.discard(match)
            say(f"{aloud.DISCARDED} {aloud.moves(match)}")

    def _waiting(self, number: str, question: str) -> Match | None:
        """The game that `games` gives this number; with none, it lists them."""
        waiting = {str(at): game.match for at, game in enumerate(self.session.waiting(), 1)}
        if number not in waiting:
            say(f"There is no unfinished game {quoted(number)}." if number else question)
            self._games()
        return waiting.get(number)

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
            say(coach.hint_sentence(hints.hint, session.match), coach.line_aloud(hints.hint.line))

    def _review(self) -> None:
        from hillfour.ui.words.review import report

        if not self.session.may_review:
            say(game.NO_REVIEW_YET)
            return
        analysis = self.session.analyse(self.session.match)
        finish(analysis.go_over)
        say(*report(analysis.review, "Type a, then practise."))

    def _analyse(self) -> None:
        from hillfour.ui.plain.analysis import PlainAnalysis

        PlainAnalysis(self.session, self.session.match, self._lines).run()
        if not self._lines.ended:
            say(*aloud.introduction(self.session))

    def _help(self) -> None:
        name = self.session.match.rules.name
        say(*game.RULES[name], *game.STRATEGY[name], f"Type a column number, or {COMMANDS}.", MORE)
