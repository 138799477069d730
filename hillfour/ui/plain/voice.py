"""How plain mode tells of an activity, and of the game in particular."""

from hillfour.features.activity import Activity
from hillfour.features.game.message import Kind, News
from hillfour.features.offers import Command
from hillfour.ui.words import aloud, game
from hillfour.ui.words.text import Words


def say(*lines: Words | str) -> None:
    if any(lines):
        print(*filter(None, lines), sep="\n", flush=True)


class Voice:
    """It only speaks. What the full screen would wait for a key to do, `onward` names."""

    def __init__(self, activity: Activity) -> None:
        self.activity = activity

    def greet(self, usage: str) -> None:
        """The activity has come to the top, for the first time or again."""

    def tell(self, command: Command) -> None:
        """This command has been carried out, and its searches have not begun."""

    def before_a_reply(self) -> None:
        """The other side is about to think."""

    def after_a_reply(self) -> None:
        """It has moved."""

    def prompt(self) -> None:
        """The searches have ended, and the player is about to be asked for a line."""

    def onward(self) -> Command | None:
        return None

    def hear(self, line: str) -> bool:
        """True if the line is one of this voice's own, and has been dealt with."""
        return False


class GameVoice(Voice):
    def __init__(self, activity: Activity) -> None:
        super().__init__(activity)
        self._session = activity.session
        self._known_id = self._session.match.id
        self._hint_due = self._said_the_cost = False

    def greet(self, usage: str) -> None:
        say(*aloud.introduction(self._session), usage)

    def tell(self, command: Command) -> None:
        session = self._session
        remark = self.activity.stack.remark
        if isinstance(remark, News) and remark.kind is Kind.CONTINUED:
            if session.match.id != self._known_id:
                say(*aloud.introduction(session))
            if remark.added:
                say(*aloud.last_disc(session))
        if remark:
            return
        if command is Command.DROP:
            say(*aloud.last_disc(session))
        elif command is Command.RESIGN:
            say(*aloud.ending(session))
        elif command is Command.HINT:
            self._hint_due = True
        elif command in (Command.NEW_GAME, Command.BACK_TO_YOUR_GAME):
            waits = aloud.PUT_AWAY if session.can_bring_back else ""
            say("New game.", waits, *aloud.introduction(session))
        elif command is Command.CHOOSE_OPPONENT:
            say(*aloud.introduction(session))
        elif command is Command.UNDO and session.match.id == self._known_id:
            say(f"{aloud.UNDONE} {aloud.moves(session.match)}")
        elif command in (Command.UNDO, Command.RESUME):
            say(aloud.RESUMED, *aloud.introduction(session))
        elif command is Command.REDO:
            say(f"{aloud.REDONE} {aloud.moves(session.match)}")

    def before_a_reply(self) -> None:
        say(game.free_move(self._session.match), game.status(self._session.match))

    def after_a_reply(self) -> None:
        say(*aloud.last_disc(self._session))

    def prompt(self) -> None:
        session, match = self._session, self._session.match
        if session.just_assisted and not self._said_the_cost:
            say(game.ASSISTED)
        if self._hint_due:
            say(game.ASSISTED_ANOTHER if session.just_assisted_another else "")
            self._tell_the_hint()
        self._known_id, self._hint_due, self._said_the_cost = match.id, False, session.just_assisted
        more = ". Type v to review it, or n for a new game." if match.result else ""
        say(game.free_move(match), game.status(match) + more)

    def _tell_the_hint(self) -> None:
        from hillfour.ui.words.coaching import coach  # start-up does not wait for the solver

        match, hints = self._session.match, self._session.hints
        if hints.overlay:
            say(*coach.overlay(match, hints.verdicts))
            hints.put_away()  # what has been printed stays in view
        elif hints.hint:
            say(coach.hint_sentence(hints.hint, match), coach.hint_aloud(hints.hint))
