"""Playing the game, which is always at the bottom of the stack."""

import re
from functools import partial

from hillfour.core.match import Match
from hillfour.features.game import scoreboard
from hillfour.features.game.in_play import Session
from hillfour.features.game.inbox import Inbox
from hillfour.page import sentences
from hillfour.page.page import Marks, Page
from hillfour.page.text import words
from hillfour.stack.activity import BoardActivity, Stack, YesOrNo
from hillfour.stack.guard import AtStake, Spoils
from hillfour.stack.jobs import Job, followed_by
from hillfour.stack.offers import Key, Offer
from hillfour.ui.plain import aloud

NEW_GAME = Key("n", "new", "new game", 2)
HINT = Key("h", "hint", "hint; again for more")
NEXT_GAME = Key("g", "next game", "next game that awaits you", 4)
_NO_HINT = "The game is over: v reviews it"
_NO_REVIEW = "The review opens when the game is over; until then, h gives a hint"


def begin(session: Session) -> Stack:
    stack = Stack(session)
    stack.open(GameBoard(stack))
    return stack


class GameBoard(BoardActivity):
    """What needs the solver is imported when it is opened, so that start-up need not wait."""

    _hint_is_unsaid = _cost_is_said = False

    @property
    def match(self) -> Match:
        return self.session.match

    @property
    def takes_drops(self) -> bool:
        return self.session.players_turn

    @property
    def can_be_sent(self) -> bool:
        return self.match.two_player

    def page(self, marks: Marks, width: int) -> Page:
        return scoreboard.page(self.session, marks, width)

    def offers(self) -> list[Offer]:
        session, going_on = self.session, self.match.result is None
        waits = self.match.friend_to_play
        review = Key("v", "review", "review after the game", 7)
        new = Key("n", "your game", "back to your game", 2) if session.parked else NEW_GAME
        question = self.stack.pending_question
        hint = self._hint_if_agreed
        if question and question.yes == self._hint:  # a second press agrees
            hint = self._hint
        offers = [
            *self.dropping(going_on and not waits, why_not=sentences.FRIENDS_TURN if waits else ""),
            *self.aiming(),
            Offer(hint, HINT, "", going_on, _NO_HINT),
            Offer(self._hint, Key(), "hint, h", going_on, _NO_HINT),
            Offer(self._review, review, "review, v", session.may_review, _NO_REVIEW),
            Offer(self._undo, Key("u", "undo", "undo", 1), "undo, u"),
            Offer(self._redo, Key("r", "redo", "redo", 6), "redo, r"),
            Offer(self._new_game, new, "new game, new, n", now=not self.stack.pending_question),
            Offer(self._first_lesson, Key("l", help="the one-minute lesson")),
            Offer(self.resign, Key(), "resign", session.may_resign, "There is no game to resign"),
        ]
        if self.match.by_message:
            offers.append(Offer(self._next_game, NEXT_GAME, "next, g"))
        if waits:
            for digit in "123456789":
                ask = partial(self._friends_column, int(digit))
                offers.append(Offer(ask, Key(digit), digit, drops_a_disc=True))
        if question:
            offers.append(Offer(question.yes, Key("y"), "yes, y"))
            offers.append(Offer(question.no, Key("n"), "no, n"))
            offers.append(Offer(lambda: None, Key("escape")))
        return offers

    def jobs(self) -> list[Job]:
        match, jobs = self.match, []
        turn = match.rules, match.opponent, match.position.moves
        if reply := self.session.reply_due():
            jobs.append(Job(("reply", turn), followed_by(reply, self._after_the_reply), paced=True))
        if hint := self.session.help_due():
            jobs.append(Job(("hint", turn), followed_by(hint, self._aim_at_the_hint)))
        return jobs

    def stakes(self) -> list[AtStake]:
        stakes = [
            AtStake(Spoils.GAME_PUT_ASIDE, match, partial(self.profile.games.mark_assisted, match))
            for match in self.session.rated_games_put_aside()
        ]
        if self.match.could_be_a_rated_win:
            stakes.insert(0, AtStake(Spoils.GAME_IN_PLAY, self.match, self.session.assist))
        return stakes

    def play(self, column: int) -> None:
        self.session.give_a_tag()
        self.session.play(column)
        self.stack.say(*aloud.last_disc(self.session))
        self._send()

    def resign(self) -> None:
        self.session.give_a_tag()
        self.session.resign()
        self.stack.say(*aloud.ending(self.session))
        self._send()

    def copy(self) -> None:
        """A game by message has a line to send only when it is not the player's turn."""
        is_to_send = self.match.hotseat or (self.match.by_message and not self.match.players_turn)
        if is_to_send:
            self.session.give_a_tag()
        self.stack.copy(self.match, is_to_send)

    def paste(self, text: str) -> None:
        if self.match.friend_to_play and re.fullmatch("[1-9]", text.strip()):
            self._friends_column(int(text))
        else:
            Inbox(self.stack).paste(text)

    def greet(self, usage: str) -> None:
        self.stack.say(*aloud.introduction(self.session), usage)

    def prompt(self) -> None:
        session, match, say = self.session, self.match, self.stack.say
        if self.stack.pending_question:
            say(self.stack.pending_question.question)
            return
        if session.just_assisted and not self._cost_is_said:
            say(sentences.ASSISTED)
        if self._hint_is_unsaid:
            say(sentences.ASSISTED_ANOTHER if session.just_assisted_another else "")
            self._say_the_hint()
        self._hint_is_unsaid, self._cost_is_said = False, session.just_assisted
        more = ". Type v to review it, or n for a new game." if match.result else ""
        say(sentences.free_move(match), sentences.status(match) + more)

    def _say_the_hint(self) -> None:
        from hillfour.page.coaching import coach

        hints = self.session.hints
        if hints.overlay:
            self.stack.say(*coach.overlay(self.match, hints.verdicts))
            hints.put_away()  # what has been printed stays in view
        elif hints.hint:
            self.stack.say(
                coach.hint_sentence(hints.hint, self.match), coach.hint_aloud(hints.hint)
            )

    def _after_the_reply(self) -> None:
        if not self.stack.pending_question:  # a question outlasts the reply
            self.stack.answer("")
        self.stack.say(*aloud.last_disc(self.session))

    def _hint_if_agreed(self) -> None:
        """The key may be the start of `hill:`, so by itself it costs nothing."""
        hints = self.session.hints
        is_first_press = self.session.players_turn and not hints.asked and not hints.overlay
        if is_first_press and (cost := sentences.cost_of_a_hint(self.session)):
            self.stack.ask(YesOrNo(words(f"{cost} Show a hint? y/n"), self._hint, lambda: None))
        else:
            self._hint()

    def _hint(self) -> None:
        self._hint_is_unsaid = self.session.ask_for_help()

    def _aim_at_the_hint(self) -> None:
        hints = self.session.hints
        if hints.hint and not hints.overlay:
            self.aim = hints.hint.advised

    def _undo(self) -> None:
        before = self.match.id
        if not self.session.undo():
            self.stack.answer("Nothing to undo")
        elif self.match.id == before:
            self.stack.say(f"Undone. {aloud.moves(self.match)}")
        else:
            self.stack.say("Resumed.", *aloud.introduction(self.session))

    def _redo(self) -> None:
        if self.session.redo():
            self.stack.say(f"Redone. {aloud.moves(self.match)}")
            if self.match.friend_to_play:
                self.copy()
        else:
            self.stack.answer("Nothing to redo")

    def _new_game(self) -> None:
        self.session.new_game()
        self.stack.say("New game.", aloud.PUT_AWAY if self.session.can_bring_back else "")
        self.stack.back_to_the_game()

    def _friends_column(self, column: int) -> None:
        Inbox(self.stack).column(column)

    def _send(self) -> None:
        if self.match.by_message:
            onward = sentences.NEXT_GAME if self._games_to_answer() else ""
            self.stack.copy(self.match, to_send=True, then=onward)

    def _games_to_answer(self) -> list[Match]:
        return [match for match in self.session.waiting_by_message() if match.players_turn]

    def _next_game(self) -> None:
        """The one that has waited longest, so that the key goes round them all."""
        games = self._games_to_answer()
        if not games:
            self.stack.answer("No other friend is waiting for your move")
            return
        self.session.resume(games[-1])
        self.stack.back_to_the_game()

    def _review(self) -> None:
        from hillfour.features.review.board import ReviewBoard

        ReviewBoard.review(self.stack, self.match)

    def _first_lesson(self) -> None:
        from hillfour.features.lessons.board import LessonBoard

        LessonBoard.open(self.stack)
